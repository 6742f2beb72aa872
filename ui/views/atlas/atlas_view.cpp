#include "ui/views/atlas/atlas_view.h"

#include "core/notation/attached_reader.h"
#include "core/notation/printer.h"
#include "ui/document/files.h"
#include "ui/style/drawing.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

#include <QHeaderView>

#include <map>
#include <mutex>
#include <numeric>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr int formColumn = 4;

/// The settings on which the members depend.
AtlasSettings membersOf(const AtlasSettings& settings) {
    if (settings.isOwn) return {.family = settings.family, .isOwn = true};
    return {.octal = settings.octal, .c = settings.c};
}

/// The first two parameters of the scene's script, if it has any.
std::string usualFamily(const Rule& rule) {
    if (!rule.isScript() || !rule.hasSequence() || rule.attached()->attachment->settings.empty())
        return "subtract(a,b,a+b) a=1..24 b=1..24";
    const std::vector<Setting>& settings = rule.attached()->attachment->settings;
    std::string text = "script(" + printAttached({rule.attached()->attachment});
    std::string ranges;
    for (std::size_t i = 0; i < std::min<std::size_t>(settings.size(), 2); ++i) {
        const std::string name = i == 0 ? "a" : "b";
        const Index least = std::max<Index>(settings[i].least, 0);
        text += ", " + settings[i].name + '=' + name;
        ranges += ' ' + name + '=' + std::to_string(least) + ".." +
                  std::to_string(std::min(settings[i].most, least + 15));
    }
    return text + ')' + ranges;
}

}  // namespace

AtlasView::AtlasView(Workspace& workspace)
    : View(workspace),
      canvas_(new Canvas(workspace, u"atlas"_s, tr("Map of a family of games"))),
      table_(new CellTable(u"atlasTable"_s,
                           {tr("game"), tr("period"), tr("from"), tr("largest"), tr("same as")})),
      splitter_(new QSplitter),
      worker_(workspace.activity(), Worker::OnResume::Rerun),
      saver_(workspace.activity()) {
    splitter_->setHandleWidth(1);
    splitter_->addWidget(canvas_);
    splitter_->addWidget(table_);
    splitter_->setSizes({6600, 3400});
    fillWith(splitter_);
    setFocusProxy(table_);
    makeTools();
    table_->horizontalHeader()->setSortIndicatorShown(true);
    table_->horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
    canvas_->onPaint = [this](QPainter& painter) { paint(painter); };
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &AtlasView::sortRows);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(table_, signal, this, [this](const QModelIndex& cell) { open(order_[cell.row()]); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, canvas_,
            qOverload<>(&QWidget::update));
    connect(canvas_, &Canvas::hovered, canvas_, qOverload<>(&QWidget::update));
    connect(canvas_, &Canvas::clicked, this, [this] {
        if (const auto member = hovered()) open(*member);
    });
}

void AtlasView::makeTools() {
    families_ = {makeToggle(u"subtractionFamily"_s, u"subtract(a,b,c)"_s),
                 makeToggle(u"octalFamily"_s, tr("Octal codes")),
                 makeToggle(u"ownFamily"_s, tr("Your family"))};
    family_ = new QLineEdit;
    family_->setObjectName(u"atlasFamily"_s);
    family_->setAccessibleName(tr("Your family"));
    family_->setToolTip(tr("A rule with one or two names in it, and then their ranges"));
    family_->setMinimumWidth(320);
    grouped_ = makeToggle(u"atlasGrouped"_s, tr("One of each"),
                          tr("List only one of the codes that are the same game"));
    QPushButton* save = makeButton(u"atlasExport"_s, tr("Export…"), tr("Save the table as CSV"));
    measures_ = {makeToggle(u"byPeriod"_s, tr("Period")), makeToggle(u"byPreperiod"_s, tr("Preperiod")),
                 makeToggle(u"byLargest"_s, tr("Largest value"))};
    c_ = new NumberSlider(u"atlasC"_s, u"c"_s, 3, 300);
    for (QWidget* tool : QList<QWidget*>{makeRow({families_[0], families_[1], families_[2]}), c_, family_,
                                         makeRow({measures_[0], measures_[1], measures_[2]}), grouped_, save})
        addTool(tool);
    for (int i = 0; i < families_.size(); ++i)
        connect(families_[i], &QPushButton::clicked, this, [this, i] { chooseFamily(i); });
    connect(family_, &QLineEdit::textEdited, this, [this](const QString& text) {
        adjust([&](AtlasSettings& atlas) { atlas.family = text.toStdString(); }, family_);
    });
    connect(family_, &QLineEdit::editingFinished, &workspace().document(), &Document::endGesture);
    connect(grouped_, &QPushButton::clicked, this,
            [this](bool on) { adjust([&](AtlasSettings& atlas) { atlas.grouped = on; }); });
    connect(save, &QPushButton::clicked, this, &AtlasView::exportTable);
    for (int i = 0; i < measures_.size(); ++i)
        connect(measures_[i], &QPushButton::clicked, this, [this, i] {
            adjust([&](AtlasSettings& atlas) { atlas.measure = static_cast<AtlasSettings::Measure>(i); });
        });
    connect(c_, &NumberSlider::chosen, this, [this](const BigInt& c) {
        adjust(
            [&](AtlasSettings& atlas) { atlas.c = static_cast<int>(c.clamped(3, AtlasSettings::largestC)); },
            c_->isDragging() ? c_ : nullptr);
    });
    workspace().attend(*c_);
}

