#include "ui/document/scene.h"

#include <algorithm>

#include "core/notation/parser.h"

namespace nimscope::ui {

Scene Scene::fromText(std::string_view text) {
    return {std::make_shared<const Position>(parsePosition(text))};
}

Scene Scene::withPosition(Position next) const {
    Scene scene = *this;
    scene.focus.game = std::min(focus.game, next.games.size() - 1);
    scene.focus.part =
        std::min(focus.part, std::max<std::size_t>(next.games[scene.focus.game].parts.size(), 1) - 1);
    scene.position = std::make_shared<const Position>(std::move(next));
    return scene;
}

Scene Scene::withPart(Part next) const { return withPosition(position->withParts(focus, {std::move(next)})); }

Picture Scene::picture(bool playing) const {
    const PartKind kind = rule()->partKind();
    const bool single =
        position->games.size() == 1 && (position->partCount() <= 1 || kind == PartKind::Token);
    const Picture chosen = view.picture.value_or(single ? Picture::Own : Picture::Parts);
    return chosen == Picture::Own && playing && kind == PartKind::Heap ? Picture::Parts : chosen;
}

std::shared_ptr<const Graph> Scene::graph() const {
    if (const auto* token = part<Token>()) return token->arcs.graph;
    return part<GraphPart>() ? part<GraphPart>()->graph : nullptr;
}

Scene Scene::withRule(RulePtr next) const {
    Position changed = *position;
    changed.games[focus.game].rule = std::move(next);
    return withPosition(std::move(changed));
}

Scene Scene::after(const PositionMove& move) const {
    Scene scene = *this;
    if (move.others.empty()) scene.focus = move.where;
    // What is left of a graph stays where it stood, so that the eye can follow the move.
    if (const auto* shared = scene.part<GraphPart>())
        scene.pins.try_emplace(scene.focus.game, Pins{shared->graph});
    return scene.withPosition(position->after(move));
}

bool Scene::operator==(const Scene& other) const {
    return focus == other.focus && view == other.view && pins == other.pins &&
           (position == other.position || *position == *other.position);
}

}  // namespace nimscope::ui
