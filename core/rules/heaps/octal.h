#pragma once

#include "core/model/rule.h"
#include "core/rules/heaps/split_kernels.h"

namespace nimscope {

/// A take-and-break game.
class Octal : public Rule {
public:
    Octal(RuleSpec spec, OctalCode code, Halves halves = Halves::Allowed)
        : Rule(std::move(spec)), code_(std::move(code)), halves_(halves) {}

    PartKind partKind() const override { return PartKind::Heap; }
    Flow forEachMove(const Part& part, Side side, MoveVisitor visit) const override;
    bool splits() const override { return code_.bits() >= 4; }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves, Lookup& lookup) const override;
    std::unique_ptr<SequenceKernel> sequenceKernel() const override;
    std::optional<PeriodTheorem> periodTheorem() const override;

private:
    Flow forEachSplit(const BigInt& rest, int heaps, MoveVisitor visit) const;

    OctalCode code_;
    Halves halves_;
};

/// An Octal, with Lasker's formula if the code is his.
RulePtr makeOctal(RuleSpec spec, const OctalCode& code);

}  // namespace nimscope
