#include "ui/files/view_format.h"

#include "core/base/input_error.h"
#include "core/notation/printer.h"
#include "ui/layout/graph_layout.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

// Each list is in the order of its enum. Files hold these words, so they never change.
constexpr std::array numerationNames{"decimal", "binary", "zeckendorf"};
constexpr std::array measureNames{"period", "preperiod", "largest"};
constexpr std::array outcomeNames{"P", "N", "D", "L", "R"};

template <class Settings, class Visit>
void forEachSwitch(Settings& view, const Visit& visit) {
    visit("heatMap", view.heatMap);
    visit("rays", view.rays);
    visit("hanging", view.hanging);
    visit("showsValues", view.showsValues);
    visit("showsWinning", view.showsWinning);
    visit("onlyP", view.lens.onlyCold);
    visit("detrended", view.lens.detrended);
    visit("atlasOfOctal", view.atlas.octal);
    visit("atlasOfFamily", view.atlas.isOwn);
    visit("atlasGrouped", view.atlas.grouped);
    visit("diagonal", view.diagonal);
    visit("showsRare", view.showsRare);
    visit("sieved", view.sieved);
}

QJsonArray textsJson(std::span<const std::string> texts) {
    QJsonArray list;
    for (const std::string& text : texts) list << QString::fromStdString(text);
    return list;
}

QJsonObject examplesJson(const ExampleSettings& examples) {
    const auto text = [](const std::optional<Interval>& interval) {
        return interval ? QJsonValue(QString::fromStdString(interval->print())) : QJsonValue();
    };
    const auto& [range, sheet, hasOwnColumns] = examples;
    QJsonObject named;
    for (const auto& [name, interval] : range.named) named[QString::fromStdString(name)] = text(interval);
    return {{u"length"_s, text(range.length)},
            {u"items"_s, text(range.items)},
            {u"ranges"_s, named},
            {u"allGraphs"_s, range.allGraphs},
            {u"only"_s, sheet.only ? QJsonValue(wording::letter(sheet.only)) : QJsonValue()},
            {u"where"_s, QString::fromStdString(sheet.where)},
            {u"columns"_s, hasOwnColumns ? QJsonValue(textsJson(sheet.columns)) : QJsonValue()},
            {u"sortBy"_s, QString::fromStdString(sheet.sortBy)},
            {u"descending"_s, sheet.descending},
            {u"mismatches"_s, sheet.onlyMisses},
            {u"map"_s, textsJson(sheet.mapAxes)}};
}

void readExamples(const JsonField& field, ExampleSettings& examples) {
    const auto interval = [](const JsonField& text) {
        try {
            return Interval::read(text.text().toStdString());
        } catch (const InputError& error) {
            text.fail(wording::fault(error));
        }
    };
    auto& [range, sheet, hasOwnColumns] = examples;
    if (field["length"].isGiven()) range.length = interval(field["length"]);
    if (field["items"].isGiven()) range.items = interval(field["items"]);
    for (const QString& name : field["ranges"].keys())
        range.named[name.toStdString()] = interval(field["ranges"][name]);
    field["allGraphs"].read(range.allGraphs);
    if (field["only"].isGiven()) sheet.only = static_cast<Outcome>(field["only"].choice(outcomeNames));
    sheet.where = field["where"].text().toStdString();
    hasOwnColumns = field["columns"].isGiven();
    for (const JsonField& column : field["columns"].items())
        sheet.columns.push_back(column.text().toStdString());
    sheet.sortBy = field["sortBy"].text().toStdString();
    field["descending"].read(sheet.descending);
    field["mismatches"].read(sheet.onlyMisses);
    for (std::size_t side = 0; const JsonField& axis : field["map"].items())
        if (side < sheet.mapAxes.size()) sheet.mapAxes[side++] = axis.text().toStdString();
}

Dyadic readCooling(const JsonField& field) {
    static const QRegularExpression fraction(uR"(^([0-9]{1,10000})(?:/([0-9]{1,10000}))?$)"_s);
    const QRegularExpressionMatch found = fraction.match(field.text());
    const BigInt bottom =
        found.captured(2).isEmpty() ? 1 : BigInt::fromDigits(found.captured(2).toStdString());
    if (!found.hasMatch() || bottom.popcount() != 1) field.fail(wording::fault({Fault::NotDyadic, {}}));
    return {BigInt::fromDigits(found.captured(1).toStdString()), bottom.trailingZeros()};
}

