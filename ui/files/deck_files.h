#pragma once

#include "ui/document/workspace.h"
#include "ui/files/recovery.h"

#include <QWidget>

namespace nimscope::ui {

/// Opens and saves the deck, and asks before unsaved work is left.
class DeckFiles : public QObject {
    Q_OBJECT

public:
    DeckFiles(Workspace& workspace, QWidget& window);

    /// Empty for work that has no file.
    const QString& path() const { return path_; }
    static QStringList recent();

    void open(const QString& path);
    void openLessons(const QStringList& paths);
    void chooseAndOpen();
    void startAfresh(const Scene& scene);
    /// For a deck that has been read already.
    void show(Deck deck, const QString& path);

    /// `then` is called once the deck is saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveTo(const QString& path, const std::function<void()>& then = {});
    /// Calls `then` at once if nothing is unsaved, and else when the user has saved or discarded it.
    void afterAsking(const std::function<void()>& then);

    /// From now on, unsaved work is copied into `folder`.
    void keepCopiesIn(const QString& folder);
    bool canRecover() const { return recovery_ && !recovery_->orphan().isEmpty(); }
    void recover();
    /// The window is closing with the user's consent.
    void close();

private:
    void read(std::function<Deck(const Budget&)> reader, std::function<void(Deck)> use);
    void setPath(const QString& path);
    void showTitle();

    Workspace& workspace_;
    QWidget& window_;
    QString path_;
    std::unique_ptr<Recovery> recovery_;
    Worker reader_;
    Worker writer_;
};

}  // namespace nimscope::ui
