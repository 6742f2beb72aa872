#include "ui/shell/panels.h"

#include <QHBoxLayout>

namespace nimscope::ui {

Panels::Panels(QMainWindow& window, Workspace& workspace, Clipboard& clipboard)
    : sidebar(new Sidebar(workspace)),
      stage(new Stage(workspace, clipboard)),
      inspector(new InspectorPages(workspace)),
      lecture(workspace, *stage),
      caption(new CaptionBar(workspace, lecture)),
      presenter(window, workspace, *stage, lecture, *caption),
      exports(workspace, *stage, lecture) {
    stage->setCaption(caption);
    caption->setPresenting(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar);
    layout->addWidget(stage, 1);
    layout->addWidget(inspector);
}

}  // namespace nimscope::ui
