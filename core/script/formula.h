#pragma once

#include "core/base/function_ref.h"
#include "core/model/move_source.h"
#include "core/model/rule_spec.h"

#include <memory>
#include <string_view>
#include <variant>

namespace nimscope {

class LuaMachine;

/// A value, or whether the position is P.
using Claim = std::variant<Index, bool>;

/// A Lua expression in n, or in a and b. It belongs to one thread.
class Formula {
public:
    using TrueValue = FunctionRef<Index(Spot)>;

    /// `parameters` become names that it may use. Throws OutOfReach.
    Formula(std::string_view text, bool onPairs, const Attached* parameters = nullptr);
    ~Formula();
    Formula(const Formula&) = delete;
    Formula& operator=(const Formula&) = delete;

    /// `g` answers the formula's own calls of g. Throws OutOfReach.
    Claim at(Spot spot, TrueValue g, const Budget& budget);

private:
    struct Calls;
    bool onPairs_;
    const TrueValue* g_ = nullptr;
    std::unique_ptr<LuaMachine> machine_;
};

}  // namespace nimscope
