#pragma once

#include "ui/lecture/photographer.h"

#include <QListWidget>
#include <QPushButton>

namespace nimscope::ui {

/// The deck as a strip of thumbnails, in which scenes are added, copied, moved and deleted.
class SceneStrip : public QWidget {
    Q_OBJECT

public:
    explicit SceneStrip(Workspace& workspace);

    /// A copy of the scene after it: with its title, notes and exercise only if `whole`.
    void add(bool whole);
    void remove();
    void moveBy(int places);
    void editDetails();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void move(std::size_t from, std::size_t to);
    void drawVisible();

    Workspace& workspace_;
    QListWidget* list_;
    std::map<SlidePtr, QIcon> thumbnails_;
    QTimer pause_;
    Photographer photographer_;
};

}  // namespace nimscope::ui
