#include <algorithm>
#include <array>
#include <bit>

#include "core/base/bytes.h"
#include "core/rules/heaps/split_kernels.h"

namespace nimscope {
namespace {

class SplitSetKernel final : public SequenceKernel {
public:
    explicit SplitSetKernel(OctalCode code)
        : code_(std::move(code)), mostHeaps_(static_cast<int>(std::bit_width(code_.bits())) - 1) {}

    void produce(Index, std::vector<TableValue>& values, Budget&) override {
        const Index heap = std::ssize(ways_[1]);
        for (int heaps = 2; heaps <= mostHeaps_; ++heaps) {
            seen_.assign(span_, 0);
            // The smallest heap is at most this share of the whole.
            for (Index left = 1; left <= heap / heaps; ++left)
                for (const TableValue rest : ways_[heaps - 1][heap - left])
                    seen_[ways_[1][left][0] ^ rest] = 1;
            auto& found = ways_[heaps].emplace_back();
            for (TableValue value = 0; value < span_; ++value)
                if (seen_[value] != 0) found.push_back(value);
            bytes_ += heldBytes(found);
        }
        seen_.assign(span_ + 1, 0);
        seen_[0] = code_.allows(heap, 0) ? 1 : 0;
        for (Index take = 0;
             take < (code_.tail.empty() ? std::min<Index>(heap, std::ssize(code_.digits)) : heap); ++take)
            for (int heaps = 1; heaps <= mostHeaps_; ++heaps)
                if (code_.allows(take, heaps))
                    for (const TableValue value : ways_[heaps][heap - take]) seen_[value] = 1;
        const auto mex = static_cast<TableValue>(std::ranges::find(seen_, 0) - seen_.begin());
        if (mex == span_) span_ *= 2;
        ways_[1].push_back({mex});
        bytes_ += 128;
        values.push_back(mex);
    }
    Index bytes() const override { return bytes_; }

private:
    OctalCode code_;
    int mostHeaps_;
    /// By number of heaps, then by their total: the values that they can have together.
    std::array<std::vector<std::vector<TableValue>>, 4> ways_;
    TableValue span_ = 1;
    std::vector<std::uint8_t> seen_;
    Index bytes_ = 0;
};

}  // namespace

std::unique_ptr<SequenceKernel> makeSplitSetKernel(OctalCode code) {
    return std::make_unique<SplitSetKernel>(std::move(code));
}

}  // namespace nimscope
