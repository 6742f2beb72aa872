#include "ui/document/scene.h"

#include <algorithm>

#include "core/notation/attached_reader.h"
#include "core/notation/catalogue.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "core/rules/partizan/partizan_rules.h"
#include "ui/document/examples.h"

namespace nimscope::ui {

namespace {

/// The parts stay if the new rule is played on the same kind.
Game withRuleOrAfresh(const Game& game, RulePtr rule) {
    if (rule->partKind() == game.rule->partKind() || rule->given()) return {std::move(rule), game.parts};
    return parseRule(printRule(rule->spec()),
                     [&](const std::string&, AttachmentKind) { return rule->attached()->attachment; })
        .games[0];
}

}  // namespace

Scene Scene::fromText(std::string_view text) { return of(Scene().parse(text)); }

Scene Scene::of(Position position) { return Scene().withPosition(std::move(position)); }

Scene Scene::ofAttachment(const AttachmentPtr& attachment) {
    const std::string rule =
        (attachment->script() ? "script(" : "table(") + printAttached({attachment}) + ')';
    Scene scene = of(parseRule(rule, [&](const std::string&, AttachmentKind) { return attachment; }));
    scene.view.heatMap = true;
    return scene;
}

Position Scene::parse(std::string_view text) const {
    return parsePosition(text, [&](const std::string& name, AttachmentKind kind) {
        const auto found = attachments.find(name);
        return found != attachments.end() ? found->second : exampleAttachment(name, kind);
    });
}

Scene Scene::withAttachment(const AttachmentPtr& next) const {
    Position changed = *position;
    for (Game& game : changed.games)
        if (const Attached* attached = game.rule->attached();
            attached && attached->attachment->name == next->name)
            game = withRuleOrAfresh(game, makeRule({game.rule->spec().name, {attached->movedTo(next)}}));
    return withPosition(std::move(changed));
}

Scene Scene::withPosition(Position next) const {
    Scene scene = *this;
    scene.focus.game = std::min(focus.game, next.games.size() - 1);
    scene.focus.part =
        std::min(focus.part, std::max<std::size_t>(next.games[scene.focus.game].parts.size(), 1) - 1);
    for (const Game& game : next.games)
        if (const Attached* attached = game.rule->attached())
            scene.attachments[attached->attachment->name] = attached->attachment;
    scene.position = std::make_shared<const Position>(std::move(next));
    return scene;
}

Scene Scene::withPart(Part next) const {
    const auto* shared = std::get_if<GraphPart>(&next);
    if (!shared || !rule()->isPartizan() || isStalk(*shared->graph))
        return withPosition(position->withParts(focus, {std::move(next)}));
    Position changed = position->withParts(focus, {});
    Scene scene = *this;
    const auto place = changed.games.begin() + static_cast<std::ptrdiff_t>(focus.game);
    scene.focus.part = 0;
    changed.games.insert(place->parts.empty() ? changed.games.erase(place) : place,
                         {makeRule({"graph"}), {std::move(next)}});
    return scene.withPosition(std::move(changed));
}

Picture Scene::picture(bool plain) const {
    const PartKind kind = rule()->partKind();
    const bool single =
        position->games.size() == 1 && (position->partCount() <= 1 || kind == PartKind::Token);
    const Picture usual = single ? Picture::Own : Picture::Parts;
    Picture chosen = view.picture.value_or(usual);
    if (rule()->given() && chosen != Picture::Atlas) return Picture::Own;
    if (plain && (chosen == Picture::Atlas || chosen == Picture::Proof)) chosen = usual;
    if (position->isPartizan() ? chosen == Picture::GameGraph || chosen == Picture::Proof
                               : chosen == Picture::NumberLine)
        chosen = usual;
    if (plain && chosen == Picture::NumberLine) chosen = usual;
    return chosen == Picture::Own && plain && kind == PartKind::Heap ? Picture::Parts : chosen;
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

Scene Scene::withMover(Side mover) const {
    Position changed = *position;
    changed.mover = mover;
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
