#include "ui/views/view_kinds.h"

#include "ui/views/atlas/atlas_view.h"
#include "ui/views/coins/coin_view.h"
#include "ui/views/graph/graph_view.h"
#include "ui/views/grid/grid_view.h"
#include "ui/views/numbers/number_line_view.h"
#include "ui/views/parts/parts_view.h"
#include "ui/views/proof/proof_view.h"
#include "ui/views/sequence/sequence_view.h"

namespace nimscope::ui {

ViewKind viewKindOf(const Workspace& workspace) {
    switch (workspace.picture()) {
    case Picture::Parts: return ViewKind::Parts;
    case Picture::GameGraph: return ViewKind::GameGraph;
    case Picture::Atlas: return ViewKind::Atlas;
    case Picture::Proof: return ViewKind::Proof;
    case Picture::NumberLine: return ViewKind::NumberLine;
    case Picture::Own: break;
    }
    switch (workspace.scene().rule()->partKind()) {
    case PartKind::Heap: return ViewKind::Sequence;
    case PartKind::Pair: return ViewKind::Grid;
    case PartKind::Row: return ViewKind::Row;
    case PartKind::Coins:
    case PartKind::Board: return ViewKind::Coins;
    case PartKind::Graph:
    case PartKind::Token: break;
    }
    return ViewKind::Graph;
}

View* makeView(ViewKind kind, Workspace& workspace) {
    switch (kind) {
    case ViewKind::Parts: return new PartsView(workspace, PartsView::Lines::Parts);
    case ViewKind::Row: return new PartsView(workspace, PartsView::Lines::HeapsOfRow);
    case ViewKind::Sequence: return new SequenceView(workspace);
    case ViewKind::Grid: return new GridView(workspace);
    case ViewKind::Coins: return new CoinView(workspace);
    case ViewKind::GameGraph: return new GraphView(workspace, GraphView::Source::GameGraph);
    case ViewKind::Atlas: return new AtlasView(workspace);
    case ViewKind::Proof: return new ProofView(workspace);
    case ViewKind::NumberLine: return new NumberLineView(workspace);
    case ViewKind::Graph: break;
    }
    return new GraphView(workspace, GraphView::Source::Part);
}

}  // namespace nimscope::ui
