#include "tests/fuzz/readers.h"

#include "core/import/import.h"
#include "core/import/text_file.h"
#include "core/import/value_table.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "ui/files/deck_format.h"
#include "ui/files/json_field.h"
#include "ui/wording/imports.h"
#include "ui/wording/positions.h"
#include "ui/wording/rules.h"

#include <stdexcept>

namespace nimscope::ui::testing {

namespace {

void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error(what);
}

void checkRefusal(const InputError& error, std::string_view text) {
    require(error.span.begin <= error.span.end && error.span.end <= text.size(), "a place outside the text");
    require(!wording::faultAt(error, text).isEmpty(), "a refusal with no words");
}

void checkPosition(const Position& position) {
    for (const std::string& text : {printPosition(position), printBriefly(position, std::string::npos)}) {
        try {
            require(parsePosition(text) == position, "read back differently: " + text);
        } catch (const InputError&) {
            require(false, "not read back: " + text);
        }
    }
    require(!wording::rules(position, {}).isEmpty() && !wording::position(position).isEmpty(),
            "a position with no words");
}

void exerciseNotation(std::string_view text) {
    try {
        checkPosition(parsePosition(text));
    } catch (const InputError& error) {
        checkRefusal(error, text);
    }
}

void exerciseImport(const std::string& text, const ImportOptions& options) {
    Budget budget;
    const Import import = readImport(text, options, budget);
    if (import.error) return checkRefusal(*import.error, text);
    if (import.kind == ImportKind::Table) return;
    require(!import.cases.empty() && !wording::howRead(import, text).isEmpty(),
            "nothing was read, and nothing refused");
    checkPosition(positionOf(import.cases.back(), parseRule(usualRuleFor(import.cases.back()))));
}

void exercisePasted(std::string_view bytes) {
    const auto text = decodeText(std::string(bytes));
    if (!text) return;
    exerciseImport(*text, {});
    // The length stands in for the user's choices.
    const std::size_t choice = text->size();
    for (const ImportKind kind : {ImportKind::Tree, ImportKind::Heaps, ImportKind::Coins}) {
        exerciseImport(*text, {kind});
        exerciseImport(*text, {kind, Reading{static_cast<Counts>(choice % 7), choice % 2 == 0},
                               choice % 3 == 0, static_cast<Index>(choice % 5 % 2)});
    }
    try {
        require(!wording::howRead(readValueTable("table", *text)).isEmpty(), "a table with no words");
    } catch (const OutOfReach& reached) {
        require(reached.limit.source != nullptr, "a table refused with no cause");
    }
}

void exerciseDeck(std::string_view bytes) {
    QByteArray written;
    try {
        written = writeDeck(readDeck(bytes, Budget()));
    } catch (const Damage& damage) {
        return require(!damage.reason.isEmpty(), "a refusal with no words");
    }
    try {
        require(writeDeck(readDeck(written.toStdString(), Budget())) == written, "a deck changed by saving");
    } catch (const Damage& damage) {
        require(false, "a saved deck does not open: " + damage.reason.toStdString());
    }
}

}  // namespace

void exerciseReader(std::string_view name, std::string_view bytes) {
    if (name == "notation") return exerciseNotation(bytes);
    if (name == "import") return exercisePasted(bytes);
    require(name == "deck", "no such reader");
    exerciseDeck(bytes);
}

}  // namespace nimscope::ui::testing
