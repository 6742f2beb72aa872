#pragma once

#include <QPointF>
#include <map>
#include <memory>
#include <optional>

#include "core/solve/subject.h"

namespace nimscope::ui {

/// All parts side by side, the picture that suits the part in focus, or the graph of all positions.
enum class Picture { Parts, Own, GameGraph };

/// How a position is pictured. Pan and zoom are not here: they are not edits.
struct ViewSettings {
    /// With none, a sum shows its parts and a single part its own picture.
    std::optional<Picture> picture;
    bool heatMap = false;
    std::optional<Index> pickedValue;
    bool rays = true;
    /// With none, the table is folded at a multiple of the period.
    std::optional<Index> foldWidth;
    bool hanging = false;
    bool showsValues = true;
    bool showsWinning = true;

    bool operator==(const ViewSettings&) const = default;
};

/// Where the vertices of a graph stand. Vertices of the same name in a later graph keep those places.
struct Pins {
    std::shared_ptr<const Graph> graph;
    /// One point a vertex; null for the graph's tidy layout.
    std::shared_ptr<const std::vector<QPointF>> points{};

    bool operator==(const Pins&) const = default;
};

/// All that the user edits. It is a value, and cheap to copy: large data is shared.
struct Scene {
    std::shared_ptr<const Position> position;
    /// The part that the picture shows. Its game exists; the part may have gone.
    PartIndex focus{};
    ViewSettings view{};
    /// By game.
    std::map<std::size_t, Pins> pins{};

    /// Throws InputError.
    static Scene fromText(std::string_view text);

    const RulePtr& rule() const { return position->games[focus.game].rule; }
    /// What the picture's table is of.
    Subject subject() const { return {rule(), position->convention, true}; }
    /// Heaps are played on as objects, and not on their sequence.
    Picture picture(bool playing) const;
    /// The part in focus if it is a `Kind`, else null.
    template <class Kind>
    const Kind* part() const {
        return position->has(focus) ? std::get_if<Kind>(&position->partAt(focus)) : nullptr;
    }
    /// Keeps the focus where it can.
    Scene withPosition(Position next) const;
    Scene withPart(Part next) const;
    /// The graph of the part in focus, be it of edges or of arcs; else null.
    std::shared_ptr<const Graph> graph() const;
    Scene withRule(RulePtr next) const;
    Scene after(const PositionMove& move) const;

    bool operator==(const Scene& other) const;
};

}  // namespace nimscope::ui
