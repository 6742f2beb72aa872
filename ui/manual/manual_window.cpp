#include "ui/manual/manual_window.h"

#include <QBoxLayout>
#include <QScreen>
#include <QShortcut>

#include "ui/widgets/widgets.h"
#include "ui/wording/language.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

ManualWindow::ManualWindow(const Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Window),
      search_(new QLineEdit),
      nothing_(makeParagraph("muted")),
      list_(new QListWidget),
      view_(new PageView(workspace.theme())) {
    setWindowTitle(tr("The manual of Nimscope"));
    search_->setObjectName(u"manualSearch"_s);
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMinimumHeight(34);
    nothing_->setText(tr("No page has all of these words."));
    nothing_->hide();
    list_->setObjectName(u"pages"_s);
    list_->setAccessibleName(tr("Pages"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ManualPage& page : pages_) (new QListWidgetItem(page.title, list_))->setSizeHint({0, 28});
    QPushButton* back = makeButton(u"back"_s, u"‹"_s, tr("Back (Alt+←)"));
    back->setEnabled(false);

    auto* side = new QWidget;
    side->setFixedWidth(260);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 10, 10, 6);
    for (QWidget* widget : QList<QWidget*>{makeRow({back, search_}), nothing_, list_})
        column->addWidget(widget);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(view_);
    setMinimumSize(700, 400);
    resize(QSize(1120, 820).boundedTo(screen()->availableSize() - QSize(0, 48)));

    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::filter);
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::openBest);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0) return;
        open(pages_[row].path);
        view_->mark(searchedWords());
    });
    connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, view_, &QTextBrowser::backward);
    connect(&workspace, &Workspace::themeChanged, this,
            [this, &workspace] { view_->setTheme(workspace.theme()); });
    new QShortcut(QKeySequence::Back, this, view_, &QTextBrowser::backward);
    new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
    for (const auto key : {QKeySequence::Cancel, QKeySequence::Close})
        new QShortcut(key, this, this, &QWidget::close);
    open(wording::language() == wording::Language::Chinese ? u"docs/quick-start.zh_CN.md"_s
                                                           : u"docs/first-steps.md"_s);
    view_->setFocus();
}

QList<QRegularExpression> ManualWindow::searchedWords() const {
    QList<QRegularExpression> words;
    for (const QString& word : search_->text().split(u' ', Qt::SkipEmptyParts))  // misere finds misère
        words << QRegularExpression(QRegularExpression::escape(word).replace(u'e', u"[eè]"_s),
                                    QRegularExpression::CaseInsensitiveOption);
    return words;
}

int ManualWindow::filter() {
    const QList<QRegularExpression> words = searchedWords();
    int best = -1;
    qsizetype most = 0;
    for (int row = 0; row < pages_.size(); ++row) {
        const QString text = textOfPage(pages_[row].path);
        qsizetype count = std::numeric_limits<qsizetype>::max();
        for (const QRegularExpression& word : words) count = std::min(count, text.count(word));
        list_->item(row)->setHidden(count == 0);
        if (count > most) std::tie(best, most) = std::pair(row, count);
    }
    nothing_->setVisible(best < 0);
    view_->mark(words);
    return words.isEmpty() ? -1 : best;
}

void ManualWindow::openBest() {
    if (const int best = filter(); best >= 0) list_->setCurrentRow(best);
    view_->setFocus();
}

void ManualWindow::followPage(const QUrl& page) {
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(static_cast<int>(
        std::ranges::find(pages_, PageView::pathOf(page), &ManualPage::path) - pages_.begin()));
}

}  // namespace nimscope::ui
