#include "ui/files/deck_format.h"

#include "core/import/text_file.h"
#include "core/import/value_table.h"
#include "core/notation/printer.h"
#include "core/script/script_rule.h"
#include "ui/files/view_format.h"
#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

#include <QFile>
#include <QJsonDocument>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

struct DeckFormat {
    Q_DECLARE_TR_FUNCTIONS(DeckFormat)
};

constexpr std::array startNames{"show", "ask", "play", "who-wins", "find-move"};
constexpr std::array attachmentKindNames{"script", "table"};

QJsonObject wordsJson(const wording::Bilingual& words) {
    QJsonObject json;
    if (!words.english.isEmpty()) json[u"en"] = words.english;
    if (!words.chinese.isEmpty()) json[u"zh_CN"] = words.chinese;
    return json;
}

wording::Bilingual readWords(const JsonField& field) {
    return field.value().isString() ? wording::Bilingual{field.text()}
                                    : wording::Bilingual{field["en"].text(), field["zh_CN"].text()};
}

/// Scenes name attachments by their place in one list, so that each is written once.
class AttachmentList {
public:
    qint64 placeOf(const AttachmentPtr& attachment) {
        const auto same = std::ranges::find_if(all_, [&](const AttachmentPtr& some) {
            return Attached{some} == Attached{attachment} && some->facts.index() == attachment->facts.index();
        });
        if (same != all_.end()) return same - all_.begin();
        all_.push_back(attachment);
        return std::ssize(all_) - 1;
    }

    QJsonArray json() const {
        QJsonArray list;
        for (const AttachmentPtr& attachment : all_)
            list << QJsonObject{
                {u"name"_s, QString::fromStdString(attachment->name)},
                {u"kind"_s, QString::fromLatin1(attachmentKindNames[attachment->facts.index()])},
                {u"lines"_s,
                 QJsonArray::fromStringList(QString::fromStdString(attachment->text).split(u'\n'))}};
        return list;
    }

private:
    std::vector<AttachmentPtr> all_;
};

QJsonObject slideJson(const Slide& slide, AttachmentList& attachments) {
    const Scene& scene = slide.scene;
    QJsonArray named;
    for (const auto& [name, attachment] : scene.attachments) named << attachments.placeOf(attachment);
    QJsonObject expected;
    for (const auto& [key, value] : slide.expected.asKeyValueRange()) expected[key] = value;
    QJsonObject json{{u"position"_s, QString::fromStdString(printPosition(*scene.position))}};
    for (const auto& [key, value] : {std::pair(u"title"_s, wordsJson(slide.title)),
                                     {u"notes"_s, wordsJson(slide.notes)},
                                     {u"view"_s, viewJson(scene.view)},
                                     {u"expected"_s, expected}})
        if (!value.isEmpty()) json[key] = value;
    for (const auto& [key, value] : {std::pair(u"attachments"_s, named), {u"layout"_s, layoutJson(scene)}})
        if (!value.isEmpty()) json[key] = value;
    if (scene.focus != PartIndex())
        json[u"focus"] = QJsonObject{{u"game"_s, static_cast<qint64>(scene.focus.game)},
                                     {u"part"_s, static_cast<qint64>(scene.focus.part)}};
    if (slide.start != Slide::Start::Show)
        json[u"start"] = QString::fromLatin1(startNames[static_cast<std::size_t>(slide.start)]);
    // The pinned game may be an earlier text of a script that has the same name.
    if (const Attached* pinned = scene.view.pinned ? scene.view.pinned->rule->attached() : nullptr)
        json[u"pinnedAttachment"] = attachments.placeOf(pinned->attachment);
    return json;
}

AttachmentPtr readAttachment(const JsonField& field, const Budget& budget) {
    std::string text;
    for (const JsonField& line : field["lines"].items()) text += line.text().toStdString() + '\n';
    text.resize(text.empty() ? 0 : text.size() - 1);
    std::string name = field["name"].text().toStdString();
    try {
        return std::make_shared<const Attachment>(field["kind"].choice(attachmentKindNames) == 0
                                                      ? readScript(std::move(name), std::move(text), budget)
                                                      : readValueTable(std::move(name), std::move(text)));
    } catch (const OutOfReach& reached) {
        if (!reached.limit.source) throw;
        field.fail(wording::limit(reached.limit));
    }
}

