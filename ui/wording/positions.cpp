#include "ui/wording/positions.h"

#include <QCoreApplication>
#include <QStringList>

#include "ui/wording/numbers.h"

namespace nimscope::wording {
namespace {

struct Positions {
    Q_DECLARE_TR_FUNCTIONS(Positions)
};

QString pairMove(const Pair& from, const Pair& to) {
    const BigInt first = from.a - to.a;
    const BigInt second = from.b - to.b;
    if (second == 0) return Positions::tr("Take %1 from the first").arg(number(first));
    if (first == 0) return Positions::tr("Take %1 from the second").arg(number(second));
    if (first == second) return Positions::tr("Take %1 from both").arg(number(first));
    return Positions::tr("Take %1 and %2").arg(number(first), number(second));
}

QString leaveMove(const Part& from, const Leave& leave, bool alone) {
    if (const auto* pair = std::get_if<Pair>(&from)) {
        const QString action = pairMove(*pair, std::get<Pair>(leave.parts.at(0)));
        return alone ? action : Positions::tr("%1 of %2").arg(action, shortPart(from));
    }
    const BigInt& heap = std::get<Heap>(from).size;
    BigInt taken = heap;
    for (const Part& left : leave.parts) taken -= std::get<Heap>(left).size;
    return alone ? Positions::tr("Take %1").arg(number(taken))
                 : Positions::tr("Take %1 from %2").arg(number(taken), number(heap));
}

}  // namespace

QString shortPart(const Part& part) {
    return std::visit(
        Overloaded{
            [](const Heap& heap) { return number(heap.size); },
            [](const Pair& pair) { return QStringLiteral("(%1, %2)").arg(number(pair.a), number(pair.b)); },
            [](const GraphPart& shared) {
                const std::size_t edges = shared.graph->edges.size();
                return edges == 1 ? Positions::tr("1 edge") : Positions::tr("%1 edges").arg(count(edges));
            },
        },
        part);
}

QString part(const Part& part) {
    return std::visit(Overloaded{
                          [](const Heap&) { return Positions::tr("Heap of %1"); },
                          [](const Pair&) { return Positions::tr("Heaps %1"); },
                          [](const GraphPart&) { return Positions::tr("Graph of %1"); },
                      },
                      part)
        .arg(shortPart(part));
}

QString position(const Position& position) {
    const std::size_t parts = position.partCount();
    if (parts > 1) return Positions::tr("Sum of %1 parts").arg(count(parts));
    QString heading = Positions::tr("Nothing left");
    position.forEachPart([&](PartIndex index) { heading = part(position.partAt(index)); });
    return heading;
}

QString edge(const std::string& from, const std::string& to) {
    return QStringLiteral("%1–%2").arg(name(from), name(to));
}

QString move(const Position& position, const PositionMove& move) {
    const Part& from = position.partAt(move.where);
    return std::visit(
        Overloaded{
            [&](const Leave& leave) { return leaveMove(from, leave, position.partCount() == 1); },
            [&](const Cut& cut) {
                const Graph& graph = *std::get<GraphPart>(from).graph;
                const Edge& ends = graph.edges[cut.edge];
                return Positions::tr("Cut %1").arg(edge(graph.names[ends.from], graph.names[ends.to]));
            },
        },
        move.move);
}

QString moveResult(const PositionMove& move) {
    QStringList parts;
    if (const auto* leave = std::get_if<Leave>(&move.move))
        for (const Part& left : leave->parts) parts << shortPart(left);
    return parts.join(QStringLiteral(" + "));
}

}  // namespace nimscope::wording
