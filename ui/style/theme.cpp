#include "ui/style/theme.h"

#include <cmath>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

Theme Theme::light() {
    return {.isDark = false,
            .scale = 1,
            .canvas = QRgb{0xFFFFFF},
            .panel = QRgb{0xF4F5F7},
            .line = QRgb{0xE0E3E8},
            .ink = QRgb{0x1B1F27},
            .muted = QRgb{0x5B6578},
            .faint = QRgb{0xA3AAB7},
            .selection = QRgb{0xDDE3EE},
            .cold = QRgb{0x0072B2},
            .onCold = QRgb{0xFFFFFF},
            .coldText = QRgb{0x0072B2},
            .option = QRgb{0xE0A526},
            .optionFill = QRgb{0xFBE6BA},
            .winning = QRgb{0xD55E00},
            .edge = QRgb{0x3A8F5C},
            .groundFill = QRgb{0xEDF0E8},
            .proved = QRgb{0x17663A},
            .problem = QRgb{0xC0223B},
            .rival = QRgb{0x7B3FB5},
            .left = QRgb{0x2F4BE0},
            .right = QRgb{0xD81E3F}};
}

Theme Theme::dark() {
    return {.isDark = true,
            .scale = 1,
            .canvas = QRgb{0x14171C},
            .panel = QRgb{0x1C2027},
            .line = QRgb{0x2F353F},
            .ink = QRgb{0xE9ECF1},
            .muted = QRgb{0xA0A9B8},
            .faint = QRgb{0x5F6877},
            .selection = QRgb{0x2E3848},
            .cold = QRgb{0x1487CC},
            .onCold = QRgb{0xFFFFFF},
            .coldText = QRgb{0x5CB6EE},
            .option = QRgb{0xE0A526},
            .optionFill = QRgb{0x57441A},
            .winning = QRgb{0xF27A1A},
            .edge = QRgb{0x55B37B},
            .groundFill = QRgb{0x1D251E},
            .proved = QRgb{0x74D69C},
            .problem = QRgb{0xFF8093},
            .rival = QRgb{0xC49BF0},
            .left = QRgb{0x8196FF},
            .right = QRgb{0xFF667E}};
}

Theme Theme::highContrast() {
    Theme theme = light();
    theme.ink = Qt::black;
    theme.muted = QRgb{0x1B1F27};
    theme.faint = QRgb{0x5B6578};
    theme.line = QRgb{0x9AA1AE};
    theme.panel = QRgb{0xECEEF2};
    theme.selection = QRgb{0xC5CDDB};
    theme.cold = theme.coldText = QRgb{0x004C8C};
    theme.option = QRgb{0xA86F00};
    theme.optionFill = QRgb{0xFFD166};
    theme.winning = QRgb{0xC23B00};
    theme.edge = QRgb{0x0B5D2E};
    return theme;
}

QFont Theme::font(double size, QFont::Weight weight) const {
    // A Simplified Chinese family is named outright: plain fallback would pick Japanese forms.
    static const QStringList families{u"Inter"_s,
                                      u"Segoe UI"_s,
                                      u"Helvetica Neue"_s,
                                      u"Noto Sans CJK SC"_s,
                                      u"Microsoft YaHei UI"_s,
                                      u"PingFang SC"_s,
                                      u"DejaVu Sans"_s};
    QFont result(families);
    result.setPixelSize(std::max(1, qRound(px(std::max(size, leastType)))));
    result.setWeight(weight);
    result.setHintingPreference(QFont::PreferVerticalHinting);
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    return result;
}

QFont Theme::mono(double size, QFont::Weight weight) const {
    QFont result = font(size, weight);
    result.setFamilies({u"DejaVu Sans Mono"_s, u"Menlo"_s, u"Consolas"_s, u"Noto Sans CJK SC"_s});
    result.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    return result;
}

QColor Theme::textOn(const QColor& background) {
    return qGray(background.rgb()) > 140 ? QColor(0x1B1F27) : QColor(Qt::white);
}

QPalette Theme::palette() const {
    QPalette result(ink, panel, canvas, line, line, ink, ink, canvas, panel);
    result.setColor(QPalette::PlaceholderText, muted);
    result.setColor(QPalette::Highlight, blend(selection, muted, 0.25));
    result.setColor(QPalette::HighlightedText, ink);
    result.setColor(QPalette::ToolTipBase, canvas);
    result.setColor(QPalette::ToolTipText, ink);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        result.setColor(QPalette::Disabled, role, faint);
    return result;
}

