#include "ui/document/document.h"

#include <utility>

namespace nimscope::ui {

class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, Deck after, const QString& label, bool continues)
        : QUndoCommand(label),
          document_(document),
          before_(document.deck_),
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
        if (after_.hasSameSlides(before_)) {  // a drag that came back to its start
            setObsolete(true);
            document_.endGesture();
        }
        return true;
    }

private:
    void show(const Deck& deck) {
        const Deck& now = document_.deck_;
        document_.show(deck, deck.at != now.at || deck.slides.size() != now.slides.size() ||
                                 deck.slide().start != now.slide().start);
    }

    Document& document_;
    Deck before_;
    Deck after_;
    bool continues_;
};

Document::Document(Scene first) : deck_(Deck::of(std::move(first))) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
}

void Document::show(Deck deck, bool turning) {
    deck_ = std::move(deck);
    emit changed();
    if (turning) emit turned();
}

void Document::edit(Scene next, const QString& label, const QObject* gesture) {
    Slide slide = deck_.slide();
    if (next == slide.scene) return;
    if (next.position != slide.scene.position) slide.expected.clear();
    slide.scene = std::move(next);
    editDeck(deck_.with(std::move(slide)), label, gesture);
}

void Document::editDeck(Deck next, const QString& label, const QObject* gesture) {
    const bool continues = gesture != nullptr && gesture == gesture_;
    gesture_ = gesture;
    history().push(new Step(*this, std::move(next), label, continues));
}

void Document::expect(QMap<QString, QString> expected) {
    Slide slide = deck_.slide();
    slide.expected = std::move(expected);
    deck_ = deck_.with(std::move(slide));
}

void Document::turnTo(std::size_t slide) {
    Deck deck = prepared();
    deck.at = std::min(slide, deck.slides.size() - 1);
    endGesture();
    scratch_.clear();
    show(std::move(deck), true);
}

void Document::load(Deck deck) {
    endGesture();
    history_.clear();
    scratch_.clear();
    if (prepared_) prepared_ = deck;
    show(std::move(deck), true);
}

void Document::setPresenting(bool presenting) {
    if (presenting == prepared_.has_value()) return;
    endGesture();
    if (presenting) {
        prepared_ = deck_;
        return;
    }
    const Deck last = std::exchange(deck_, *std::exchange(prepared_, std::nullopt));
    // One scene with no title was not prepared, so what was done to it is kept.
    if (last.slides.size() == 1 && last.slide().title == wording::Bilingual())
        edit(last.slide().scene, tr("Changes while presenting"));
    else
        turnTo(last.at);
    scratch_.clear();
}

}  // namespace nimscope::ui
