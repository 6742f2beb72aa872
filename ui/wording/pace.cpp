#include "ui/wording/pace.h"

#include "ui/wording/numbers.h"

#include <QCoreApplication>

#include <cmath>

namespace nimscope::wording {

QString Pace::words(Progress progress) {
    const auto now = Budget::Clock::now();
    if (!samples_.empty() &&
        (samples_.back().second.total != progress.total || samples_.back().second.done > progress.done))
        samples_.clear();
    while (samples_.size() > 1 && now - samples_.front().first > std::chrono::seconds(3))
        samples_.pop_front();
    samples_.emplace_back(now, progress);
    const double seconds = std::chrono::duration<double>(now - samples_.front().first).count();
    const double rate = static_cast<double>(progress.done - samples_.front().second.done) / seconds;
    if (seconds < 0.2 || rate < 1) return {};
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(rate)) - 1));
    const double left = std::ceil(static_cast<double>(progress.total - progress.done) / rate);
    return (left < 120 ? QCoreApplication::translate("Pace", " · %1 a second · about %2 s left")
                       : QCoreApplication::translate("Pace", " · %1 a second · about %2 min left"))
        .arg(count(std::llround(std::round(rate / unit) * unit)),
             count(std::llround(left < 120 ? left : left / 60)));
}

}  // namespace nimscope::wording
