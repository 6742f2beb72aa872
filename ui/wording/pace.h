#pragma once

#include "core/base/budget.h"

#include <QString>

#include <deque>

namespace nimscope::wording {

/// The rate of some work over its last few seconds, and the time that it would take to finish at that rate.
class Pace {
public:
    /// Notes `progress`. The words start with a separator, and are empty until there is a rate.
    QString words(Progress progress);

private:
    std::deque<std::pair<Budget::Clock::time_point, Progress>> samples_;
};

}  // namespace nimscope::wording
