#include "ui/lecture/scene_details.h"

#include "ui/style/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

SceneDetails::SceneDetails(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Title, notes and exercise"));
    const Slide& slide = document.deck().slide();
    const std::array titles{new QLineEdit(slide.title.english), new QLineEdit(slide.title.chinese)};
    const std::array notes{new QPlainTextEdit(slide.notes.english), new QPlainTextEdit(slide.notes.chinese)};
    auto* start = new QComboBox;
    start->setObjectName(u"sceneStart"_s);
    start->addItems({tr("Show everything"), tr("Ask the room: hide the answers until revealed"),
                     tr("Play against the computer"), tr("Exercise: who wins?"),
                     tr("Exercise: find a winning move")});
    start->setCurrentIndex(static_cast<int>(slide.start));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 14, 18, 14);
    grid->setSpacing(8);
    for (int row = 1; const QString& label : {tr("Title"), tr("Notes"), tr("At the start")})
        grid->addWidget(makeLabel(label, "muted"), row++, 0, Qt::AlignTop);
    for (int i = 0; i < 2; ++i) {
        const QString language = i == 0 ? u"English"_s : u"中文"_s;
        titles[i]->setObjectName(u"sceneTitle%1"_s.arg(i));
        titles[i]->setAccessibleName(tr("Title") + u' ' + language);
        notes[i]->setAccessibleName(tr("Notes") + u' ' + language);
        notes[i]->setPlaceholderText(
            tr("Two or three lines, shown under the picture. One language is enough."));
        notes[i]->setTabChangesFocus(true);
        grid->addWidget(makeLabel(language, "", 14, QFont::DemiBold), 0, i + 1);
        grid->addWidget(titles[i], 1, i + 1);
        grid->addWidget(notes[i], 2, i + 1);
    }
    grid->addWidget(start, 3, 1, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 3);
    resize(760, 330);
    titles[wording::language() == wording::Language::Chinese ? 1 : 0]->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [=, &document] {
        Slide next = document.deck().slide();
        next.title = {titles[0]->text(), titles[1]->text()};
        next.notes = {notes[0]->toPlainText(), notes[1]->toPlainText()};
        if (std::exchange(next.start, static_cast<Slide::Start>(start->currentIndex())) !=
            static_cast<Slide::Start>(start->currentIndex()))
            next.expected.clear();
        if (next != document.deck().slide())
            document.editDeck(document.deck().with(std::move(next)), tr("Edit the notes"));
    });
}

}  // namespace nimscope::ui
