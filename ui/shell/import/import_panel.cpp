#include "ui/shell/import/import_panel.h"

#include "ui/shell/inspector/section.h"
#include "ui/style/widgets.h"
#include "ui/wording/imports.h"
#include "ui/wording/numbers.h"

#include <QKeyEvent>
#include <QMenu>
#include <QVBoxLayout>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

ImportPanel::ImportPanel(Importer& importer)
    : importer_(importer),
      kind_(makeButton(u"importKind"_s, {}, tr("What the text holds"))),
      counts_(makeButton(u"importCounts"_s, {}, tr("Which numbers are counts"))),
      case_(new QSpinBox),
      cases_(makeLabel({}, "muted")),
      headers_{makeToggle(u"importNoHeader"_s, tr("None"), tr("The first line is data")),
               makeToggle(u"importHeader"_s, tr("First line"), tr("The first line is a title or a header"))},
      firstNumbers_{makeToggle(u"importFrom0"_s, u"0"_s), makeToggle(u"importFrom1"_s, u"1"_s)},
      ground_(new QLineEdit),
      rule_(new QLineEdit),
      words_(named(makeParagraph("", 13), u"importWords"_s)),
      preview_(new QPlainTextEdit) {
    setObjectName(u"importPanel"_s);
    setAttribute(Qt::WA_StyledBackground);
    setFixedWidth(290);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(6);
    column->addWidget(makeLabel(tr("Import"), "", 18, QFont::Bold));
    case_->setObjectName(u"importCase"_s);
    case_->setMinimum(1);
    ground_->setObjectName(u"importGround"_s);
    rule_->setObjectName(u"importRule"_s);
    addRow(tr("Read as"), {kind_});
    column->addWidget(counts_);
    addRow(tr("Case"), {case_, cases_});
    addRow(tr("Header"), {headers_[0], headers_[1]});
    addRow(tr("First is"), {firstNumbers_[0], firstNumbers_[1]});
    addRow(tr("Ground"), {ground_});
    addRow(tr("Rule"), {rule_});
    preview_->setObjectName(u"importPreview"_s);
    preview_->setAccessibleName(tr("The text, and what each line was taken for"));
    preview_->setReadOnly(true);
    preview_->setTabChangesFocus(true);
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview_->setFont(Theme().mono(13));
    column->addWidget(words_);
    column->addWidget(preview_, 1);
    QPushButton* done = makeButton(u"importDone"_s, tr("Done"), tr("Keep it (Enter)"));
    QPushButton* cancel =
        makeButton(u"importCancel"_s, tr("Cancel"), tr("Bring back the position from before (Esc)"));
    column->addWidget(makeRow({done, cancel}));
    setFocusProxy(done);
    for (QPushButton* button : {done, cancel}) {
        connect(button, &QPushButton::clicked, this, [this, keeps = button == done] {
            keeps ? importer_.finish() : importer_.cancel();
            emit finished();
        });
    }
    connectControls();
    connect(&importer, &Importer::changed, this, &ImportPanel::refresh);
    refresh();
}

void ImportPanel::addRow(const QString& label, const QList<QWidget*>& controls) {
    QLabel* name = makeLabel(label, "muted");
    name->setFixedWidth(68);
    controls[0]->setAccessibleName(label);
    layout()->addWidget(makeRow(QList<QWidget*>{name} + controls));
}

void ImportPanel::change(const std::function<void(Importer::Choices&)>& edit) {
    Importer::Choices choices = importer_.choices();
    edit(choices);
    importer_.choose(std::move(choices));
}

