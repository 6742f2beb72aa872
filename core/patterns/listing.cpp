#include "core/patterns/listing.h"

#include "core/patterns/guessers.h"

#include <array>

namespace nimscope {

namespace {

constexpr Index longestHead = 100'000;

class ListWriter {
public:
    ListWriter(const Subject& subject, Listing listing, Index first,
               FunctionRef<void(std::string_view)> write)
        : subject_(subject), listing_(listing), first_(first), write_(write) {}

    void begin(Index count, Index largest) const {
        if (listing_ == Listing::Csv) write_(hasLetters() ? "n,outcome\n" : "n,value\n");
        if (listing_ != Listing::Cpp) return;
        if (first_ > 0) write_("// sg[i] is the value of heap i + " + std::to_string(first_) + '\n');
        write_(
            (largest > std::numeric_limits<std::int32_t>::max() ? "const long long sg[" : "const int sg[") +
            std::to_string(count) + "] = {");
    }

    void add(std::span<const Index> values) {
        std::string text;
        for (const Index value : values) {
            if (listing_ == Listing::Cpp)
                text.append(written_ % 20 == 0 ? "\n    " : " ").append(cell(value)).append(",");
            else if (listing_ == Listing::Csv)
                text.append(std::to_string(first_ + written_)).append(",").append(cell(value)).append("\n");
            else
                text.append(listing_ == Listing::CommaList && written_ > 0 ? "," : "").append(cell(value));
            ++written_;
        }
        write_(text);
    }

    void end() const { write_(listing_ == Listing::Cpp ? "\n};\n" : ""); }

    std::string cell(Index value) const {
        const bool cold = subject_.outcomeOf(value) == Outcome::P;
        if (listing_ == Listing::Outcomes) return cold ? "L" : "W";
        if (listing_ == Listing::Csv && hasLetters())
            return std::string(outcomeLetter(subject_.outcomeOf(value)));
        return std::to_string(value);
    }

private:
    bool hasLetters() const { return subject_.outcomesOnly || subject_.rule->isPartizan(); }

