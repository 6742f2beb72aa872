#include "ui/shell/gallery.h"

#include <QKeyEvent>
#include <QVBoxLayout>

#include "ui/widgets/widgets.h"

namespace nimscope::ui {
namespace {

using namespace Qt::StringLiterals;

/// How much two scenes have in common, from nothing (0) to the whole position.
int likeness(const Scene& one, const Scene& other) {
    if (one.view.picture == pictures::atlas || other.view.picture == pictures::atlas)
        return one.view.picture == other.view.picture && one.view.atlas.octal == other.view.atlas.octal ? 1
                                                                                                        : 0;
    if (one.rule()->isScript() && other.rule()->isScript())
        return one.rule()->attached()->attachment->name == other.rule()->attached()->attachment->name ? 1 : 0;
    if (one.position->convention != other.position->convention) return 0;
    if (one.position->games.size() > 1 || other.position->games.size() > 1)
        return one.position->games.size() > 1 && other.position->games.size() > 1 ? 1 : 0;
    if (one.rule()->spec().name != other.rule()->spec().name) return 0;
    if (one.rule()->spec() != other.rule()->spec()) return 1;
    return *one.position == *other.position ? 3 : 2;
}

}  // namespace

Gallery::Gallery(Workspace& workspace)
    : workspace_(workspace),
      search_(new QLineEdit),
      list_(new QListWidget),
      nothing_(makeParagraph("muted")) {
    setObjectName(u"gallery"_s);

    setFocusProxy(search_);
    search_->setObjectName(u"search"_s);
    search_->setPlaceholderText(tr("Search games"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMinimumHeight(34);
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Games"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    nothing_->setText(tr("No game matches. Any rule can be typed into the bar."));
    nothing_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->setSpacing(4);
    for (QWidget* widget : QList<QWidget*>{search_, nothing_, list_}) layout->addWidget(widget);

    QListWidgetItem* heading = nullptr;
    for (const GalleryEntry& entry : galleryEntries()) {
        if (!heading || heading->text() != entry.group.toUpper()) {
            heading = new QListWidgetItem(entry.group.toUpper(), list_);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(Theme().font(11, QFont::DemiBold));
            heading->setTextAlignment(Qt::AlignBottom | Qt::AlignLeft);
            heading->setSizeHint({0, 36});
        }

        rows_.push_back({new QListWidgetItem(entry.title, list_), heading, sceneOf(entry), entry.names()});
        rows_.back().item->setSizeHint({0, 28});
    }

    connect(search_, &QLineEdit::textChanged, this, &Gallery::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        const auto first = std::ranges::find_if(rows_, [](const Row& row) { return !row.item->isHidden(); });
        if (first != rows_.end()) open(first->item);
    });
    connect(list_, &QListWidget::itemSelectionChanged, this,
            [this] { open(list_->selectedItems().value(0)); });
    connect(list_, &QListWidget::itemClicked, this, &Gallery::open);
    connect(list_, &QListWidget::itemActivated, this, &Gallery::open);
    connect(&workspace, &Workspace::sceneChanged, this, &Gallery::markCurrent);
    markCurrent();
}

void Gallery::openTitled(const QString& title) {
    open(list_->findItems(title, Qt::MatchFixedString | Qt::MatchCaseSensitive).value(0));
}

void Gallery::filter() {
    for (const Row& row : rows_) row.heading->setHidden(true);
    for (Row& row : rows_) {
        if (!row.searched) row.searched.emplace(row.names);
        const bool matches = row.searched->matches(search_->text());
        row.item->setHidden(!matches);
        if (matches) row.heading->setHidden(false);
    }
    nothing_->setVisible(std::ranges::all_of(rows_, [](const Row& row) { return row.item->isHidden(); }));
}

void Gallery::open(const QListWidgetItem* item) {
    const auto row = std::ranges::find(rows_, item, &Row::item);
    if (row == rows_.end()) return;
    // An example that the user has edited comes back as they left it.
    Scene next = row->scene;
    for (const auto& [name, attachment] : row->scene.attachments)
        if (const auto edited = workspace_.scene().attachments.find(name);
            edited != workspace_.scene().attachments.end() &&
            edited->second->facts.index() == attachment->facts.index())
            next = next.withAttachment(edited->second);
    workspace_.browse(next, tr("Open %1").arg(item->text()));
}

void Gallery::markCurrent() {
    const auto likenessOf = [&](const Row& row) {
        return likeness(row.scene, workspace_.document().scene());
    };
    const auto best = std::ranges::max_element(rows_, {}, likenessOf);
    const QSignalBlocker quiet(list_);
    if (likenessOf(*best) > 0)
        list_->setCurrentItem(best->item);
    else
        list_->clearSelection();
}

bool Gallery::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) search_->clear();
    if (key == Qt::Key_Down) list_->setFocus();
    return QFrame::eventFilter(watched, event);
}

}  // namespace nimscope::ui
