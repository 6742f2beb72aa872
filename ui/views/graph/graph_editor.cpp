#include "ui/views/graph/graph_editor.h"

#include "core/rules/graphs/graph_edits.h"

namespace nimscope::ui {

std::string GraphEditor::grow(Vertex parent, std::optional<QPointF> place) const {
    std::string name = freshVertexName(graph());
    const GraphPart grown(withLeaf(graph(), parent, name));
    Scene next = workspace_.scene().withPart(grown);
    if (place) {
        Graph named{graph().names, {}, {}};
        named.names.push_back(name);
        auto points = picture_->layout.points;
        points.push_back(*place);
        next.pins[next.focus.game] = {std::make_shared<const Graph>(std::move(named)),
                                      std::make_shared<const std::vector<QPointF>>(std::move(points))};
    } else if (const auto pins = next.pins.find(next.focus.game); pins != next.pins.end()) {
        // The name may have been pinned before, to a vertex that has gone since.
        pins->second = {picture_->graph,
                        std::make_shared<const std::vector<QPointF>>(picture_->layout.points)};
    }
    workspace_.edit(std::move(next), tr("Grow an edge"));
    return name;
}

void GraphEditor::join(Vertex from, Vertex to) const {
    Scene next = workspace_.scene().withPart(GraphPart(withEdge(graph(), from, to)));
    // A new cycle changes the tidy layout all over, so the vertices stay where the user joined them.
    next.pins[next.focus.game] = {picture_->graph,
                                  std::make_shared<const std::vector<QPointF>>(picture_->layout.points)};
    workspace_.edit(std::move(next), tr("Add an edge"));
}

void GraphEditor::remove(Vertex vertex) const {
    workspace_.edit(workspace_.scene().withPart(GraphPart(withoutVertex(graph(), vertex))),
                    tr("Delete a vertex"));
}

void GraphEditor::makeRoot(Vertex vertex) const {
    replace(workspace_, withGround(graph(), {vertex}), tr("Choose the root"));
}

bool GraphEditor::canAttach(Vertex vertex, Vertex parent) const {
    const GraphLayout& layout = picture_->layout;
    if (parent == noVertex || parent == layout.parent[vertex] ||
        std::ranges::count(graph().ground, vertex) > 0)
        return false;
    while (parent != noVertex && parent != vertex) parent = layout.parent[parent];
    return parent == noVertex;
}

void GraphEditor::attach(Vertex vertex, Vertex parent) const {
    if (!canAttach(vertex, parent)) {
        workspace_.notify(
            tr("A branch cannot be attached to itself, and the root cannot be attached at all."),
            Workspace::Tone::Problem);
        return;
    }
    const EdgeId edge = picture_->layout.parentEdge[vertex];
    replace(workspace_,
            edge == noEdge ? withEdge(graph(), parent, vertex) : withEdgeMoved(graph(), edge, vertex, parent),
            tr("Re-attach a branch"));
}

std::vector<bool> GraphEditor::movingWith(Vertex vertex) const {
    const EdgeId edge = picture_->layout.parentEdge[vertex];
    if (edge != noEdge && picture_->carriedBy(edge) == vertex) return picture_->layout.subtree(vertex);
    std::vector<bool> alone(graph().names.size());
    alone[vertex] = true;
    return alone;
}

void GraphEditor::move(Vertex vertex, QPointF shift) const {
    const auto moving = movingWith(vertex);
    auto points = picture_->layout.points;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (moving[i]) points[i] += shift;
    Scene next = workspace_.scene();
    next.pins[next.focus.game] = {picture_->graph,
                                  std::make_shared<const std::vector<QPointF>>(std::move(points))};
    workspace_.edit(std::move(next), tr("Move a vertex"));
}

void GraphEditor::cut(EdgeId edge) const {
    if (picture_->fusion.stands(graph().edges[edge].from))
        workspace_.makeMove({workspace_.scene().focus, Cut{edge}});
    else
        workspace_.notify(tr("That edge has already fallen."));
}

void GraphEditor::replace(Workspace& workspace, Graph graph, const QString& label) {
    Scene next = workspace.scene().withPart(GraphPart(std::move(graph)));
    next.pins.erase(next.focus.game);
    workspace.edit(std::move(next), label);
}

void GraphEditor::tidy(Workspace& workspace) {
    Scene next = workspace.scene();
    next.pins.erase(next.focus.game);
    workspace.edit(std::move(next), tr("Tidy the layout"));
}

}  // namespace nimscope::ui
