#include "core/engine/split_engine.h"

#include "core/base/on_exit.h"
#include "core/base/parallel.h"
#include "core/engine/common_guesser.h"
#include "core/engine/confirmer.h"
#include "core/engine/exact_mex.h"
#include "core/engine/plain_split_kernel.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <thread>

namespace nimscope {

namespace {

class SplitEngine final : public SequenceKernel {
public:
    SplitEngine(OctalCode code, Halves halves, EngineOptions options)
        : moves_(std::move(code), halves),
          options_(options),
          record_(options.record ? *options.record : ownRecord_) {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget& budget) override {
        if (wide_) return wide_->produce(wanted, values, budget);
        cutIfQuiet();
        const Index first = length();
        while (length() == first) {
            budget.check();
            if (hasMissed_)
                settleMiss();
            else if (guessed_ > confirmed_ || isSparse())
                guessAndConfirm(wanted);
            else
                searchExactly(std::min(wanted, exactBlock), values, budget);
            if (wide_) return;
        }
        values.insert(values.end(), history_.data() + (first - history_.cut()), history_.data() + confirmed_);
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        if (wide_) return wide_->absorb(values);
        dropGuessing();
        cutIfQuiet();
        const TableValue span =
            std::bit_ceil(std::reduce(values.begin(), values.end(), 0U, std::bit_or()) + 1);
        history_.reserve(confirmed_ + std::ssize(values));
        std::ranges::copy(values, history_.data() + confirmed_);
        const bool isQuiet = span <= span_ && colouring_.areAllCommon(
                                                  confirmed_, {history_.data() + confirmed_, values.size()});
        if (!isQuiet) {
            makeWhole();
            if (span > options_.widensAt) {
                widen();
                return wide_->absorb(values);
            }
            history_.reserve(confirmed_ + std::ssize(values));
            for (Index heap = confirmed_; const TableValue value : values) {
                if (heap > 0 && !colouring_.isCommon(heap, value)) rares_.push_back(heap);
                history_.data()[heap++] = static_cast<ShortValue>(value);
            }
        }
        guessed_ = confirmed_ += std::ssize(values);
        if (std::exchange(span_, std::max(span_, span)) < span ||
            (history_.cut() == 0 && confirmed_ >= nextChoice_))
            recolour();
    }

    void allowForgetting(const ReadBack& readBack) override { readBack_ = readBack; }

    Index bytes() const override {
        return 2 * guessed_ + 8 * std::ssize(rares_) + (wide_ ? wide_->bytes() : 0);
    }

private:
    static constexpr Index exactBlock = 128;
    static constexpr Index leastBatch = 256;
    /// The rows that confirm a longer one would not stay in the cache.
    static constexpr Index largestBatch = 32'768;
    /// Below this, a roll-back is too likely to guess ahead, and threads would save little.
    static constexpr Index sharedBatch = 2048;
    static constexpr Index valuesOfPage = 2048;

    Index length() const { return confirmed_ + history_.cut(); }
    Index lastRare() const { return rares_.empty() ? 0 : rares_.back(); }

    /// A guess looks back only as far as the last rare heap, and a witness is seldom much larger.
    void cutIfQuiet() {
        const auto reach = std::max<Index>({std::ssize(moves_.code.digits), lastReadBack_, lastRare()});
        const Index kept = std::max(options_.leastKept, 4 * reach);
        if (!readBack_ || hasMissed_ || confirmed_ <= 3 * kept) return;
        const Index count = (confirmed_ - 2 * kept) / 2 * 2;  // so that each heap keeps its parity
        history_.cutOut(kept, count, guessed_);
        confirmed_ -= count;
        guessed_ -= count;
        kept_ = kept;
        ++record_.cuts;
        if (guesser_) guesser_->marker().forgetFrom(0);
    }

    void makeWhole() {
        if (history_.cut() == 0) return;
        const Index whole = length();
        history_.putBack(confirmed_, readBack_);
        lastReadBack_ = confirmed_ = whole;
        ++record_.readBacks;
        dropGuessing();
    }

    /// Each rare heap that a guess runs into costs as much as some dozens of exact values.
    bool isSparse() const {
        const Index thirdLatest = rares_.size() < 3 ? 0 : rares_[rares_.size() - 3];
        // As the length at which the exact search costs as much. It was measured on fifty codes.
        const Index rares = std::ssize(rares_);
        const Index costOfGuess = (rares + 16) * std::max<Index>(1, span_ / 128) * (2 + rares / 3000);
        return confirmed_ > 1024 + 2 * std::ssize(moves_.code.digits) && confirmed_ - thirdLatest > 384 &&
               costOfGuess < length();
    }

