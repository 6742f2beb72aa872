#pragma once

#include <QAbstractButton>

#include "ui/document/workspace.h"

/// The small drawn pieces of the inspector.
namespace nimscope::ui {

/// A widget that a function paints, and that tells screen readers what it shows.
class Figure : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    Figure(const Workspace& workspace, const QString& name);
    void set(int height, const QString& description, Paint paint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& workspace_;
    Paint paint_;
};

void showOutcome(Figure& figure, std::optional<Outcome> outcome);
void showMex(Figure& figure, const MexWindow& window);

struct XorRow {
    QString label;
    Nimber value;
};
/// The rows in binary, over their xor.
void showXor(Figure& figure, const QList<XorRow>& rows);

/// A move, and what it leaves. A click makes it.
class MoveButton : public QAbstractButton {
public:
    explicit MoveButton(const Workspace& workspace);
    void setMove(const QString& action, const QString& result, bool wins = true);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& workspace_;
    QString result_;
    bool twoLines_ = false;
    bool wins_ = true;
};

}  // namespace nimscope::ui
