#include "ui/shell/rule_completer.h"

#include <QAbstractItemView>
#include <QStyle>
#include <QStyledItemDelegate>

#include "core/notation/parser.h"
#include "ui/style/theme.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {
namespace {

QString textOf(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }

bool completes(const QString& word, std::string_view name) {
    return textOf(name).startsWith(word) && textOf(name) != word;
}

}  // namespace

RuleCompleter::RuleCompleter(QLineEdit& field) : QCompleter(&field), field_(field) {
    setWidget(&field);
    setModel(&choices_);
    setCompletionRole(Qt::UserRole);
    setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    setMaxVisibleItems(12);
    setWrapAround(false);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &RuleCompleter::insert);
}

void RuleCompleter::offer(bool always) {
    const QString before = field_.text().left(field_.cursorPosition());
    wordStart_ = static_cast<int>(before.size());
    while (wordStart_ > 0 && (before[wordStart_ - 1].isLetter() || before[wordStart_ - 1] == u'-'))
        --wordStart_;
    QString word = before.mid(wordStart_).toLower();
    QString game = before.left(wordStart_).section(u'+', -1).trimmed().toLower();
    for (const ConventionName& convention : conventionNames())
        if (game == textOf(convention.name)) game.clear();
    replacesAll_ = always && (field_.text().contains(u':') || !game.isEmpty());
    if (replacesAll_) word = game = QString();

    choices_.clear();
    const bool wanted = always || !word.isEmpty();
    if (wanted && game.isEmpty()) addGames(word, before == field_.text());
    if (wanted && !game.contains(u':') && game.count(u'(') > game.count(u')')) {
        for (const auto& [name, kind] : familyNames())
            if (completes(word, name))
                add(textOf(name) + (kind == Family::Kind::Powers ? QStringLiteral("(2)") : QString()), {});
    }
    choices_.rowCount() == 0 ? popup()->hide() : showList();
}

void RuleCompleter::addGames(const QString& word, bool atEnd) {
    for (const CatalogueEntry& entry : catalogue()) {
        const bool lacksArguments = word == textOf(entry.name) && entry.example != entry.name && atEnd;
        if (completes(word, entry.name) || completes(word, entry.alias) || lacksArguments)
            add(textOf(entry.example), wording::rule(parseRule(entry.example).games[0].rule->spec()));
    }
    for (const auto& [name, convention] : conventionNames())
        if (wordStart_ == 0 && !word.isEmpty() && name != "misère" && completes(word, name))
            add(textOf(name) + u' ', wording::ending(convention));
}

void RuleCompleter::add(const QString& completion, const QString& meaning) {
    auto* item = new QStandardItem(
        meaning.isEmpty() ? completion : QStringLiteral("%1   —   %2").arg(completion, meaning));
    item->setData(completion, Qt::UserRole);
    choices_.appendRow(item);
}

void RuleCompleter::showList() {
    if (popup()->objectName().isEmpty()) {
        popup()->setObjectName(QStringLiteral("completions"));
        popup()->setItemDelegate(new QStyledItemDelegate(this));  // the default one ignores the style sheet
        popup()->setFont(Theme().font(14));
        popup()->setTextElideMode(Qt::ElideRight);
        popup()->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The list was styled before it had its name.
        popup()->style()->unpolish(popup());
        popup()->style()->polish(popup());
    }
    complete();
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void RuleCompleter::insert(const QString& completion) {
    if (replacesAll_) {
        field_.setText(completion);
        emit inserted();
        return;
    }
    const bool bracketFollows = field_.text().mid(field_.cursorPosition()).startsWith(u'(');
    const int start = wordStart_;
    {
        const QSignalBlocker quiet(field_);
        field_.setSelection(start, field_.cursorPosition() - start);
        field_.insert(bracketFollows ? completion.section(u'(', 0, 0) : completion);
    }
    emit inserted();
}

}  // namespace nimscope::ui