void AtlasView::adjust(const std::function<void(AtlasSettings&)>& change, const QObject* gesture) {
    workspace().adjust([&](ViewSettings& view) { change(view.atlas); }, tr("Change the atlas"), gesture);
    showScene();
}

void AtlasView::chooseFamily(int place) {
    adjust([&](AtlasSettings& atlas) {
        atlas.isOwn = place == 2;
        if (!atlas.isOwn) atlas.octal = place == 1;
        if (atlas.isOwn && atlas.family.empty()) atlas.family = usualFamily(*scene().rule());
    });
}

void AtlasView::exportTable() {
    askWhereToSave(
        this, tr("Save the table"), tr("CSV (*.csv)"), QStringLiteral("atlas"), [this](const QString& path) {
            if (!picture_.atlas)
                return workspace().notify(tr("There is no table to save."), Workspace::Tone::Problem);
            const QString done =
                worker_.busy() || workspace().activity().stopped()
                    ? tr("Saved the table in %1, but the search has not ended. Its last column "
                         "says how far each game has been searched.")
                    : tr("Saved the table in %1.");
            saver_.start([=, this, shown = picture_, rows = order_](Job& job) {
                job.deliver([=, this,
                             problem = writeFile(
                                 path, QByteArray::fromStdString(shown.atlas->asCsv(shown.facts, rows)))] {
                    workspace().notify(problem.value_or(done.arg(path)),
                                       problem ? Workspace::Tone::Problem : Workspace::Tone::Note);
                });
            });
        });
}

void AtlasView::resizeEvent(QResizeEvent*) {
    // The codes' map is wide, so their table stands under it unless there is no height to spare.
    splitter_->setOrientation(scene().view.atlas.isOfCodes() && width() < 2 * height() ? Qt::Vertical
                                                                                       : Qt::Horizontal);
}

QString AtlasView::hint() const {
    const auto proved = std::ranges::count(picture_.facts, PeriodFacts::Status::Proved, &PeriodFacts::status);
    return tr("%1 of %2 proved · click a game to open it · click a heading to sort")
        .arg(wording::count(proved), wording::count(picture_.facts.size()));
}

void AtlasView::showScene() {
    const AtlasSettings& settings = scene().view.atlas;
    const int chosen = settings.octal ? 1 : 0;
    for (int i = 0; i < families_.size(); ++i) families_[i]->setChecked(i == (settings.isOwn ? 2 : chosen));
    for (int i = 0; i < measures_.size(); ++i)
        measures_[i]->setChecked(settings.measure == static_cast<AtlasSettings::Measure>(i));
    c_->setVisible(!settings.octal && !settings.isOwn);
    c_->setValue(settings.c);
    family_->setVisible(settings.isOwn);
    if (const QString text = QString::fromStdString(settings.family); family_->text() != text)
        family_->setText(text);
    grouped_->setChecked(settings.grouped);
    resizeEvent(nullptr);
    // A script of the family may have been edited meanwhile.
    const bool isEdited = std::exchange(attachments_, scene().attachments) != scene().attachments;
    showPicture(std::move(picture_));
    if (requested_ != membersOf(settings) || (settings.isOwn && isEdited)) survey();
}

void AtlasView::showPicture(AtlasPicture next) {
    picture_ = std::move(next);
    picture_.settings.measure = scene().view.atlas.measure;
    const bool hasForms = picture_.atlas && !picture_.atlas->members[0].standardForm.empty();
    grouped_->setVisible(hasForms);
    table_->setColumnHidden(formColumn, !hasForms);
    sortRows();
    canvas_->update();
    emit hintChanged();
}

void AtlasView::rest() {
    if (worker_.busy() || workspace().activity().stopped()) requested_.reset();
    worker_.cancel();
}

void AtlasView::survey() {
    requested_ = membersOf(scene().view.atlas);
    fault_.clear();
    worker_.start([this, settings = *requested_, names = scene()](Job& job) {
        std::shared_ptr<const Atlas> atlas;
        try {
            const auto parse = [&](const std::string& text) { return names.parse(text); };
            if (settings.isOwn)
                atlas = std::make_shared<const Atlas>(Atlas::ofFamily(settings.family, parse, job.budget));
            else
                atlas = std::make_shared<const Atlas>(settings.octal ? Atlas::ofOctalCodes()
                                                                     : Atlas::ofSubtraction(settings.c));
        } catch (const InputError& error) {
            return job.deliver([this, error] {
                fault_ = wording::fault(error);
                showPicture({});
            });
        }
        std::mutex mutex;
        AtlasPicture found{settings, atlas, std::vector<PeriodFacts>(atlas->members.size())};
        const auto show = [&] {
            const std::scoped_lock lock(mutex);
            job.deliver(
                [this, shown = std::make_shared<AtlasPicture>(found)] { showPicture(std::move(*shown)); });
        };
        job.whileWaiting(show);
        surveyAtlas(*atlas, job.budget, [&](std::size_t member, const PeriodFacts& facts) {
            const std::scoped_lock lock(mutex);
            found.facts[member] = facts;
        });
        show();
    });
}

