#pragma once

#include <QCommandLineParser>
#include <QSize>

#include "ui/document/deck.h"

namespace nimscope::ui {

/// Reads the value of --size. Throws Refusal.
QSize sizeOf(const QString& text);

/// Does what --export asks. `isFile` tells a deck file from a lone position. Throws Refusal.
void exportDeck(const Deck& deck, bool isFile, const QCommandLineParser& options);

}  // namespace nimscope::ui
