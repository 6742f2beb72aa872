#pragma once

#include <QString>

#include "core/model/position.h"
#include "core/notation/catalogue.h"
#include "core/solve/subject.h"

namespace nimscope::wording {

/// As a row of a sum is labelled: "Kayles". A rule with no name of its own has its word in the notation.
QString ruleName(const RuleSpec& spec);
/// What a move is, in plain words.
QString rule(const RuleSpec& spec);
/// The same for a whole position, with who wins.
QString rules(const Position& position, PartIndex focus);
/// In the notation, and short: "misere kayles".
QString subject(const Subject& subject);
/// The same as the name of a file on any system: "misere-octal-0.6". A script or table gives its own name.
QString fileStem(const Subject& named);
QString fileStem(const QString& name);
/// "Misère".
QString convention(Convention convention);
/// How play ends and who wins, as a sentence.
QString ending(Convention convention);
/// What the two coordinates of a grid are.
std::pair<QString, QString> coordinates(const Rule& rule);
/// The words before a parameter's control.
QString parameter(const RuleSpec& spec, const Parameter& parameter);

// Each of these is empty unless the rule of this name has its own words for it.
QString partHeading(std::string_view rule);
QString wantedState(std::string_view rule);
QString reason(std::string_view rule);
QString resize(std::string_view rule, Index place, const BigInt& from, const BigInt& to);

}  // namespace nimscope::wording