    void countValues() {
        counts_.resize(2 * std::size_t{span_});
        for (; counted_ < confirmed_; ++counted_) ++counts_[2 * Index{history_[counted_]} + (counted_ & 1)];
    }

    void recolour() {
        nextChoice_ = 2 * confirmed_;
        countValues();
        const Colouring next = Colouring::best(counts_, moves_.splitTakes);
        if (std::exchange(colouring_, next) == next) return;
        ++record_.colourings;
        dropGuessing();
        rares_.clear();
        std::vector<std::uint8_t> isCommon(counts_.size());
        for (TableValue i = 0; i < isCommon.size(); ++i)
            isCommon[i] = colouring_.isCommon(i % 2, i / 2) ? 1 : 0;
        for (Index heap = 1; heap < confirmed_; ++heap)
            if (isCommon[2 * Index{history_[heap]} + (heap & 1)] == 0) rares_.push_back(heap);
    }

    void widen() {
        wide_ = makePlainSplitKernel(moves_,
                                     std::vector<TableValue>(history_.data(), history_.data() + confirmed_));
    }

    void dropGuessing() {
        guesser_.reset();
        confirmer_.reset();
        guessed_ = confirmed_;
        hasMissed_ = false;
    }

    /// Takes the exact value of the next heap, in place of all guesses.
    void accept(TableValue value) {
        const Index heap = confirmed_++;
        history_.data()[heap] = static_cast<ShortValue>(value);
        guessed_ = confirmed_;
        const bool widens = value >= span_;
        if (widens) {
            span_ *= 2;
            dropGuessing();
        }

        if (guesser_) guesser_->marker().forgetFrom(heap);
        if (heap > 0 && !colouring_.isCommon(heap, value)) {
            rares_.push_back(heap);
            if (guesser_) guesser_->addRare(heap, value);
        }
        if (widens || confirmed_ >= nextChoice_) recolour();
    }

    void searchExactly(Index count, std::vector<TableValue>& values, Budget& budget) {
        makeWhole();
        const Index first = confirmed_;
        const Index work = first * std::ssize(moves_.splitTakes);
        count = std::clamp<Index>((Index{1} << 28) / (work + 1), 1, count);
        history_.reserve(first + count);
        const Index end = first + count;
        constexpr Index group = ExactMex::mostHeaps;
        const Index groups = (count + group - 1) / group;
        const bool shared = groups > 1 && work >= 2048 && threadCount() > 1;
        exact_.resize(std::max<std::size_t>(exact_.size(), groups));
        const auto start = [&](ExactMex& mex, Index heap) {
            mex.start(moves_, history_.data(), heap, std::min(heap + group, end), confirmed_, span_);
        };
        if (shared) forEachInParallel(groups, [&](Index i) { start(exact_[i], first + i * group); });
        for (Index heap = first; heap < end; ++heap) {
            ExactMex& mex = exact_[shared ? (heap - first) / group : 0];
            if (!shared && (heap - first) % group == 0) start(mex, heap);
            const TableValue value = mex.finish(moves_, history_.data(), heap, span_);
            if (value >= options_.widensAt) {
                values.insert(values.end(), history_.data() + first, history_.data() + confirmed_);
                widen();
                return wide_->produce(1, values, budget);
            }
            accept(value);
        }
    }

    /// A batch is about as long as the run since the last rare heap, and takes a few milliseconds at most.
    Index batchSize(Index wanted) const {
        const Index costOfHeap = 100 + std::ssize(rares_) * std::max<Index>(1, span_ / 128) / 6 +
                                 8 * std::ssize(moves_.code.digits) * std::max<Index>(1, span_ / 128);
        const Index run = guessed_ - lastRare();
        return std::max(leastBatch, std::min({run / 2, wanted, 25'000'000 / costOfHeap,
                                              (Index{1} << 27) / span_, largestBatch}));
    }

