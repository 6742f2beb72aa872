#pragma once

#include "core/patterns/example_range.h"
#include "core/patterns/example_sheet.h"
#include "core/solve/subject.h"
#include "core/values/dyadic.h"

namespace nimscope::ui {

/// The pictures that code asks for by name. Files hold these words, so they never change.
namespace pictures {
inline constexpr std::string_view parts = "parts";
/// The one that suits the part in focus.
inline constexpr std::string_view own = "own";
/// The sequence or the grid through the state in focus.
inline constexpr std::string_view slice = "slice";
inline constexpr std::string_view examples = "examples";
inline constexpr std::string_view atlas = "atlas";
inline constexpr std::string_view proof = "proof";
inline constexpr std::string_view numberLine = "number-line";
inline constexpr std::string_view valueTree = "options";
inline constexpr std::string_view thermograph = "thermograph";
inline constexpr std::string_view quotient = "quotient";
}  // namespace pictures

enum class Numeration { Decimal, Binary, Zeckendorf };

/// What the folded table shows in place of the plain values.
struct FoldLens {
    /// With a lag, G(n) - G(n - lag).
    Index lag = 0;
    bool onlyCold = false;
    bool detrended = false;
    Numeration indices = Numeration::Decimal;
    bool operator==(const FoldLens&) const = default;
};

struct AtlasSettings {
    enum class Measure { Period, Preperiod, Largest };
    static constexpr int largestC = 1000;

    bool octal = false;
    int c = 30;
    Measure measure = Measure::Period;
    /// The user's own, as Atlas::ofFamily reads it. While it is chosen, `octal` does not count.
    std::string family{};
    bool isOwn = false;
    /// Whether the table lists only one of each set of equivalent codes.
    bool grouped = false;

    bool isOfCodes() const { return octal && !isOwn; }
    bool operator==(const AtlasSettings&) const = default;
};

struct ExampleSettings {
    ExampleRange range{};
    SheetSettings sheet{};
    /// Else the sheet has the usual columns of its inputs.
    bool hasOwnColumns = false;

    bool operator==(const ExampleSettings&) const = default;
};

/// How a position is pictured. Panning and the wheel are not edits, so they change nothing here.
struct ViewSettings {
    static constexpr Index widestFold = 50'000;

    /// A name from the table of views. With none, a sum shows its parts and a single part its own picture.
    std::string picture;
    /// The name of the proof that the picture of a proof shows.
    std::string proof;
    bool heatMap = false;
    std::optional<Index> pickedValue;
    bool rays = true;
    /// The heaps of the plot, and the rows of the grid, that the scene opens with. With none, it opens framed
    /// on its position.
    std::optional<Index> plotSpan;
    std::optional<Index> gridSpan;
    /// With none, the table is folded at a multiple of the period.
    std::optional<Index> foldWidth;
    FoldLens lens;
    bool hanging = false;
    bool showsValues = true;
    bool showsWinning = true;
    /// The user's formula, and the index from which it is checked.
    std::string formula;
    Index formulaFrom = 0;
    /// The game that others are compared with.
    std::optional<Subject> pinned;
    AtlasSettings atlas;
    /// The fields that a slice runs along. With none, the first that are numbers.
    std::vector<std::size_t> axes;
    /// Whether the slice of a pair runs along both numbers at once.
    bool diagonal = false;
    ExampleSettings examples;
    bool showsRare = false;
    /// Whether a sequence that has a sieve shows outcomes in place of values.
    bool sieved = false;
    /// The tax by which the thermograph cools the game.
    Dyadic cooling;
    /// The last heap of the quotient. With none, it goes as far as it can.
    std::optional<Index> quotientHeaps;

    bool operator==(const ViewSettings&) const = default;
};

}  // namespace nimscope::ui
