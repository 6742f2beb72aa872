#pragma once

#include <QCoreApplication>

namespace nimscope::ui {

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

/// Ends the program with a message on standard error.
struct Refusal {
    QString message;
    int status = 2;
};

}  // namespace nimscope::ui