void ImportPanel::connectControls() {
    using Choices = Importer::Choices;
    kind_->setMenu(new QMenu(this));
    for (const ImportKind kind : {ImportKind::Graph, ImportKind::Heaps, ImportKind::Coins, ImportKind::Table})
        kind_->menu()->addAction(wording::importKind(kind), this,
                                 [this, kind] { importer_.choose({{kind}, importer_.choices().rule}); });
    counts_->setMenu(new QMenu(this));
    connect(counts_->menu(), &QMenu::aboutToShow, this, [this] {
        counts_->menu()->clear();
        const Importer::Result* result = importer_.result();
        for (qsizetype i = 0; result && i < result->readings.size(); ++i)
            counts_->menu()->addAction(result->readings[i], this,
                                       [this, reading = result->import.readings[i]] {
                                           change([&](Choices& choices) {
                                               choices.options.reading = reading;
                                               choices.shownCase = 0;
                                           });
                                       });
    });
    connect(case_, &QSpinBox::valueChanged, this,
            [this](int number) { change([&](Choices& choices) { choices.shownCase = number - 1; }); });
    for (const bool has : {false, true})
        connect(headers_[has], &QPushButton::clicked, this, [this, has] {
            change([&](Choices& choices) {
                choices.options.hasHeader = has;
                choices.options.reading.reset();
            });
        });
    for (const int first : {0, 1})
        connect(firstNumbers_[first], &QPushButton::clicked, this,
                [this, first] { change([&](Choices& choices) { choices.options.numberedFrom = first; }); });
    connect(ground_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Choices& choices) { choices.ground = text.trimmed().toStdString(); });
    });
    connect(rule_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Choices& choices) { choices.rule = text.trimmed().toStdString(); });
    });
}

void ImportPanel::refresh() {
    const Importer::Result* result = importer_.result();
    if (!result) return;
    const Import& import = result->import;
    const Importer::Choices& choices = importer_.choices();
    const bool isTable = import.kind == ImportKind::Table;
    const auto chosen = std::ranges::find(import.readings, import.reading);
    kind_->setText(wording::importKind(import.kind) + u" ▾"_s);
    QString counts =
        import.countsFailed ? tr("other counts") : result->readings.value(chosen - import.readings.begin());
    // Too long for a line, it breaks at the space nearest before that line's end.
    const qsizetype fitting = counts_->fontMetrics().elidedText(counts, Qt::ElideRight, 218).size();
    if (const qsizetype space = counts.lastIndexOf(u' ', fitting - 1); fitting < counts.size() && space > 0)
        counts[space] = u'\n';
    counts_->setText(counts + u" ▾"_s);
    counts_->setVisible(!import.readings.empty());
    const QSignalBlocker quiet(case_);
    case_->setMaximum(static_cast<int>(std::max<std::size_t>(result->cases, 1)));
    if (!case_->hasFocus()) case_->setValue(static_cast<int>(choices.shownCase) + 1);
    cases_->setText(tr("of %1").arg(wording::count(result->cases)));
    case_->parentWidget()->setVisible(result->cases > 1);
    for (const bool has : {false, true}) headers_[has]->setChecked(import.hasHeader == has);
    for (const int first : {0, 1}) firstNumbers_[first]->setChecked(import.numberedFrom == first);
    firstNumbers_[0]->parentWidget()->setVisible(import.numberedFrom.has_value());
    ground_->parentWidget()->setVisible(import.kind == ImportKind::Graph || import.kind == ImportKind::Tree);
    ground_->setPlaceholderText(result->ground);
    rule_->setPlaceholderText(result->rule);
    for (const auto& [field, text] : {std::pair(ground_, choices.ground), {rule_, choices.rule}})
        if (field->text().trimmed().toStdString() != text) field->setText(QString::fromStdString(text));
    for (QWidget* control : QList<QWidget*>{headers_[0], rule_})
        control->parentWidget()->setVisible(!isTable);
    words_->setText((result->words + u' ' + result->otherReadings).trimmed());
    setTone(words_, result->failed ? "problem" : "");
    if (preview_->toPlainText() != result->preview) preview_->setPlainText(result->preview);
}

void ImportPanel::keyPressEvent(QKeyEvent* event) {
    const bool keeps = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!keeps && event->key() != Qt::Key_Escape) return QWidget::keyPressEvent(event);
    keeps ? importer_.finish() : importer_.cancel();
    emit finished();
}

}  // namespace nimscope::ui
