#pragma once

#include "core/base/big_int.h"
#include "core/base/function_ref.h"
#include "core/model/kernels.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace nimscope {

/// A number of an attachment that the notation may set, as in `script(NAME, k=3)`.
struct Setting {
    std::string name;
    Index fallback = 0;
    Index least = 0;
    Index most = 0;
    bool operator==(const Setting&) const = default;
};

struct ScriptFacts {
    /// The text as Lua runs it, line for line.
    std::string code;
    int coordinates = 1;
    /// False only where the text shows that no move leaves several parts.
    bool maySplit = true;
};

struct TableFacts {
    /// Row after row. W and N are 1; L and P are 0.
    std::vector<TableValue> values;
    /// 0 for a list.
    Index columns = 0;
    bool hasLetters = false;
    /// Whether each line gave its own index.
    bool isIndexed = false;
};

/// A script or a table of the user's, already read, so that naming it in a position runs nothing.
struct Attachment {
    std::string name;
    std::string text;
    std::variant<ScriptFacts, TableFacts> facts;
    std::vector<Setting> settings{};
    /// The file that it was read from, if any.
    std::string path{};

    const ScriptFacts* script() const { return std::get_if<ScriptFacts>(&facts); }
    const TableFacts* table() const { return std::get_if<TableFacts>(&facts); }
};
using AttachmentPtr = std::shared_ptr<const Attachment>;

enum class AttachmentKind { Script, Table };
/// Finds what a NAME stands for, or returns null. It may throw OutOfReach for a faulty one.
using AttachmentFinder = FunctionRef<AttachmentPtr(const std::string& name, AttachmentKind kind)>;

/// An attachment with its settings, as the argument of a rule.
struct Attached {
    AttachmentPtr attachment;
    /// Those that differ from their fallback.
    std::map<std::string, Index> chosen{};

    /// None if the attachment has no such setting.
    std::optional<Index> setting(std::string_view name) const;
    /// Keeps `value` within the setting's range.
    Attached with(std::string_view name, Index value) const;
    /// The same choices, as far as `next` allows them.
    Attached movedTo(AttachmentPtr next) const;
    bool operator==(const Attached& other) const;
};

}  // namespace nimscope
