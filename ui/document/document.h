#pragma once

#include "ui/document/deck.h"

#include <QObject>
#include <QUndoStack>

namespace nimscope::ui {

/// Owns the deck and its history. Nothing else holds the truth.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene first);

    const Deck& deck() const { return deck_; }
    const Scene& scene() const { return deck_.slide().scene; }
    QUndoStack& history() { return prepared_ ? scratch_ : history_; }

    /// Makes `next` the scene as one undo step. Edits that name the same `gesture`, such as the slider
    /// being dragged, share a step until endGesture().
    void edit(Scene next, const QString& label, const QObject* gesture = nullptr);
    void editDeck(Deck next, const QString& label, const QObject* gesture = nullptr);
    void endGesture() { gesture_ = nullptr; }
    void endGestureOf(const QObject* gesture) {
        if (gesture_ == gesture) endGesture();
    }
    /// Undoes `gesture` if it is still under way.
    void cancelGesture(const QObject* gesture) {
        if (gesture_ == gesture) history().undo();
    }
    /// Notes what the solver says of the slide's position. It is no edit.
    void expect(QMap<QString, QString> expected);

    /// Shows another slide, which is no edit either.
    void turnTo(std::size_t slide);
    /// Starts afresh, with no history.
    void load(Deck deck);

    /// The deck as it would be saved.
    const Deck& prepared() const { return prepared_ ? *prepared_ : deck_; }
    bool isModified() const { return !history_.isClean(); }
    void setModified(bool modified) { modified ? history_.resetClean() : history_.setClean(); }

    /// While presenting, edits are scratch work: turning to a slide, even the same, brings it back as
    /// prepared.
    void setPresenting(bool presenting);

signals:
    void changed();
    /// After changed(), if another slide is shown, or the same from its start.
    void turned();
    void modifiedChanged();

private:
    class Step;
    void show(Deck deck, bool turning);

    Deck deck_;
    std::optional<Deck> prepared_;
    QUndoStack history_;
    QUndoStack scratch_;
    const QObject* gesture_ = nullptr;
};

}  // namespace nimscope::ui