Slide readSlide(const JsonField& field, const std::vector<AttachmentPtr>& attachments) {
    const auto attach = [&](Scene& scene, const JsonField& place) {
        const AttachmentPtr& attachment = attachments[place.whole(0, std::ssize(attachments) - 1)];
        scene.attachments[attachment->name] = attachment;
    };
    Scene scene;
    for (const JsonField& place : field["attachments"].items()) attach(scene, place);
    scene = scene.withPosition(readPosition(field["position"], scene));
    if (const JsonField focus = field["focus"]; focus.isGiven()) {
        scene.focus.game = focus["game"].whole(0, std::ssize(scene.position->games) - 1);
        scene.focus.part = focus["part"].whole(
            0, std::max<Index>(std::ssize(scene.position->games[scene.focus.game].parts) - 1, 0));
    }
    readView(field["view"], scene);
    readLayout(field["layout"], scene);
    if (field["view"]["pinned"].isGiven()) {
        Scene names;
        if (field["pinnedAttachment"].isGiven()) attach(names, field["pinnedAttachment"]);
        const Position pinned = readPosition(field["view"]["pinned"], names);
        if (!pinned.isPartizan() && (pinned.games[0].rule->hasSequence() || pinned.games[0].rule->hasGrid()))
            scene.view.pinned = Subject(pinned.games[0].rule, pinned.convention, true);
    }
    Slide slide{std::move(scene), readWords(field["title"]), readWords(field["notes"])};
    field["start"].read(slide.start, startNames);
    for (const QString& key : field["expected"].keys()) slide.expected[key] = field["expected"][key].text();
    return slide;
}

QJsonObject parseJson(std::string_view utf8) {
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(utf8.data(), std::ssize(utf8)), &error);
    if (error.error != QJsonParseError::NoError)
        throw Damage{DeckFormat::tr("It is not JSON, or it is cut short: %1, at line %2.")
                         .arg(error.errorString())
                         .arg(1 + std::ranges::count(utf8.substr(0, error.offset), '\n'))};
    return document.object();
}

}  // namespace

QByteArray writeDeck(const Deck& deck) {
    AttachmentList attachments;
    QJsonArray scenes;
    for (const SlidePtr& slide : deck.slides) scenes << slideJson(*slide, attachments);
    QJsonObject file{{u"format"_s, u"nimscope"_s}, {u"version"_s, deckFormatVersion}, {u"scenes"_s, scenes}};
    if (const QJsonArray list = attachments.json(); !list.isEmpty()) file[u"attachments"] = list;
    return QJsonDocument(file).toJson();
}

Deck readDeck(std::string_view utf8, const Budget& budget) {
    const JsonField file(parseJson(utf8));
    if (file["format"].value() != u"nimscope"_s) throw Damage{DeckFormat::tr("It is not a Nimscope deck.")};
    if (const Index version = file["version"].whole(1, 1'000'000); version > deckFormatVersion)
        throw Damage{DeckFormat::tr(
                         "It has format version %1, from a newer Nimscope. This one reads up to version %2.")
                         .arg(version)
                         .arg(deckFormatVersion)};
    const auto scenes = file["scenes"].items();
    if (scenes.empty() || std::ssize(scenes) > limits::scenes)
        file["scenes"].fail(
            DeckFormat::tr("Expected from 1 to %1 scenes.").arg(wording::count(limits::scenes)));
    std::vector<AttachmentPtr> attachments;
    for (const JsonField& field : file["attachments"].items())
        attachments.push_back(readAttachment(field, budget));
    Deck deck;
    for (const JsonField& field : scenes) {
        budget.check();
        deck.slides.push_back(std::make_shared<const Slide>(readSlide(field, attachments)));
    }
    return deck;
}

Deck readDeckFile(const QString& path, const Budget& budget) {
    try {
        if (QFile resource(path); path.startsWith(u':') && resource.open(QIODevice::ReadOnly))
            return readDeck(resource.readAll().toStdString(), budget);
        return readDeck(readTextFile(path.toStdString(), limits::textBytes), budget);
    } catch (const Damage& damage) {
        throw Damage{DeckFormat::tr("%1 was not opened. %2").arg(path, damage.reason)};
    } catch (const OutOfReach& reached) {
        if (!reached.limit.source) throw;
        throw Damage{wording::limit(reached.limit)};
    }
}

}  // namespace nimscope::ui
