#pragma once

#include "ui/document/document.h"

#include <QDialog>

namespace nimscope::ui {

/// Edits the title, the notes and the exercise of the scene shown. It deletes itself when closed.
class SceneDetails : public QDialog {
    Q_OBJECT

public:
    SceneDetails(Document& document, QWidget* parent);
};

}  // namespace nimscope::ui
