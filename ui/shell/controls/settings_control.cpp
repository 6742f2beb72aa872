#include "ui/shell/controls/settings_control.h"

#include "ui/style/widgets.h"

#include <QHBoxLayout>
#include <QLabel>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

SettingsControl::SettingsControl(Workspace& space, std::size_t index) : ArgumentControl(space, index) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
}

void SettingsControl::showScene() {
    const auto& attached = argument<Attached>();
    if (built_ != attached.attachment->settings) {
        built_ = attached.attachment->settings;
        refreshers_.clear();
        while (const QLayoutItem* item = layout()->takeAt(0)) {
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
        for (int place = 0; const Setting& setting : *built_) {
            QWidget* control = makeControl(setting, attached.attachment->table() != nullptr);
            static_cast<QGridLayout*>(layout())->addWidget(control, place / 3, place % 3);
            control->show();
            ++place;
        }
    }
    for (const auto& refresh : refreshers_) refresh(attached);
}

void SettingsControl::set(const std::string& name, Index value, const QObject* gesture) {
    const Attached next = argument<Attached>().with(name, value);
    choose(next, gesture);
    showScene();
    if (next.setting(name) != value)
        workspace().notify(tr("The nearest that %1 can be is %2.")
                               .arg(QString::fromStdString(name))
                               .arg(*next.setting(name)));
}

QWidget* SettingsControl::makeControl(const Setting& setting, bool ofTable) {
    const std::string name = setting.name;
    if (ofTable && name == "wins") return makeChoice(setting, tr("0 and 1 are"), tr("Values"), tr("Wins"));
    if (ofTable && name == "list") return makeChoice(setting, tr("read as"), tr("Grid"), tr("List"));
    if (ofTable) {
        auto* field = new NumberField(u"firstIndex"_s, tr("first index"), 60);
        workspace().attend(*field);
        connect(field, &NumberField::chosen, this, [=, this](Index value) { set(name, value); });
        refreshers_.emplace_back([=](const Attached& attached) { field->setValue(*attached.setting(name)); });
        return makeRow({makeLabel(field->accessibleName(), "muted"), field}, 8);
    }
    constexpr Index mostSteps = 100'000;
    auto* slider = new NumberSlider(u"parameter"_s, QString::fromStdString(name), setting.least,
                                    std::min(setting.most, setting.least + mostSteps));
    workspace().attend(*slider);
    connect(slider, &NumberSlider::chosen, this, [=, this](const BigInt& value) {
        set(name, value.clamped(-limits::coordinate, limits::coordinate),
            slider->isDragging() ? slider : nullptr);
    });
    refreshers_.emplace_back([=](const Attached& attached) { slider->setValue(*attached.setting(name)); });
    return slider;
}

QWidget* SettingsControl::makeChoice(const Setting& setting, const QString& caption, const QString& no,
                                     const QString& yes) {
    QList<QWidget*> row{makeLabel(caption, "muted")};
    for (const Index value : {0, 1}) {
        QPushButton* button =
            makeToggle(QString::fromStdString(setting.name) + QString::number(value), value == 0 ? no : yes);
        connect(button, &QPushButton::clicked, this,
                [this, name = setting.name, value] { set(name, value); });
        refreshers_.emplace_back([=, name = setting.name](const Attached& attached) {
            button->setChecked(attached.setting(name) == value);
        });
        row << button;
    }
    return makeRow(row);
}

}  // namespace nimscope::ui
