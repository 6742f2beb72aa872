#pragma once

#include "ui/document/scene.h"
#include "ui/files/json_field.h"

namespace nimscope::ui {

/// The "view" and the "layout" of a scene in a file. Only what differs from the default is written.
QJsonObject viewJson(const ViewSettings& view);
QJsonArray layoutJson(const Scene& scene);

/// The scene has its position and attachments already. Each throws Damage.
void readView(const JsonField& field, Scene& scene);
void readLayout(const JsonField& field, Scene& scene);
/// A text in the notation that may name the scene's attachments.
Position readPosition(const JsonField& field, const Scene& scene);

}  // namespace nimscope::ui
