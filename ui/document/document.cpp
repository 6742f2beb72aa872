#include "ui/document/document.h"

namespace nimscope::ui {

class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, Scene after, const QString& label, bool continues)
        : QUndoCommand(label),
          document_(document),
          before_(document.scene_),
          after_(std::move(after)),
          continues_(continues) {}

    void undo() override {
        document_.endGesture();
        show(before_);
    }
    void redo() override { show(after_); }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* later) override {
        const auto* step = static_cast<const Step*>(later);
        if (!step->continues_) return false;
        after_ = step->after_;
        if (after_ == before_) {  // a drag that came back to its start
            setObsolete(true);
            document_.endGesture();
        }
        return true;
    }

private:
    void show(const Scene& scene) {
        document_.scene_ = scene;
        emit document_.changed();
    }

    Document& document_;
    Scene before_;
    Scene after_;
    bool continues_;
};

Document::Document(Scene first) : scene_(std::move(first)) {}

void Document::edit(Scene next, const QString& label, const QObject* gesture) {
    if (next == scene_) return;
    const bool continues = gesture != nullptr && gesture == gesture_;
    gesture_ = gesture;
    history_.push(new Step(*this, std::move(next), label, continues));
}

}  // namespace nimscope::ui
