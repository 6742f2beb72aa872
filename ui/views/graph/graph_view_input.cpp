// How the graph editor answers the mouse and the keyboard.
#include <QKeyEvent>
#include <QMenu>

#include "ui/views/graph/graph_view.h"

namespace nimscope::ui {

bool GraphView::isOnBud(QPointF point) const {
    return hovered_ != noVertex && attaching_.empty() &&
           QLineF(frame().budOf(hovered_), point).length() <= GraphFrame::budRadius + 3;
}

void GraphView::updateHover() {
    const auto point = canvas_->hoverPoint();
    hoveredEdge_ = noEdge;
    if (!point || !picture_ || tools_.cutting()) hovered_ = noVertex;
    if (point && picture_) {
        const GraphFrame shown = frame();
        if (!tools_.cutting() && !isOnBud(*point)) hovered_ = shown.vertexAt(*point);
        if (hovered_ == noVertex && attaching_.empty()) hoveredEdge_ = shown.edgeAt(*point);
    }
    const bool acts = tools_.cutting() ? hoveredEdge_ != noEdge : hovered_ != noVertex;
    canvas_->setCursor(acts ? Qt::PointingHandCursor : Qt::ArrowCursor);
    canvas_->update();
}

void GraphView::click(QPointF point) {
    if (picture_ && source_ == Source::GameGraph) return moveTo(frame().vertexAt(point));
    if (!reduction_.empty()) return requestPart();
    if (!isEditable()) return;
    const GraphFrame shown = frame();
    const Vertex vertex = shown.vertexAt(point);
    if (tools_.cutting()) {
        if (const EdgeId edge = shown.edgeAt(point); edge != noEdge) editor().cut(edge);
    } else if (!attaching_.empty()) {
        finishAttaching(vertex);
    } else if (isOnBud(point)) {
        select(editor().grow(hovered_));
    } else if (const EdgeId edge = shown.edgeAt(point);
               tools_.brush() && vertex == noVertex && edge != noEdge) {
        editor().paint(edge, *tools_.brush());
    } else {
        select(vertex == noVertex ? std::string() : picture_->graph->names[vertex]);
    }
    canvas_->update();
}

void GraphView::startDrag(QPointF point) {
    motion_.stopGliding();
    drag_ = {Drag::Kind::Pan, noVertex, point, point};
    if (!isEditable() || tools_.cutting()) return;
    if (isOnBud(point)) {
        drag_ = {Drag::Kind::Sprout, hovered_, point, point};
    } else if (const Vertex vertex = frame().vertexAt(point); vertex != noVertex && camera_.radius() >= 2.5) {
        drag_ = {Drag::Kind::Move, vertex, point, point, editor().movingWith(vertex)};
        select(picture_->graph->names[vertex]);
    }
}

void GraphView::continueDrag(QPointF point, QPointF shift) {
    if (!drag_) return;
    drag_->point = point;
    if (drag_->kind == Drag::Kind::Pan) {
        camera_.pan(shift);
        framed_ = true;
    } else if (drag_->kind == Drag::Kind::Move) {
        const Vertex target = frame().vertexAt(point, drag_->vertex);
        drag_->target = editor().canAttach(drag_->vertex, target) ? target : noVertex;
    } else {
        drag_->target = frame().vertexAt(point);
    }
    canvas_->update();
}

/// In layout units. A ground vertex slides along the ground, and no other goes under it.
QPointF GraphView::dragShift() const {
    const QPointF shift = camera_.toLayout(drag_->point) - camera_.toLayout(drag_->start);
    const double height = picture_->layout.points[drag_->vertex].y();
    if (picture_->arcs) return shift;
    return {shift.x(), height == 0 ? 0 : std::max(shift.y(), 0.3 - height)};
}

void GraphView::endDrag() {
    if (drag_ && drag_->kind != Drag::Kind::Pan && isEditable()) {
        const Drag drag = *drag_;
        const QPointF place = camera_.toLayout(drag.point);
        if (drag.kind == Drag::Kind::Move && drag.target != noVertex)
            editor().attach(drag.vertex, drag.target);
        else if (drag.kind == Drag::Kind::Move)
            editor().move(drag.vertex, dragShift());
        else if (drag.target != noVertex)
            editor().join(drag.vertex, drag.target);
        else
            select(editor().grow(drag.vertex, QPointF(place.x(), std::max(place.y(), 0.3))));
    }
    drag_.reset();
    canvas_->update();
}

void GraphView::removeSelection() {
    const Vertex vertex = selection();
    const Vertex parent = picture_->layout.parent[vertex];
    if (parent != noVertex) select(picture_->graph->names[parent]);
    editor().remove(vertex);
}

/// It also paints the edge under the selection.
void GraphView::chooseBrush(Colour colour) {
    tools_.setBrush(colour);
    if (const Vertex vertex = selection();
        vertex != noVertex && picture_->layout.parentEdge[vertex] != noEdge)
        editor().paint(picture_->layout.parentEdge[vertex], colour);
}

void GraphView::finishAttaching(Vertex target) {
    const Vertex from = *picture_->graph->find(std::exchange(attaching_, {}));
    emit hintChanged();
    if (target != noVertex) joining_ ? editor().join(from, target) : editor().attach(from, target);
}

void GraphView::startAttaching(bool joining) {
    joining_ = joining;
    tools_.setCutting(false);
    attaching_ = selected_;
    emit hintChanged();
    canvas_->update();
}

void GraphView::showMenu(QPoint point) {
    if (!isEditable() || workspace().match()) return;
    const Vertex vertex = frame().vertexAt(canvas_->toArea(point));
    const EdgeId edge = vertex == noVertex ? frame().edgeAt(canvas_->toArea(point)) : noEdge;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&workspace(), &Workspace::sceneChanged, menu, &QMenu::close);
    const auto addKey = [&](const QString& text, Qt::Key key) {
        const QString shortcut = QKeySequence(key).toString(QKeySequence::NativeText);
        menu->addAction(text + u'\t' + shortcut, this,
                        [this, key] { handleKey(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier)); });
    };
    if (vertex != noVertex) select(picture_->graph->names[vertex]);
    if (edge != noEdge) {
        menu->addAction(picture_->arcs ? tr("Move a token along it") : tr("Cut this edge"), this,
                        [this, edge] { editor().cut(edge); });
        for (const auto& entry : {std::pair(Colour::Blue, tr("Paint it blue")),
                                  {Colour::Red, tr("Paint it red")},
                                  {Colour::Green, tr("Paint it green")}})
            menu->addAction(entry.second, this,
                            [this, edge, colour = entry.first] { editor().paint(edge, colour); })
                ->setVisible(!picture_->arcs);
        menu->addAction(tr("Delete it alone"), this, [this, edge] { editor().removeEdge(edge); });
    } else if (selection() != noVertex && picture_->arcs) {
        addKey(tr("Grow an arc"), Qt::Key_Return);
        addKey(tr("Draw an arc to…"), Qt::Key_J);
        addKey(tr("Place or remove a token"), Qt::Key_T);
        addKey(tr("Delete"), Qt::Key_Delete);
    } else if (selection() != noVertex) {
        addKey(tr("Grow an edge"), Qt::Key_Return);
        addKey(tr("Re-attach to…"), Qt::Key_A);
        addKey(tr("Join to…"), Qt::Key_J);
        addKey(tr("Make this the root"), Qt::Key_R);
        addKey(tr("Put on the ground, or lift off"), Qt::Key_G);
        addKey(tr("Delete, with its branch"), Qt::Key_Delete);
    }
    menu->addSeparator();
    menu->addAction(tr("Fit to the window"), this, &GraphView::resetCamera);
    menu->popup(canvas_->mapToGlobal(point));
}

