#pragma once

#include "ui/cache/table_folder.h"
#include "ui/document/workspace.h"
#include "ui/wording/language.h"

#include <QMainWindow>

namespace nimscope::ui {

class Clipboard;
class DeckFiles;
class BruteForce;
class Panels;
class SourceFiles;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Look { Light, Dark, HighContrast };
    static constexpr QKeyCombination paletteKeys = Qt::CTRL | Qt::Key_K;

    /// With no `tablesPath`, no table outlives the window.
    explicit MainWindow(Scene first, const QString& tablesPath = {});
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Panels& panels() const { return *panels_; }
    Clipboard& clipboard() const { return *clipboard_; }
    SourceFiles& sources() const { return *sources_; }
    BruteForce& bruteForce() const { return *bruteForce_; }
    DeckFiles& files() const { return *files_; }

    Look look() const { return look_; }
    void setLook(Look look);
    void setLanguage(wording::Language language);

    void showKeptTables();
    /// `page` is the path of a page within the manual. With none, the manual stays where it was.
    void showManual(const QString& page = {});
    void showPalette();
    void showNote(const QString& title, const QString& text, Qt::TextFormat format = Qt::RichText);
    /// A deck, a script, or else anything that can be pasted.
    void openFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPanels();
    void dropPanels();

    std::shared_ptr<TableFolder> tableFolder_;
    Workspace workspace_;
    std::unique_ptr<Clipboard> clipboard_;
    std::unique_ptr<SourceFiles> sources_;
    std::unique_ptr<BruteForce> bruteForce_;
    std::unique_ptr<DeckFiles> files_;
    Panels* panels_ = nullptr;
    Look look_ = Look::Light;
};

/// Sets the style, font and names that the window expects of the application.
void prepareApplication();

}  // namespace nimscope::ui