void AtlasView::sortRows() {
    const int column = table_->horizontalHeader()->sortIndicatorSection();
    const Index sign = table_->horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<Index, std::size_t>> keys;
    keys.reserve(picture_.facts.size());
    std::map<std::string_view, Index> forms;
    for (std::size_t member = 0; member < picture_.facts.size(); ++member) {
        const std::string& form = picture_.atlas->members[member].standardForm;
        const auto [first, isNew] = forms.try_emplace(form, member);
        if (!isNew && !form.empty() && scene().view.atlas.grouped) continue;
        std::optional key = column == 0 ? static_cast<Index>(member) : first->second;
        if (column != 0 && column != formColumn)
            key = picture_.measureOf(member, static_cast<AtlasSettings::Measure>(column - 1));
        keys.emplace_back(key ? sign * *key : std::numeric_limits<Index>::max(), member);
    }
    std::ranges::sort(keys);
    order_.resize(keys.size());
    std::ranges::transform(keys, order_.begin(), [](const auto& key) { return key.second; });
    table_->setRows(static_cast<int>(order_.size()),
                    [this](int row, int cell) { return cellText(order_[row], cell); });
}

QString AtlasView::cellText(std::size_t member, int column) const {
    const Atlas::Member& own = picture_.atlas->members[member];
    if (column == formColumn) return QString::fromStdString(own.standardForm);
    if (column == 0 && picture_.settings.isOwn && own.standardForm.empty()) {
        const std::vector<FamilyAxis>& axes = picture_.atlas->axes;
        const QString first = QString::number(axes[0].first + own.column);
        return axes.size() == 1 ? first : u"%1, %2"_s.arg(first).arg(axes[1].first + own.row);
    }
    if (column == 0) return QString::fromStdString(printArgument(own.spec.arguments[0]));
    const auto measure = picture_.measureOf(member, static_cast<AtlasSettings::Measure>(column - 1));
    const BigInt& saltus = picture_.facts[member].saltus;
    const bool isProved = picture_.facts[member].status == PeriodFacts::Status::Proved;
    if (!measure) return saltus > 0 && isProved ? u"∞"_s : u"?"_s;
    if (column == 1 && saltus > 0)
        return (isProved ? u"%1 (+%2)"_s : u"%1 (+%2)?"_s).arg(*measure).arg(wording::number(saltus));
    if (isProved) return QString::number(*measure);
    return (column == 3 ? u"≥ %1"_s : u"%1?"_s).arg(*measure);
}

std::optional<std::size_t> AtlasView::hovered() const {
    const auto point = canvas_->hoverPoint();
    if (!point || !picture_.atlas) return std::nullopt;
    const AtlasFrame shown = frame();
    const auto& members = picture_.atlas->members;
    const auto found = std::ranges::find_if(
        members, [&](const Atlas::Member& member) { return shown.box(member).contains(*point); });
    return found == members.end() ? std::nullopt : std::optional<std::size_t>(found - members.begin());
}

void AtlasView::paint(QPainter& painter) const {
    if (!picture_.atlas) return canvas_->paintNotice(painter, fault_, Workspace::Tone::Problem);
    const auto member = hovered();
    const QModelIndex current = table_->currentIndex();
    paintAtlas(painter, frame(), picture_,
               member || !current.isValid() ? member : std::optional(order_[current.row()]), theme());
    if (!member) return;
    const PeriodFacts& facts = picture_.facts[*member];
    const QString name = QString::fromStdString(printRule(picture_.atlas->members[*member].spec));
    const QString found = facts.status == PeriodFacts::Status::Proved ? tr("%1: period %2 from %3, proved")
                                                                      : tr("%1: period %2 from %3, observed");
    drawCallout(painter, *canvas_->hoverPoint(), canvas_->area(),
                facts.status == PeriodFacts::Status::None
                    ? tr("%1: no period in %2 values").arg(name, wording::count(facts.computed))
                    : found.arg(name, wording::count(facts.period), wording::count(facts.preperiod)),
                theme());
}

void AtlasView::open(std::size_t member) {
    const std::string rule = printRule(picture_.atlas->members[member].spec);
    Position position = scene().parse(rule);
    position.convention = picture_.atlas->convention;
    Scene next = Scene::of(std::move(position));
    next.view.atlas = scene().view.atlas;
    workspace().explore(next, tr("Open %1").arg(QString::fromStdString(rule)));
}

}  // namespace nimscope::ui