    /// One thread guesses `count` more heaps, while the others confirm those that it guessed before. Whoever
    /// has nothing else to do marks ahead for the guesser.
    void guessAndConfirmAtOnce(Index count) {
        const Index end = guessed_;
        const Index targets = end > confirmed_ ? span_ : 0;
        RareMarker& marker = guesser_->marker();
        std::atomic<bool> isGuessing = count > 0;
        std::once_flag prepared;
        const auto work = [&](Index task) {
            if (task == 0) {
                const OnExit releaseTheOthers([&] { isGuessing = false; });
                // In one sweep, it takes these lines of the cache from the other cores far sooner.
                std::fill_n(history_.data() + end, count, 0);
                guessed_ = guesser_->guess(history_.data(), end, end + count);
            } else if (task <= targets) {
                std::call_once(prepared, [&] { confirmer_->prepare(history_.data(), confirmed_, end); });
                while (marker.markAhead()) continue;
                confirmer_->confirm(static_cast<TableValue>(task - 1));
            } else {
                // The first use of a page is slow, and the guesser has the least time to spare.
                for (Index i = 0; task == targets + 1 && history_.cut() == 0 && i < count; i += valuesOfPage)
                    history_.data()[end + count + i] = 0;
                while (isGuessing && marker.hasWorkToShare())
                    if (!marker.markAhead()) std::this_thread::yield();
            }
        };
        if (marker.hasWorkToShare() || end - confirmed_ >= sharedBatch)
            return forEachInParallel(targets + threadCount(), work);
        for (Index task = 0; task <= targets; ++task) work(task);
    }

    void guessAndConfirm(Index wanted) {
        if (!guesser_) {
            guesser_.emplace(moves_, colouring_, span_);
            confirmer_.emplace(moves_, colouring_, span_);
            for (const Index heap : rares_) guesser_->addRare(heap, history_[heap]);
        }
        if (history_.cut() > 0) confirmer_->keepWithin(kept_);
        const Index batch = batchSize(wanted - (guessed_ - confirmed_));
        history_.reserve(guessed_ + 3 * batch + 1);
        if (guessed_ == confirmed_) guessAndConfirmAtOnce(batch);
        const Index end = guessed_;
        hasMissed_ = end == confirmed_;  // the next value lies beyond the span
        if (hasMissed_) return;
        guessAndConfirmAtOnce(end - confirmed_ >= sharedBatch && end - confirmed_ < wanted ? batch : 0);
        const Index sound = confirmer_->firstMiss();
        record_.guessed += sound - confirmed_;
        confirmed_ = sound;
        hasMissed_ = sound < end;
        record_.rollBacks += hasMissed_ ? 1 : 0;
    }

    /// Rolls back to the first heap that could not be guessed.
    void settleMiss() {
        makeWhole();
        hasMissed_ = false;
        exact_.resize(std::max<std::size_t>(exact_.size(), 1));
        exact_[0].start(moves_, history_.data(), confirmed_, confirmed_ + 1, confirmed_, span_);
        const TableValue value = exact_[0].finish(moves_, history_.data(), confirmed_, span_);
        if (value < options_.widensAt) return accept(value);
        // The exact search comes to this value again, and hands over.
        dropGuessing();
        rares_.insert(rares_.end(), 3, confirmed_);
    }

    SplitMoves moves_;
    EngineOptions options_;
    EngineRecord ownRecord_;
    EngineRecord& record_;

    SplitHistory history_;
    /// These are places in the history, and so are less than the heaps by what has been cut out.
    Index confirmed_ = 0;
    Index guessed_ = 0;
    /// Whether the first heap that is not confirmed needs an exact search.
    bool hasMissed_ = false;
    ReadBack readBack_;
    /// While the history is cut: how many values are kept before the cut, and at least how many after it.
    Index kept_ = 0;
    Index lastReadBack_ = 0;
    TableValue span_ = 2;  // a power of two above all values
    std::vector<Index> counts_;
    Index counted_ = 0;
    Colouring colouring_{1};
    Index nextChoice_ = 64;
    std::vector<Index> rares_;

    std::vector<ExactMex> exact_;
    std::optional<CommonGuesser> guesser_;
    std::optional<Confirmer> confirmer_;
    std::unique_ptr<SequenceKernel> wide_;
};

}  // namespace

std::unique_ptr<SequenceKernel> makeSplitEngine(OctalCode code, Halves halves, EngineOptions options) {
    return std::make_unique<SplitEngine>(std::move(code), halves, options);
}

}  // namespace nimscope
