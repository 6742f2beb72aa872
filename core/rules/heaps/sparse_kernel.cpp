#include <algorithm>
#include <bit>
#include <utility>

#include "core/rules/heaps/split_kernels.h"

namespace nimscope {
namespace {

/// Heaps are coloured by the parity of some bits of their value, and perhaps of their size, so that a
/// split's colour is the xor of its two heaps'. With a good choice of bits nearly all heaps are odd
/// ("common"). An odd value can then come only from a split with one even ("rare") heap, and those are few.
class SparseKernel final : public SequenceKernel {
public:
    SparseKernel(OctalCode code, Halves halves)
        : code_(std::move(code)), gap_(halves == Halves::Forbidden ? 1 : 0) {
        for (Index take = 0; take < std::ssize(code_.digits); ++take)
            if (code_.allows(take, 2)) splitTakes_.push_back(take);
        sizeHasColour_ = !splitTakes_.empty() && std::ranges::all_of(splitTakes_, [&](Index take) {
            return (take - splitTakes_[0]) % 2 == 0;
        });
    }

    void produce(Index wanted, std::vector<TableValue>& values, Budget&) override {
        steps_ = 0;
        for (Index done = 0; done < wanted && steps_ < 1 << 20; ++done) {
            const Index heap = std::ssize(history_);
            const TableValue value = mexAt(heap);
            values.push_back(history_.emplace_back(value));
            const bool widens = value >= span_;
            if (widens) span_ *= 2;
            if (widens || heap == nextChoice_)
                chooseColouring();
            else if (heap > 0 && !isCommon(heap, value))
                rare_.push_back(static_cast<std::uint32_t>(heap));
        }
    }

    Index bytes() const override {
        return static_cast<Index>((history_.capacity() + rare_.capacity()) * sizeof(TableValue));
    }

private:
    /// The value's bits, under a top bit for the size.
    TableValue traits(Index heap, TableValue value) const {
        return sizeHasColour_ && (heap + splitTakes_[0]) % 2 == 1 ? value | span_ : value;
    }
    bool isCommon(Index heap, TableValue value) const {
        return std::popcount(traits(heap, value) & colouring_) % 2 == 1;
    }

    /// A Walsh-Hadamard transform gives, for every choice of bits, rare heaps less common ones.
    void chooseColouring() {
        const Index heaps = std::ssize(history_);
        nextChoice_ = 2 * heaps;
        std::vector<Index> excess(2 * std::size_t{span_});
        for (Index heap = 1; heap < heaps; ++heap) ++excess[traits(heap, history_[heap])];
        for (std::size_t half = 1; half < excess.size(); half *= 2)
            for (std::size_t start = 0; start < excess.size(); start += 2 * half)
                for (std::size_t i = start; i < start + half; ++i)
                    excess[i] += std::exchange(excess[i + half], excess[i] - excess[i + half]);
        colouring_ = static_cast<TableValue>(std::ranges::min_element(excess) - excess.begin());
        // With many rare heaps it is cheaper to call them all rare, and look at every split once.
        if (excess[colouring_] > -heaps / 2) colouring_ = 0;
        rare_.clear();
        for (Index heap = 1; heap < heaps; ++heap)
            if (!isCommon(heap, history_[heap])) rare_.push_back(static_cast<std::uint32_t>(heap));
    }

    TableValue mexAt(Index heap) {
        seen_.assign(span_ + 1, 0);
        std::uint8_t* const seen = seen_.data();
        const TableValue* const history = history_.data();
        for (Index take = 1; take < std::ssize(code_.digits) && take <= heap; ++take)
            if (code_.allows(take, take == heap ? 0 : 1)) seen[history[heap - take]] = 1;
        for (const Index take : colouring_ == 0 ? std::span<const Index>() : splitTakes_) {
            const Index rest = heap - take;
            for (const Index left : rare_) {
                if (left >= rest) break;
                if (gap_ == 0 || 2 * left != rest) seen[history[left] ^ history[rest - left]] = 1;
            }
            steps_ += std::ssize(rare_);
        }
        steps_ += 32 + span_ / 8;

        // A missing common value is truly missing. A missing rare one may yet turn up among the other splits.
        TableValue mex = 0;
        const auto inDoubt = [&] {
            while (seen[mex] != 0) ++mex;
            return mex < span_ && !isCommon(heap, mex);
        };
        constexpr Index stride = 96;
        for (Index from = 1; 2 * from <= heap && !splitTakes_.empty() && inDoubt(); from += stride) {
            for (const Index take : splitTakes_) {
                const Index rest = heap - take;
                const Index end = std::min(from + stride, (rest - gap_) / 2 + 1);
                for (Index left = from; left < end; ++left) seen[history[left] ^ history[rest - left]] = 1;
                steps_ += stride;
            }
        }
        inDoubt();
        return mex;
    }

    OctalCode code_;
    Index gap_;  // the least difference between the two heaps of a split
    std::vector<Index> splitTakes_;
    bool sizeHasColour_ = false;  // it can only if all splitting takes have one parity
    std::vector<TableValue> history_;
    TableValue span_ = 2;  // a power of two above all values
    TableValue colouring_ = 0;
    Index nextChoice_ = 64;
    std::vector<std::uint32_t> rare_;
    std::vector<std::uint8_t> seen_;
    Index steps_ = 0;
};

}  // namespace

std::unique_ptr<SequenceKernel> makeSparseKernel(OctalCode code, Halves halves) {
    return std::make_unique<SparseKernel>(std::move(code), halves);
}

}  // namespace nimscope
