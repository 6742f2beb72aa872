#include "ui/shell/scene_switches.h"

#include <QHBoxLayout>
#include <QMenu>

#include "ui/style/widgets.h"
#include "ui/views/proof/proof.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

SceneSwitches::SceneSwitches(Workspace& workspace)
    : workspace_(workspace),
      picture_(makeButton(u"picture"_s, {}, tr("Choose the picture, or a proof"))),
      convention_(makeButton(u"convention"_s, {}, tr("Choose how play ends"))),
      play_(makeToggle(u"play"_s, tr("Play"), tr("Play this position (Ctrl+P)"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QPushButton* button : {picture_, convention_, play_}) layout->addWidget(button);
    picture_->setMenu(new QMenu(this));
    connect(picture_->menu(), &QMenu::aboutToShow, this, &SceneSwitches::listPictures);
    convention_->setMenu(new QMenu(this));
    for (const Convention convention :
         {Convention::Normal, Convention::Misere, Convention::Sj, Convention::Every}) {
        convention_->menu()->addAction(
            tr("%1: %2").arg(wording::convention(convention), wording::ending(convention)), this,
            [this, convention] {
                Position next = *workspace_.scene().position;
                next.convention = convention;
                workspace_.edit(workspace_.scene().withPosition(std::move(next)),
                                tr("Change the convention"));
            });
    }

    connect(play_, &QPushButton::clicked, this,
            [this](bool on) { on ? workspace_.referee().start() : workspace_.referee().stop(); });
    connect(&workspace, &Workspace::sceneChanged, this, &SceneSwitches::refresh);
    refresh();
}

void SceneSwitches::listPictures() {
    QMenu* const menu = picture_->menu();
    menu->clear();
    const auto add = [&](const QString& text, Picture picture, std::string_view proof) {
        menu->addAction(text, this, [=, this] {
            if (picture == Picture::Proof) workspace_.referee().stop();
            workspace_.adjust(
                [&](ViewSettings& view) {
                    view.picture = picture;
                    view.proof = proof;
                },
                tr("Switch the picture"));
        });
    };
    if (workspace_.scene().position->isPartizan()) {
        for (const Picture picture : {Picture::Parts, Picture::Own, Picture::NumberLine})
            add(nameOf(picture), picture, {});
        return;
    }
    for (const Picture picture : {Picture::Parts, Picture::Own, Picture::GameGraph, Picture::Atlas})
        add(nameOf(picture), picture, {});
    menu->addSeparator();
    for (const ProofKind& kind : proofKinds())
        if (kind.isAbout(workspace_.scene())) add(tr("Proof: %1").arg(kind.title), Picture::Proof, kind.name);
}

QString SceneSwitches::nameOf(Picture picture) const {
    if (picture == Picture::Proof) return tr("Proof");
    if (picture == Picture::Atlas) return tr("Atlas");
    if (picture == Picture::NumberLine) return tr("Number line");
    if (picture != Picture::Own) return picture == Picture::Parts ? tr("Parts") : tr("Game graph");
    switch (workspace_.scene().rule()->partKind()) {
    case PartKind::Heap: return tr("Sequence");
    case PartKind::Pair: return tr("Grid");
    case PartKind::Row: return tr("Heaps");
    case PartKind::Coins:
    case PartKind::Board: return tr("Coins");
    case PartKind::Graph:
    case PartKind::Token: break;
    }
    return tr("Graph");
}

void SceneSwitches::refresh() {
    picture_->setText(nameOf(workspace_.picture()) + u" ▾"_s);
    convention_->setText(wording::convention(workspace_.scene().position->convention) + u" ▾"_s);
    convention_->setEnabled(!workspace_.match() && !workspace_.scene().rule()->given());
    play_->setEnabled(!workspace_.scene().rule()->given());
    play_->setChecked(workspace_.match() != nullptr);
}

}  // namespace nimscope::ui
