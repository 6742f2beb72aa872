#include "core/model/attachment.h"

#include <algorithm>

namespace nimscope {

std::optional<Index> Attached::setting(std::string_view name) const {
    if (const auto found = chosen.find(std::string(name)); found != chosen.end()) return found->second;
    const auto declared = std::ranges::find(attachment->settings, name, &Setting::name);
    return declared == attachment->settings.end() ? std::nullopt : std::optional(declared->fallback);
}

Attached Attached::with(std::string_view name, Index value) const {
    Attached next = *this;
    const auto declared = std::ranges::find(attachment->settings, name, &Setting::name);
    if (declared == attachment->settings.end()) return next;
    value = std::clamp(value, declared->least, declared->most);
    if (value == declared->fallback)
        next.chosen.erase(declared->name);
    else
        next.chosen[declared->name] = value;
    return next;
}

Attached Attached::movedTo(AttachmentPtr next) const {
    Attached moved{std::move(next)};
    for (const auto& [name, value] : chosen) moved = moved.with(name, value);
    return moved;
}

bool Attached::operator==(const Attached& other) const {
    return chosen == other.chosen &&
           (attachment == other.attachment ||
            (attachment->name == other.attachment->name && attachment->text == other.attachment->text));
}

}  // namespace nimscope
