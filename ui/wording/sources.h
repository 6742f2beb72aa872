#pragma once

#include "core/base/source_fault.h"

#include <QString>

namespace nimscope::wording {

/// The cause of a fault in a script, a formula or a table, with the position but not the line.
QString cause(const SourceFault& fault);

/// The same after its name and line.
QString fault(const SourceFault& fault);

}  // namespace nimscope::wording
