#pragma once

#include "ui/document/scene.h"
#include "ui/wording/language.h"

#include <QMap>

namespace nimscope::ui {

/// A scene as one page of a lecture.
struct Slide {
    /// What happens when the lecture comes to it.
    enum class Start { Show, Ask, Play, WhoWins, FindMove };

    Scene scene;
    wording::Bilingual title{};
    wording::Bilingual notes{};
    Start start = Start::Show;
    /// What the author expects of the position: an exercise's answer, or the claims of the notes. The keys
    /// are "outcome", "value", "move" and "period". It is dropped when the position changes.
    QMap<QString, QString> expected{};

    bool isExercise() const { return start == Start::WhoWins || start == Start::FindMove; }
    bool operator==(const Slide&) const = default;
};
using SlidePtr = std::shared_ptr<const Slide>;

/// All that a file holds. It is a value, and cheap to copy.
struct Deck {
    /// At least one.
    std::vector<SlidePtr> slides;
    /// The slide being shown.
    std::size_t at = 0;

    static Deck of(Scene scene) { return {{std::make_shared<const Slide>(Slide{std::move(scene)})}}; }
    const Slide& slide() const { return *slides[at]; }
    Deck with(Slide next) const {
        Deck deck = *this;
        deck.slides[at] = std::make_shared<const Slide>(std::move(next));
        return deck;
    }
    bool hasSameSlides(const Deck& other) const {
        return std::ranges::equal(slides, other.slides,
                                  [](const SlidePtr& x, const SlidePtr& y) { return x == y || *x == *y; });
    }
};

}  // namespace nimscope::ui
