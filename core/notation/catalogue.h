#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/model/position.h"

namespace nimscope {

struct Parameter {
    enum class Kind { Number, Set, Vectors, Code, Coins, Script, Table };

    Kind kind = Kind::Number;
    std::string_view name{};
    /// A number's least value, and where its slider ends.
    Index least = 1;
    Index sliderEnd = 20;
    /// The value of a number that may be left out.
    std::optional<Index> implied{};
};

/// One rule of the notation. The parser, the printer, completion and the controls all work from this.
struct CatalogueEntry {
    std::string_view name;
    std::vector<Parameter> parameters;
    /// The rule with typical arguments.
    std::string_view example;
    /// The state of the rule written alone.
    std::string_view defaultState;
    RulePtr (*make)(const RuleSpec&);
    std::string_view alias{};
    /// Whether a lone number n stands for the pair (n, n - 1).
    bool hasOpenings = false;
    /// What stands between its arguments.
    std::string_view separator = ",";
};

/// The built-in rules.
std::span<const CatalogueEntry> catalogue();
/// The rules that name an attachment.
std::span<const CatalogueEntry> usersRules();
/// By name or alias; null if there is none.
const CatalogueEntry* findEntry(std::string_view name);
/// `spec` names an entry and has valid arguments for it.
RulePtr makeRule(const RuleSpec& spec);

/// The code of an octal game that has a name of its own.
std::optional<OctalCode> codeOfNamed(std::string_view name);

struct ConventionName {
    std::string_view name;
    Convention convention;
};
/// Normal play has no word.
std::span<const ConventionName> conventionNames();

struct FamilyName {
    std::string_view name;
    Family::Kind kind;
};
std::span<const FamilyName> familyNames();

}  // namespace nimscope