    const Subject& subject_;
    Listing listing_;
    Index first_;
    FunctionRef<void(std::string_view)> write_;
    Index written_ = 0;
};

std::string listGrid(const Samples& samples, Listing listing, const ListWriter& writer) {
    std::string text;
    if (listing == Listing::CommaList) {  // the OEIS reads a table by antidiagonals
        for (Index sum = 0; sum < std::min(samples.end, samples.endB) - samples.first; ++sum)
            for (Index a = 0; a <= sum; ++a)
                text.append(text.empty() ? "" : ",")
                    .append(writer.cell(samples.at(samples.first + a, samples.first + sum - a)));
        return text;
    }
    const bool cpp = listing == Listing::Cpp;
    if (cpp && samples.first > 0)
        text = "// sg[i][j] is the value of (i + " + std::to_string(samples.first) + ", j + " +
               std::to_string(samples.first) + ")\n";
    if (cpp)
        text += "const long long sg[" + std::to_string(samples.size()) + "][" +
                std::to_string(samples.endB - samples.first) + "] = {\n";
    for (Index a = samples.first; a < samples.end; ++a) {
        text += cpp ? "    {" : "";
        for (Index b = samples.first; b < samples.endB; ++b)
            text.append(b == samples.first || listing == Listing::Outcomes ? "" : ",")
                .append(writer.cell(samples.at(a, b)));
        text += cpp ? "},\n" : "\n";
    }
    return cpp ? text + "};\n" : text;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

/// The script functions that `body` calls, under names that no header has taken.
std::string helpersFor(std::string& body) {
    static constexpr std::array<std::array<std::string_view, 3>, 10> helpers{{
        {"xor(", "sgXor(", "long long x, long long y) { return x ^ y; }"},
        {"lowbit(", "sgLowbit(", "long long x) { return x & -x; }"},
        {"popcount(", "sgPopcount(", "long long x) { return __builtin_popcountll(x); }"},
        {"ilog2(", "sgLog2(", "long long x) { return 63 - __builtin_clzll(x); }"},
        {"ipow(", "sgPow(",
         "long long x, long long k) { long long p = 1; while (k-- > 0) p *= x; return p; }"},
        {"isqrt(", "sgSqrt(",
         "__int128 x) {\n    long long r = (long long)__builtin_sqrtl((long double)x);\n    while "
         "((__int128)r * r > x) --r;\n"
         "    while ((__int128)(r + 1) * (r + 1) <= x) ++r;\n    return r;\n}"},
        {"gcd(", "sgGcd(", "long long x, long long y) { return y == 0 ? x : sgGcd(y, x % y); }"},
        {"abs(", "sgAbs(", "long long x) { return x < 0 ? -x : x; }"},
        {"min(", "sgMin(", "long long x, long long y) { return x < y ? x : y; }"},
        {"max(", "sgMax(", "long long x, long long y) { return x > y ? x : y; }"},
    }};
    std::string text;
    for (const auto& [lua, cpp, definition] : helpers) {
        if (body.find(lua) != std::string::npos)
            text.append("inline long long ").append(cpp).append(definition).append("\n");
        replaceAll(body, lua, cpp);
    }
    replaceAll(body, "sgSqrt(", "sgSqrt((__int128)");
    return text;
}

/// Statements that answer where the guess does not.
std::string headOf(const Guess& guess, const Samples& samples, Index from) {
    const auto entry = [&](Index value) {
        return guess.claimsOutcome() ? Index{samples.isCold(value)} : value;
    };
    std::vector<Index> head;
    const std::string offset = sumText({{1, "n"}, {-samples.first, ""}});
    for (Index n = samples.first; n < from; ++n) head.push_back(entry(samples.at(n)));
    return head.empty() ? ""
                        : "static const long long head[] = {" + listText(head) + "};\nif (n < " +
                              std::to_string(from) + ") return head[" + offset + "];\n";
}

}  // namespace

void listValues(const Subject& subject, const Sequence& sequence, Index first, Index end, Listing listing,
                FunctionRef<void(std::string_view)> write) {
    ListWriter writer(subject, listing, first, write);
    writer.begin(end - first, sequence.extent(first, end).largest);
    sequence.forEachBlock(first, end, [&](std::span<const Index> block) { writer.add(block); });
    writer.end();
}

std::string listSamples(const Samples& samples, Listing listing) {
    std::string text;
    const auto append = [&](std::string_view piece) { text += piece; };
    ListWriter writer(samples.subject, listing, samples.first, append);
    if (samples.isGrid()) return listGrid(samples, listing, writer);
    writer.begin(samples.size(), std::ranges::max(samples.values));
    writer.add(samples.values);
    writer.end();
    return text;
}

std::optional<std::string> cppFunction(const Guess& guess, const Samples& samples) {
    const bool looksAtEdges = samples.isGrid() && guess.formula.find("g(a") != std::string::npos;
    if (looksAtEdges || guess.from > samples.end || guess.from - samples.first > longestHead)
        return std::nullopt;
    std::string body = guess.cppBody.empty() ? "return " + guess.formula + ';' : guess.cppBody;
    replaceAll(body, "//", "/");
    replaceAll(body, " or ", " || ");
    replaceAll(body, " and ", " && ");
    replaceAll(body, "g(", "sg(");
    std::string text = helpersFor(body);
    body.insert(0, samples.isGrid()
                       ? ""
                       : headOf(guess, samples, guess.cppBody.empty() ? guess.from : guess.patternFrom()));
    replaceAll(body, "\n", "\n    ");
    const std::string bound = std::to_string(samples.isGrid() ? guess.from : samples.first);
    text += (samples.isGrid() ? "// For a, b >= " : "// For n >= ") + bound +
            (guess.proved ? ". Proved.\n"
                          : ". Observed up to " + std::to_string(samples.end - 1) + ", not proved.\n");
    return text + (guess.claimsOutcome() ? "bool isP(" : "long long sg(") +
           (samples.isGrid() ? "long long a, long long b" : "long long n") + ") {\n    " + body + "\n}\n";
}

}  // namespace nimscope
