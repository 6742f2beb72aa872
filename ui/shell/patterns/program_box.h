#pragma once

#include "ui/programs/program_trials.h"
#include "ui/shell/inspector/section.h"
#include "ui/shell/patterns/file_watch.h"
#include "ui/shell/patterns/judge_form.h"

namespace nimscope::ui {

/// The form of the judge's input and output, and the test of the user's own solution against the rule.
class ProgramBox : public Section {
    Q_OBJECT

public:
    explicit ProgramBox(Workspace& workspace);

    const JudgeForm& judge() const { return *judge_; }

private:
    void run();
    void follow();
    void scrollToResult();
    void show(const QString& words, const char* tone);

    Workspace& workspace_;
    JudgeForm* judge_;
    QPushButton* choose_;
    QPushButton* again_;
    QLabel* result_;
    QString path_;
    /// What the result is about.
    std::optional<ExampleOrder> tested_;
    FileWatch watch_;
    Worker worker_;
};

}  // namespace nimscope::ui
