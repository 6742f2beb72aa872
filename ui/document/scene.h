#pragma once

#include <QPointF>
#include <map>
#include <memory>
#include <optional>

#include "core/solve/subject.h"
#include "ui/document/view_settings.h"

namespace nimscope::ui {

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
    /// By name: the scripts and tables that the position names, or has named.
    std::map<std::string, AttachmentPtr> attachments{};

    /// Throws InputError.
    static Scene fromText(std::string_view text);
    static Scene of(Position position);
    static Scene ofAttachment(const AttachmentPtr& attachment);
    /// Reads a position that may name this scene's attachments, or the examples. Throws InputError.
    Position parse(std::string_view text) const;

    const RulePtr& rule() const { return position->games[focus.game].rule; }
    /// What the picture's table is of.
    Subject subject() const { return {rule(), position->convention, true}; }
    /// In play, and while answers are hidden, heaps are objects and not a sequence, and there is no atlas or
    /// proof.
    Picture picture(bool plain) const;
    /// The part in focus if it is a `Kind`, else null.
    template <class Kind>
    const Kind* part() const {
        return position->has(focus) ? std::get_if<Kind>(&position->partAt(focus)) : nullptr;
    }
    /// Keeps the focus where it can.
    Scene withPosition(Position next) const;
    /// A stalk that is no longer a path from the ground becomes a graph.
    Scene withPart(Part next) const;
    /// The graph of the part in focus, be it of edges or of arcs; else null.
    std::shared_ptr<const Graph> graph() const;
    Scene withRule(RulePtr next) const;
    Scene withMover(Side mover) const;
    /// Every game that names an attachment of the same name gets `next` in its place.
    Scene withAttachment(const AttachmentPtr& next) const;
    Scene after(const PositionMove& move) const;

    bool operator==(const Scene& other) const;
};

}  // namespace nimscope::ui