/// Along the branches up and down, and to the nearest vertex of the level sideways.
Vertex GraphView::neighbour(Vertex from, int key) const {
    const GraphLayout& layout = picture_->layout;
    if (key == (camera_.hanging ? Qt::Key_Up : Qt::Key_Down))
        return layout.parent[from] == noVertex ? from : layout.parent[from];
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    Vertex nearest = from;
    double least = std::numeric_limits<double>::max();
    for (Vertex vertex = 0; vertex < layout.points.size(); ++vertex) {
        const QPointF gap = layout.points[vertex] - layout.points[from];
        const bool onThatSide = (key == Qt::Key_Left ? -gap.x() : gap.x()) > 0;
        const double distance = std::abs(gap.x()) + (sideways ? 1e7 * std::round(std::abs(gap.y())) : 0);
        if ((sideways ? onThatSide : layout.parent[vertex] == from) && distance < least) {
            least = distance;
            nearest = vertex;
        }
    }
    return nearest;
}

void GraphView::handleArrow(int key, bool shifted, Vertex vertex) {
    if (shifted) {
        const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left),
                           (key == Qt::Key_Up) - (key == Qt::Key_Down));
        return editor().move(vertex, QPointF(step.x(), camera_.hanging ? -step.y() : step.y()) / 4);
    }
    const Vertex next = selection() != noVertex ? neighbour(vertex, key) : vertex;
    select(picture_->graph->names[next]);
    const QPointF place = picture_->layout.points[next];
    if (!camera_.shows({place, place})) camera_.pan(camera_.bounds.center() - camera_.toScreen(place));
}

bool GraphView::handleKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight) {
        stepReduction(event.key() == Qt::Key_BracketLeft ? -1 : 1);
        return true;
    }
    if (!isEditable() || workspace().match() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const int key = event.key();
    const Graph& graph = *picture_->graph;
    const bool hadSelection = selection() != noVertex;
    const Vertex vertex = hadSelection ? selection() : graph.ground.front();
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: handleArrow(key, event.modifiers().testFlag(Qt::ShiftModifier), vertex); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Insert:
        if (attaching_.empty())
            select(editor().grow(vertex));
        else
            finishAttaching(vertex);
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (hadSelection) removeSelection();
        break;
    case Qt::Key_X:
        if (const EdgeId edge = picture_->layout.parentEdge[vertex]; edge != noEdge) {
            select(graph.names[picture_->layout.parent[vertex]]);
            editor().cut(edge);
        }
        break;
    case Qt::Key_R:
        if (!picture_->arcs) editor().makeRoot(vertex);
        break;
    case Qt::Key_G:
    case Qt::Key_T: editor().toggle(vertex); break;
    case Qt::Key_A:
    case Qt::Key_J:
        if (hadSelection) startAttaching(key == Qt::Key_J || picture_->arcs);
        break;
    case Qt::Key_1:
    case Qt::Key_2:
    case Qt::Key_3: chooseBrush(static_cast<Colour>(key - Qt::Key_1)); break;
    case Qt::Key_C:
    case Qt::Key_E: tools_.setCutting(key == Qt::Key_C); break;
    case Qt::Key_Escape:
        if (std::exchange(attaching_, {}).empty()) selected_.clear();
        break;
    default: return false;
    }
    emit hintChanged();
    canvas_->update();
    return true;
}

}  // namespace nimscope::ui
