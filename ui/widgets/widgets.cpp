#include "ui/widgets/widgets.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMessageBox>
#include <QStyle>

namespace nimscope::ui {

namespace {

/// A QLabel that wraps lays its text out again for each question of each layout, which took half of a frame.
class WrappingLabel final : public QLabel {
public:
    int heightForWidth(int width) const override {
        if (const Look now{text(), font(), contentsMargins()};
            std::exchange(look_, now) != now || heights_.size() > 8)
            heights_.clear();
        if (!heights_.contains(width)) heights_[width] = QLabel::heightForWidth(width);
        return heights_[width];
    }

    QSize sizeHint() const override {
        constexpr int usualLetters = 44;
        const int usual =
            std::min<int>(usualLetters, static_cast<int>(text().size()) + 1) * fontMetrics().height() / 2;
        return {usual, heightForWidth(testAttribute(Qt::WA_Resized) ? width() : usual)};
    }

    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

private:
    using Look = std::tuple<QString, QFont, QMargins>;

    mutable Look look_;
    mutable QHash<int, int> heights_;
};

QLabel* dressed(QLabel* label, const char* tone, double size, QFont::Weight weight) {
    label->setTextFormat(Qt::PlainText);
    label->setFont(Theme().font(size, weight));
    setTone(label, tone);
    return label;
}

}  // namespace

void setTone(QWidget* widget, const char* tone) {
    const QString name = QString::fromLatin1(tone);
    if (widget->property("tone").toString() == name) return;
    widget->setProperty("tone", name);
    if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* makeLabel(const QString& text, const char* tone, double size, QFont::Weight weight) {
    QLabel* label = dressed(new QLabel, tone, size, weight);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const char* tone, double size, QFont::Weight weight) {
    QLabel* label = dressed(new WrappingLabel, tone, size, weight);
    label->setWordWrap(true);
    label->setMinimumWidth(1);  // a long number must not widen its panel
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);  // a click leaves the keyboard with the picture
    return button;
}

QPushButton* makeToggle(const QString& name, const QString& text, const QString& tip) {
    QPushButton* button = makeButton(name, text, tip);
    button->setCheckable(true);
    return button;
}

QWidget* makeRow(const QList<QWidget*>& widgets, int spacing) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return row;
}

namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filter,
                            std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent->window(), title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(760, 460);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    return dialog;
}

void askBeforeReplacing(QWidget* parent, const QString& title, const QString& path,
                        const std::function<void()>& write) {
    if (!QFileInfo::exists(path)) return write();
    auto* box = new QMessageBox(
        QMessageBox::Warning, title,
        QCoreApplication::translate("Widgets", "%1 already exists. Do you want to replace it?")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, write);
    box->open();
}

}  // namespace

void askForFile(QWidget* parent, const QString& title, const QString& filter,
                std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter, std::move(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                    std::function<void(const QString&)> chosen) {
    const QString suffix = filter.section(QStringLiteral("*."), 1, 1).section(u')', 0, 0);
    // Qt adds the suffix only to a name with no dot, which leaves out "octal 0.6".
    QFileDialog* dialog =
        makeFileDialog(parent, title, filter, [=, chosen = std::move(chosen)](const QString& path) {
            if (path.endsWith(u'.' + suffix, Qt::CaseInsensitive)) return chosen(path);
            const QString whole = path + u'.' + suffix;
            askBeforeReplacing(parent, title, whole, [=] { chosen(whole); });
        });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(stem + u'.' + suffix);
    dialog->open();
}

}  // namespace nimscope::ui
