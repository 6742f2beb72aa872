#pragma once

#include <QWidget>

#include "core/notation/catalogue.h"
#include "ui/document/workspace.h"

namespace nimscope::ui {

/// The direct control for one argument of the rule in focus.
class ArgumentControl : public QWidget {
    Q_OBJECT

public:
    /// The control that suits parameter `index` of the rule in focus.
    static ArgumentControl* make(Workspace& workspace, std::size_t index);

    ArgumentControl(Workspace& workspace, std::size_t index) : workspace_(workspace), index_(index) {}
    virtual void showScene() = 0;

protected:
    Workspace& workspace() const { return workspace_; }
    const Parameter& parameter() const { return findEntry(spec().name)->parameters[index_]; }
    QString caption() const;
    template <class Kind>
    const Kind& argument() const {
        return std::get<Kind>(spec().arguments[index_]);
    }
    void choose(Argument argument, const QObject* gesture = nullptr);
    /// Says why a change cannot be made, and shows the argument as it was.
    void refuse(const QString& reason);

private:
    const RuleSpec& spec() const { return workspace_.scene().rule()->spec(); }

    Workspace& workspace_;
    std::size_t index_;
};

}  // namespace nimscope::ui
