#pragma once

#include "ui/lecture/caption_bar.h"
#include "ui/lecture/ink.h"
#include "ui/lecture/speaker_window.h"
#include "ui/shell/stage.h"

#include <QMainWindow>
#include <QScreen>

namespace nimscope::ui {

/// Turns the window into a full-screen picture with its caption, and reads the clicker.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// Where a presentation stands within its scene.
    struct Place {
        int step = 0;
        bool hidesAll = false;
        bool hasSpeakerWindow = false;
    };

    Presenter(QMainWindow& window, Workspace& workspace, Stage& stage, Lecture& lecture, CaptionBar& caption);
    ~Presenter() override;

    bool isPresenting() const { return presenting_; }
    /// On the window's own screen, unless another is given.
    void start(QScreen* screen = nullptr);
    /// With the presenter's view. The room gets another display if there is one, and else stays a window.
    void startWithSpeakerWindow();
    void stop();
    /// None unless it is presenting.
    std::optional<Place> place() const;
    void startAt(const Place& place);
    /// Null unless it is open.
    SpeakerWindow* speakerWindow() const { return speaker_.get(); }
    /// Larger or smaller type and lines, by steps of a tenth.
    void resizeType(int steps);
    void toggleSpotlight();
    /// While presenting: the rule bar, the controls and a script's editor.
    void showControls(bool shown);

signals:
    void presentingChanged(bool presenting);
    void contrastToggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Veil;

    void begin();
    void addInkButtons();
    /// Takes up the pen or the highlighter, or puts it down again.
    void switchTool(Ink::Tool tool);
    bool handleInkKey(const QKeyEvent& event);
    bool handleChoiceKey(const QKeyEvent& event, QWidget* focus);
    bool handleKey(const QKeyEvent& event);
    bool handlePlainKey(int key);
    void go(bool forward);
    void magnify();

    QMainWindow& window_;
    Workspace& workspace_;
    Stage& stage_;
    Lecture& lecture_;
    CaptionBar& caption_;
    Ink* ink_;
    Veil* veil_;
    std::unique_ptr<SpeakerWindow> speaker_;
    bool presenting_ = false;
    bool showsControls_ = false;
    QByteArray geometry_;
};

}  // namespace nimscope::ui
