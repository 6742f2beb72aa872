#pragma once

#include "core/solve/subject.h"

namespace nimscope::ui {

/// All parts side by side, the picture that suits the part in focus, the graph of all positions, a map of
/// a whole family of games, a proof, or a partizan value among the numbers.
enum class Picture { Parts, Own, GameGraph, Atlas, Proof, NumberLine };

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
    bool operator==(const AtlasSettings&) const = default;
};

/// How a position is pictured. Pan and zoom are not here: they are not edits.
struct ViewSettings {
    /// With none, a sum shows its parts and a single part its own picture.
    std::optional<Picture> picture;
    /// The name of the proof that Picture::Proof shows.
    std::string proof;
    bool heatMap = false;
    std::optional<Index> pickedValue;
    bool rays = true;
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

    bool operator==(const ViewSettings&) const = default;
};

}  // namespace nimscope::ui
