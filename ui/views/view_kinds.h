#pragma once

#include "ui/views/view.h"

namespace nimscope::ui {

enum class ViewKind { Parts, Row, Sequence, Grid, Coins, Graph, GameGraph, Atlas, Proof, NumberLine };

/// The view that suits what the workspace shows.
ViewKind viewKindOf(const Workspace& workspace);
View* makeView(ViewKind kind, Workspace& workspace);

}  // namespace nimscope::ui
