#include "ui/window/main_window.h"

#include "ui/files/deck_files.h"
#include "ui/manual/manual_window.h"
#include "ui/shell/clipboard.h"
#include "ui/shell/patterns/brute_force.h"
#include "ui/shell/source_files.h"
#include "ui/window/commands.h"
#include "ui/window/menus.h"
#include "ui/window/panels.h"
#include "ui/window/storage_dialog.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QProxyStyle>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

/// A click on a slider's groove goes there, as on a map.
class DirectStyle final : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle(u"Fusion"_s) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

}  // namespace

void prepareApplication() {
    QApplication::setOrganizationName(u"Nimscope"_s);
    QApplication::setApplicationName(u"nimscope"_s);
    QApplication::setApplicationVersion(QStringLiteral(NIMSCOPE_VERSION));
    QApplication::setDesktopFileName(u"nimscope"_s);
    // A self-contained package brings the fonts, and its qt.conf says where they are.
    for (const QFileInfo& font :
         QDir(QLibraryInfo::path(QLibraryInfo::DataPath) + u"/fonts"_s, u"*.otf *.ttf *.ttc"_s)
             .entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    QApplication::setStyle(new DirectStyle);
    QApplication::setFont(Theme().font(14));
}

MainWindow::MainWindow(Scene first, const QString& tablesPath)
    : tableFolder_(tablesPath.isEmpty()
                       ? nullptr
                       : std::make_shared<TableFolder>(tablesPath, StorageDialog::chosenBytes())),
      workspace_(std::move(first), tableFolder_),
      clipboard_(std::make_unique<Clipboard>(workspace_)),
      sources_(std::make_unique<SourceFiles>(workspace_, *this)),
      bruteForce_(std::make_unique<BruteForce>(workspace_, *this)),
      files_(std::make_unique<DeckFiles>(workspace_, *this)) {
    const QSettings settings;
    setWindowIcon(QIcon(u":/icon.png"_s));
    setAcceptDrops(true);
    setLook(static_cast<Look>(std::clamp(settings.value(u"look"_s).toInt(), 0, 2)));
    buildPanels();
    setMinimumSize(1000, 600);
    if (!restoreGeometry(settings.value(u"geometry"_s).toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

// The panels go first: their workers use the workspace until they have stopped.
MainWindow::~MainWindow() { dropPanels(); }

void MainWindow::buildPanels() {
    setCentralWidget(panels_ = new Panels(*this, workspace_, *clipboard_));
    setMenuBar(new Menus(*this));
    connect(&panels_->presenter, &Presenter::presentingChanged, this, [this](bool presenting) {
        for (QWidget* panel : QList<QWidget*>{menuBar(), panels_->sidebar, panels_->inspector})
            panel->setVisible(!presenting);
    });
    connect(&panels_->presenter, &Presenter::contrastToggled, this,
            [this] { setLook(look_ == Look::HighContrast ? Look::Light : Look::HighContrast); });
    panels_->stage->view().setFocus();
}

void MainWindow::dropPanels() {
    workspace_.activity().stop();
    delete menuWidget();
    delete findChild<ManualWindow*>();
    delete takeCentralWidget();
}

void MainWindow::setLanguage(wording::Language language) {
    const int viewStep = panels_->stage->view().step();
    const auto place = panels_->presenter.place();
    const auto* manual = findChild<ManualWindow*>();
    const QString page = manual && manual->isVisible() ? manual->path() : QString();
    clipboard_->importer().finish();
    panels_->presenter.stop();
    dropPanels();
    wording::setLanguage(language);
    buildPanels();
    workspace_.activity().resume();
    panels_->stage->view().setStep(viewStep);
    if (place) panels_->presenter.startAt(*place);
    if (!page.isEmpty()) showManual(page);
}

void MainWindow::setLook(Look look) {
    if (std::exchange(look_, look) != look) QSettings().setValue(u"look"_s, static_cast<int>(look));
    Theme theme =
        std::array{Theme::light, Theme::dark, Theme::highContrast}[static_cast<std::size_t>(look)]();
    theme.magnification = workspace_.theme().magnification;
    theme.leastType = workspace_.theme().leastType;
    theme.tickType = workspace_.theme().tickType;
    QApplication::setPalette(theme.palette());
    qApp->setStyleSheet(theme.styleSheet());
    workspace_.setTheme(theme);
}

void MainWindow::showKeptTables() {
    if (tableFolder_) (new StorageDialog(tableFolder_, workspace_.tables().bytes(), this))->open();
}

void MainWindow::showManual(const QString& page) {
    auto* manual = findChild<ManualWindow*>();
    if (!manual) {
        manual = new ManualWindow(workspace_, this);
        new QShortcut(paletteKeys, manual, this, &MainWindow::showPalette);
    }
    if (!page.isEmpty()) manual->open(page);
    manual->showNormal();
    manual->raise();
    manual->activateWindow();
}

void MainWindow::showPalette() {
    raise();
    activateWindow();
    new CommandPalette(commandsOf(*this), *this);
}

void MainWindow::showNote(const QString& title, const QString& text, Qt::TextFormat format) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, this);
    box->setTextFormat(format);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

void MainWindow::openFile(const QString& path) {
    if (path.endsWith(u".nimscope", Qt::CaseInsensitive))
        files_->open(path);
    else if (path.endsWith(u".lua", Qt::CaseInsensitive))
        sources_->openScript(path);
    else
        clipboard_->importer().readFile(path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    panels_->presenter.stop();
    if (workspace_.document().isModified()) {
        event->ignore();
        return files_->afterAsking([this] {
            files_->close();
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    files_->close();
    QSettings().setValue(u"geometry"_s, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QUrl first = event->mimeData()->urls().value(0); first.isLocalFile())
        openFile(first.toLocalFile());
    else
        clipboard_->importer().read(event->mimeData()->text());
}

}  // namespace nimscope::ui