QString Theme::styleSheet() const {
    QString sheet =
        uR"(
        #stage, #statusLine, #captionBar { background: $canvas; }
        #statusLine { border-top: 1px solid $line; }
        #sidebar, #importPanel { background: $panel; border-right: 1px solid $line; }
        #inspector { background: $panel; border: none; border-left: 1px solid $line; }
        #rule { background: $line; }
        #palette { background: $panel; border: 2px solid $muted; }
        #page { background: $canvas; color: $ink; border: none; border-left: 1px solid $line; }
        QSplitter::handle { background: $line; }
        QMenuBar { background: $panel; color: $ink; border-bottom: 1px solid $line; }
        QMenuBar::item { padding: 4px 10px; background: transparent; }
        QMenuBar::item:selected, QMenu::item:selected { background: $selection; }
        QMenu { background: $canvas; color: $ink; border: 1px solid $faint; padding: 4px; }
        QMenu::item { padding: 5px 20px 5px 14px; border-radius: 4px; }
        QMenu::item:disabled { color: $faint; }
        QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
        QToolTip { background: $canvas; color: $ink; border: 1px solid $faint; padding: 4px; }
        QLabel { color: $ink; }
        QLabel[tone="muted"] { color: $muted; }
        QLabel[tone="problem"] { color: $problem; }
        QLabel[tone="proved"], QLabel[tone="tag"] { border-radius: 10px; padding: 3px 9px; }
        QLabel[tone="proved"] { color: $proved; background: $mint; }
        QLabel[tone="tag"] { color: $muted; background: $line; }
        QLineEdit { background: $canvas; color: $ink; border: 1px solid $line; border-radius: 7px; padding: 4px 7px; }
        QLineEdit:focus { border-color: $ink; }
        QSpinBox { background: $canvas; color: $ink; min-height: 26px; }
        QLineEdit[tone="problem"] { border-color: $problem; }
        #ruleBar { padding: 7px 10px; border-color: $faint; }
        #ruleBar:focus { border-color: $ink; }
        #ruleBar[tone="problem"] { border-color: $problem; }
        QPushButton { background: $canvas; color: $ink; border: 1px solid $line; border-radius: 14px;
                      padding: 0 12px; min-height: 28px; outline: none; }
        QPushButton:hover { border-color: $faint; }
        QPushButton:checked { background: $ink; color: $canvas; border-color: $ink; }
        QPushButton:focus { border: 2px solid $muted; padding: 0 11px; min-height: 26px; }
        QPushButton:disabled { color: $faint; }
        QPushButton[tone="key"] { border-radius: 6px; padding: 0; }
        QPushButton[tone="link"] { background: transparent; border-color: transparent; color: $coldText; padding: 0 6px; min-height: 22px; border-radius: 6px; }
        QPushButton[tone="link"]:hover, QPushButton[tone="link"]:focus { background: $selection; border-width: 1px; }
        QLabel[tone="code"] { background: $canvas; border: 1px solid $line; border-radius: 6px; padding: 5px; }
        QPlainTextEdit { background: $canvas; color: $ink; border: 1px solid $line; border-radius: 7px; padding: 2px; }
        QPlainTextEdit:focus { border-color: $muted; }
        QTableView { background: $canvas; color: $ink; border: none; outline: none; selection-background-color: $selection; selection-color: $ink; }
        QHeaderView::section { background: $canvas; color: $coldText; border: none; border-bottom: 1px solid $line; padding: 4px 0; }
        QHeaderView::up-arrow, QHeaderView::down-arrow { subcontrol-position: top center; }
        QHeaderView::section:hover { background: $selection; }
        QScrollBar:horizontal { background: transparent; height: 9px; }
        QScrollBar::handle:horizontal { background: $faint; border-radius: 3px; margin: 1px; min-width: 28px; }
        QPushButton::menu-indicator { width: 0; }
        QListView { background: transparent; color: $ink; border: none; outline: none; }
        QListView::item { padding: 4px 8px; border-radius: 6px; border: 1px solid transparent; }
        QListView::item:hover { background: $line; }
        QListView::item:selected { background: $selection; color: $ink; }
        QListView::item:focus { border-color: $muted; }
        QListView::item:disabled { background: transparent; color: $muted; }
        QListView#completions { background: $canvas; border: 1px solid $faint; }
        QListView[tone="box"] { background: $canvas; border: 1px solid $line; border-radius: 7px; padding: 2px; }
        QListView[tone="box"]::item { padding: 1px 6px; }
        QCheckBox { outline: none; }
        QCheckBox::indicator { width: 12px; height: 12px; border: 1px solid $faint; border-radius: 3px; background: $canvas; }
        QCheckBox::indicator:checked { background: $ink; border-color: $ink; }
        QCheckBox::indicator:focus, QCheckBox::indicator:hover { width: 10px; height: 10px; border: 2px solid $muted; }
        QCheckBox::indicator:disabled { border-color: $line; background: $panel; }
        QSlider { min-height: 22px; }
        QSlider::groove:horizontal { height: 4px; background: $line; border-radius: 2px; }
        QSlider::sub-page:horizontal { background: $ink; border-radius: 2px; }
        QSlider::handle:horizontal { width: 12px; margin: -6px 0; border-radius: 8px; background: $canvas; border: 2px solid $ink; }
        QSlider::handle:horizontal:focus { background: $ink; }
        QProgressBar { background: $line; border: none; border-radius: 3px; max-height: 6px; }
        QProgressBar::chunk { background: $ink; border-radius: 3px; }
        QScrollBar:vertical { background: transparent; width: 9px; }
        QScrollBar::handle:vertical { background: $faint; border-radius: 3px; margin: 1px; min-height: 28px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
    )"_s;
    const std::initializer_list<std::pair<QString, QColor>> colors{{u"$canvas"_s, canvas},
                                                                   {u"$panel"_s, panel},
                                                                   {u"$line"_s, line},
                                                                   {u"$ink"_s, ink},
                                                                   {u"$muted"_s, muted},
                                                                   {u"$faint"_s, faint},
                                                                   {u"$selection"_s, selection},
                                                                   {u"$problem"_s, problem},
                                                                   {u"$proved"_s, proved},
                                                                   {u"$coldText"_s, coldText},
                                                                   {u"$mint"_s, blend(panel, edge, 0.2)}};
    for (const auto& [name, color] : colors) sheet.replace(name, color.name());
    return sheet;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int start, int end) { return qRound(std::lerp(start, end, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

}  // namespace nimscope::ui
