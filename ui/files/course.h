#pragma once

#include "ui/document/deck.h"

namespace nimscope::ui {

/// The files of the built-in lessons, in order.
QStringList lessonPaths();

/// The title of a lesson's first scene, read without its positions.
wording::Bilingual lessonTitle(const QString& path);

/// The lessons as one deck. Throws Damage.
Deck readLessons(const QStringList& paths, const Budget& budget);

}  // namespace nimscope::ui
