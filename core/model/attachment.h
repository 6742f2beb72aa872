#pragma once

#include "core/base/big_int.h"
#include "core/base/function_ref.h"
#include "core/base/source_fault.h"
#include "core/model/example_set.h"
#include "core/model/kernels.h"
#include "core/model/reading.h"
#include "core/model/state.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <mutex>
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

/// What a script says of its game, with `game` and by the parameters of its functions.
struct Declaration {
    StateShape state{{FieldKind::Number}, {"n"}};
    /// None unless it has a function `start`.
    std::optional<StateShape> input{};
    bool ends = false;
    bool cycles = false;
    bool scored = false;
    bool partizan = false;

    /// Whether its states are heaps or pairs, and nothing more is declared.
    bool isPlain() const {
        return state.fields.size() <= 2 &&
               std::ranges::count(state.fields, FieldKind::Number) == std::ssize(state.fields) && !input &&
               !ends && !cycles && !scored && !partizan;
    }
    /// Whether it has no sums.
    bool standsAlone() const { return ends || scored || (partizan && cycles); }
    bool operator==(const Declaration&) const = default;
};

/// The first fault that any thread has met.
class NotedFault {
public:
    void note(const SourceFault& fault) {
        std::call_once(once_, [&] { shown_ = &fault_.emplace(fault); });
    }
    /// Null if there is none.
    const SourceFault* get() const { return shown_; }

private:
    std::once_flag once_;
    std::optional<SourceFault> fault_;
    std::atomic<const SourceFault*> shown_ = nullptr;
};

struct ScriptFacts {
    /// The text as Lua runs it, line for line.
    std::string code;
    /// None until its top level has been run.
    std::optional<Declaration> game{};
    /// The global names that it sets.
    std::vector<std::string> ownNames{};
    /// Whether `start` is a function that it defines and never calls; and whether that might return nil.
    bool hasStart = false;
    bool startMayRefuse = false;
    bool prints = false;
    /// Of the first value that `moves` returns; 0 if there is none.
    int returnLine = 0;
    /// Takes what it prints during a search. Any thread may call it.
    void (*printer)(std::string_view) = nullptr;
    /// Whether a move from one of its smallest positions leaves several parts.
    bool splitsEarly = false;
    /// False only where the text shows that a position always gives the same moves.
    bool mayVary = true;
    /// Whether it goes through a table in Lua's own order, which differs from run to run.
    bool unordered = true;
    /// Why it cannot run, if it cannot. It is kept all the same, to be mended.
    std::shared_ptr<const SourceFault> fault{};
    /// Where one position was seen to give different moves. Only a sample of calls can show that, so from
    /// then on every call is refused.
    std::shared_ptr<NotedFault> fickleness = std::make_shared<NotedFault>();
};

struct TableFacts {
    /// Row after row. W and N are 1; L and P are 0.
    std::vector<TableValue> values;
    /// 0 for a list.
    Index columns = 0;
    bool hasLetters = false;
    /// The first index, if the text gives it.
    std::optional<Index> first{};
    /// Runs of lines that are no data but hold a number, and such columns.
    std::vector<RoleChoice> linesLeftOut{};
    std::vector<Index> columnsLeftOut{};
    /// Whether its header suggests that True or 1 is a loss.
    bool isNamedForLosses = false;
    /// Set if each line could be an input and its answer.
    std::shared_ptr<const ExampleSet> examples{};
    /// Whether the lines are bare numbers, which are examples only if the user says so.
    bool areBare = false;
    /// Whether the examples are no list or grid, so that `values` means nothing.
    bool areScattered = false;
    /// What the user chose of how to read it.
    ImportOptions chosen{};
    /// All of how it was read, so that reading it so again guesses nothing.
    ImportOptions settled{};
    /// Why it could not be read, if it could not. It is kept all the same, for the user to settle.
    std::shared_ptr<const SourceFault> fault{};
};

/// A script or a table of the user's, already read, so that naming it in a position runs nothing.
struct Attachment {
    std::string name;
    std::string text;
    std::variant<ScriptFacts, TableFacts> facts;
    std::vector<Setting> settings{};
    /// The file that it was read from, if any, and in what encoding.
    std::string path{};
    std::string encoding{};
    /// Whether the user typed in it, so that there may be no other copy.
    bool isTyped = false;

    const ScriptFacts* script() const { return std::get_if<ScriptFacts>(&facts); }
    const std::shared_ptr<const SourceFault>& fault() const {
        return std::visit([](const auto& some) -> const auto& { return some.fault; }, facts);
    }
    bool isFaulty() const { return fault() != nullptr; }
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
    /// The table's examples, as its settings have them. Null unless it is taken as examples.
    std::shared_ptr<const ExampleSet> examples() const;
    /// Whether it is examples that make no list or grid.
    bool isScattered() const;
    /// The parameters of a script.
    FixedNumbers numbers() const;
    /// Keeps `value` within the setting's range.
    Attached with(std::string_view name, Index value) const;
    /// The same choices, as far as `next` allows them.
    Attached movedTo(AttachmentPtr next) const;
    bool operator==(const Attached& other) const;
};

}  // namespace nimscope