QJsonObject wholeViewJson(const ViewSettings& view) {
    const auto word = [](std::span<const char* const> names, auto value) {
        return QString::fromLatin1(names[static_cast<std::size_t>(value)]);
    };
    const auto optional = [](std::optional<Index> number) {
        return number ? QJsonValue(static_cast<qint64>(*number)) : QJsonValue();
    };
    QJsonObject json{{u"picture"_s, QString::fromStdString(view.picture)},
                     {u"proof"_s, QString::fromStdString(view.proof)},
                     {u"pickedValue"_s, optional(view.pickedValue)},
                     {u"plotSpan"_s, optional(view.plotSpan)},
                     {u"gridSpan"_s, optional(view.gridSpan)},
                     {u"foldWidth"_s, optional(view.foldWidth)},
                     {u"lag"_s, optional(view.lens.lag)},
                     {u"indices"_s, word(numerationNames, view.lens.indices)},
                     {u"formula"_s, QString::fromStdString(view.formula)},
                     {u"formulaFrom"_s, QString::number(view.formulaFrom)},
                     {u"pinned"_s, view.pinned ? QString::fromStdString(printPosition(
                                                     {{{view.pinned->rule, {}}}, view.pinned->convention}))
                                               : QString()},
                     {u"cooling"_s, QString::fromStdString(view.cooling.toString())},
                     {u"quotientHeaps"_s, optional(view.quotientHeaps)},
                     {u"atlasFamily"_s, QString::fromStdString(view.atlas.family)},
                     {u"atlasC"_s, view.atlas.c},
                     {u"atlasMeasure"_s, word(measureNames, view.atlas.measure)}};
    QJsonArray axes;
    for (const std::size_t axis : view.axes) axes << static_cast<qint64>(axis);
    json[u"axes"] = axes;
    json[u"examples"] = examplesJson(view.examples);
    forEachSwitch(view, [&](const char* key, bool on) { json[QLatin1StringView(key)] = on; });
    return json;
}

std::shared_ptr<const Graph> graphOfGame(const Scene& scene, std::size_t game) {
    Scene focused{scene.position, {game, 0}};
    return focused.graph();
}

}  // namespace

QJsonObject viewJson(const ViewSettings& view) {
    QJsonObject json = wholeViewJson(view);
    const QJsonObject usual = wholeViewJson({});
    for (const QString& key : usual.keys())
        if (json.value(key) == usual.value(key)) json.remove(key);
    return json;
}

Position readPosition(const JsonField& field, const Scene& scene) {
    const std::string text = field.text().toStdString();
    try {
        return scene.parse(text);
    } catch (const InputError& error) {
        field.fail(u"%1: %2"_s.arg(wording::place(error, text), wording::fault(error)));
    }
}

void readView(const JsonField& field, Scene& scene) {
    ViewSettings& view = scene.view;
    forEachSwitch(view, [&](const char* key, bool& on) { field[key].read(on); });
    const auto number = [&](const char* key, Index least, Index most) {
        return field[key].isGiven() ? std::optional(field[key].whole(least, most)) : std::nullopt;
    };
    view.picture = field["picture"].text().toStdString();
    view.proof = field["proof"].text().toStdString();
    view.pickedValue = number("pickedValue", 0, 1'000'000'000);
    view.plotSpan = number("plotSpan", 1, limits::coordinate);
    view.gridSpan = number("gridSpan", 1, limits::coordinate);
    view.foldWidth = number("foldWidth", 1, ViewSettings::widestFold);
    view.lens.lag = number("lag", 0, limits::sequenceLength).value_or(0);
    field["indices"].read(view.lens.indices, numerationNames);
    view.formula = field["formula"].text().toStdString();
    view.formulaFrom = number("formulaFrom", 0, limits::coordinate).value_or(0);
    view.atlas.c = static_cast<int>(number("atlasC", 3, AtlasSettings::largestC).value_or(view.atlas.c));
    view.atlas.family = field["atlasFamily"].text().toStdString();
    view.quotientHeaps = number("quotientHeaps", 0, limits::quotientHeaps);
    if (field["cooling"].isGiven()) view.cooling = readCooling(field["cooling"]);
    field["atlasMeasure"].read(view.atlas.measure, measureNames);
    for (const JsonField& axis : field["axes"].items())
        view.axes.push_back(axis.whole(0, limits::stateFields - 1));
    readExamples(field["examples"], view.examples);
}

QJsonArray layoutJson(const Scene& scene) {
    QJsonArray games;
    for (const auto& [game, pins] : scene.pins) {
        const auto graph = graphOfGame(scene, game);
        if (!graph) continue;
        const bool arcs = scene.position->games[game].rule->partKind() == PartKind::Token;
        const auto points = (arcs ? layOutArcs(*graph, pins) : layOutGraph(*graph, pins)).points;
        // Keys must arrive in order, or a large object takes quadratic time.
        QVariantMap vertices;
        for (std::size_t vertex = 0; vertex < points.size(); ++vertex)
            vertices[QString::fromStdString(graph->names[vertex])] =
                QVariantList{points[vertex].x(), points[vertex].y()};
        games << QJsonObject{{u"game"_s, static_cast<qint64>(game)},
                             {u"vertices"_s, QJsonObject::fromVariantMap(vertices)}};
    }
    return games;
}

void readLayout(const JsonField& field, Scene& scene) {
    for (const JsonField& entry : field.items()) {
        const auto game =
            static_cast<std::size_t>(entry["game"].whole(0, std::ssize(scene.position->games) - 1));
        const auto graph = graphOfGame(scene, game);
        if (!graph)
            entry.fail(QCoreApplication::translate("DeckFormat", "This game has no graph to lay out."));
        const JsonField vertices = entry["vertices"];
        std::vector<QPointF> points;
        for (const std::string& name : graph->names) {
            const JsonField vertex = vertices[QString::fromStdString(name)];
            const auto coordinates = vertex.items();
            if (coordinates.size() != 2)
                vertex.fail(QCoreApplication::translate("DeckFormat", "Expected two coordinates."));
            points.emplace_back(coordinates[0].real(), coordinates[1].real());
        }
        scene.pins[game] = {graph, std::make_shared<const std::vector<QPointF>>(std::move(points))};
    }
}

}  // namespace nimscope::ui
