#pragma once

#include <QCoreApplication>

#include "ui/document/workspace.h"
#include "ui/views/graph/graph_picture.h"

namespace nimscope::ui {

/// Turns what the user does to a picture into edits of the scene. The picture shows the scene's graph.
class GraphEditor {
    Q_DECLARE_TR_FUNCTIONS(GraphEditor)

public:
    GraphEditor(Workspace& workspace, std::shared_ptr<const GraphPicture> picture, Colour ofNewEdges)
        : workspace_(workspace), picture_(std::move(picture)), ofNewEdges_(ofNewEdges) {}

    /// Returns the new vertex's name. With no `place`, the layout finds one.
    std::string grow(Vertex parent, std::optional<QPointF> place = std::nullopt) const;
    /// Adds an edge between two vertices, or a loop at one.
    void join(Vertex from, Vertex to) const;
    void remove(Vertex vertex) const;
    void removeEdge(EdgeId edge) const;
    void paint(EdgeId edge, Colour colour) const;
    void makeRoot(Vertex vertex) const;
    /// Puts `vertex` on the ground or lifts it off; among arcs, adds a token there or takes one away.
    void toggle(Vertex vertex) const;
    bool canAttach(Vertex vertex, Vertex parent) const;
    void attach(Vertex vertex, Vertex parent) const;
    /// For each vertex, whether a drag of `vertex` takes it along.
    std::vector<bool> movingWith(Vertex vertex) const;
    /// `shift` is in layout units.
    void move(Vertex vertex, QPointF shift) const;
    void cut(EdgeId edge) const;

    /// Puts `graph` in place of the one in focus, laid out tidily.
    static void replace(Workspace& workspace, Graph graph, const QString& label);
    static void tidy(Workspace& workspace);

private:
    const Graph& graph() const { return *picture_->graph; }
    /// The scene with `changed` in place of its graph. Tokens stay on the vertices of their names.
    Scene sceneWith(Graph changed, std::optional<std::vector<std::string>> tokens = std::nullopt) const;
    std::vector<std::string> tokenPlaces() const;
    Pins pinsNow() const {
        return {picture_->graph, std::make_shared<const std::vector<QPointF>>(picture_->layout.points)};
    }

    Workspace& workspace_;
    std::shared_ptr<const GraphPicture> picture_;
    Colour ofNewEdges_;
};

}  // namespace nimscope::ui
