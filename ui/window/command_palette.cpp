#include "ui/window/command_palette.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>
#include <map>

#include "ui/widgets/widgets.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr int commandHeight = 30;
constexpr int entryRole = Qt::UserRole;
constexpr int hintRole = Qt::UserRole + 1;

/// Adds a command's place and keys at the right of its row.
class HintDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QRect room = row.rect.adjusted(10, 0, -10, 0);
        const QString hint = index.data(hintRole).toString();
        row.text = row.fontMetrics.elidedText(row.text, Qt::ElideRight,
                                              room.width() - row.fontMetrics.horizontalAdvance(hint) - 16);
        row.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
        painter->setFont(Theme().font(13));
        painter->setPen(QApplication::palette().color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, hint);
    }
};

}  // namespace

CommandPalette::CommandPalette(std::vector<Command> commands, QWidget& window)
    : QFrame(&window),
      search_(new QLineEdit),
      list_(new QListWidget),
      nothing_(makeLabel(tr("No command, game or lesson has that name."), "muted")),
      focusBefore_(window.focusWidget()) {
    setObjectName(u"palette"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    for (Command& command : commands) {
        const wording::SearchText title({command.title});
        const wording::SearchText all(command.names + QStringList{command.title, command.keys});
        entries_.push_back({std::move(command), title, all});
    }
    search_->setObjectName(u"command"_s);
    search_->setPlaceholderText(tr("Type a command, a game or a lesson, in English or Chinese"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setMinimumHeight(38);

    list_->setObjectName(u"commands"_s);
    list_->setAccessibleName(tr("Commands"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegate(new HintDelegate(list_));
    nothing_->setContentsMargins(10, 6, 10, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    for (QWidget* widget : QList<QWidget*>{search_, nothing_, list_}) layout->addWidget(widget);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    search_->setFixedWidth(620);
    move((window.width() - 640) / 2, 84);

    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::list);

    connect(list_, &QListWidget::itemClicked, this, &CommandPalette::choose);
    list();
    show();
    search_->setFocus();
    // On the application, so as to come before the keys of a lecture.
    qApp->installEventFilter(this);
}

void CommandPalette::list() {
    list_->clear();
    const QString query = search_->text().trimmed();
    std::multimap<std::pair<bool, bool>, const Entry*, std::greater<>> byRank;
    for (const Entry& entry : entries_)
        if (entry.all.matches(query))
            byRank.emplace(std::pair(entry.title.isNamed(query), entry.title.matches(query)), &entry);
    for (const auto& [rank, entry] : byRank) {
        auto* item = new QListWidgetItem(entry->command.title, list_);
        item->setData(entryRole, static_cast<int>(entry - entries_.data()));
        item->setData(hintRole, (entry->command.keys + u"    "_s + entry->command.place).trimmed());
        item->setSizeHint({0, commandHeight});
    }
    list_->setCurrentRow(0);
    list_->setFixedHeight(commandHeight * std::min(list_->count(), 12));
    nothing_->setVisible(list_->count() == 0);
}

void CommandPalette::choose(const QListWidgetItem* item) {
    if (!item) return;
    // The command may move the keyboard, or build the window anew, so it runs when this has gone.
    QMetaObject::invokeMethod(parent(), entries_[item->data(entryRole).toInt()].command.run,
                              Qt::QueuedConnection);
    dismiss();
}

void CommandPalette::dismiss() {
    qApp->removeEventFilter(this);
    if (focusBefore_) focusBefore_->setFocus();
    close();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isUse = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Shortcut;
    if (isUse && !watched->isWindowType() && watched != this && !isAncestorOf(widget)) dismiss();
    if (event->type() != QEvent::KeyPress || watched != search_) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        static_cast<QObject*>(list_)->event(event);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(list_->currentItem());
    else
        return key == Qt::Key_Tab || key == Qt::Key_Backtab;
    return true;
}

}  // namespace nimscope::ui
