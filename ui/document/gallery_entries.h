#pragma once

#include "ui/document/scene.h"

#include <QList>
#include <QString>

namespace nimscope::ui {

struct GalleryEntry {
    QString group;
    QString title;
    /// In the notation.
    const char* position;
    /// More words to find it by, in both languages whichever is shown.
    const char* keywords;
    /// How it is first shown, where that is not the usual way.
    void (*prepare)(ViewSettings&) = nullptr;

    /// All that it can be found by.
    QStringList names() const {
        return {group, title, QString::fromUtf8(position), QString::fromUtf8(keywords)};
    }
};

Scene sceneOf(const GalleryEntry& entry);

/// In the current language. The window opens on `firstPosition`.
QList<GalleryEntry> galleryEntries();
/// A script to start from, for each kind of state and of game.
QList<GalleryEntry> scriptTemplates();
inline constexpr const char* firstPosition = "wythoff: 15 11";

}  // namespace nimscope::ui
