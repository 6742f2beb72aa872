#pragma once

#include "core/import/import.h"
#include "ui/document/workspace.h"

namespace nimscope::ui {

/// Brings pasted text and dropped files into the scene, and reads them again as the user changes the reading.
class Importer : public QObject {
    Q_OBJECT

public:
    /// What the user has chosen for the text at hand.
    struct Choices {
        ImportOptions options{};
        /// Empty for the scene's rule if it suits, or else the usual one.
        std::string rule{};
        std::string ground{};
        std::size_t shownCase = 0;
    };

    /// How the text at hand was read.
    struct Result {
        /// Without its cases.
        Import import{};
        std::size_t cases = 0;
        QStringList readings{};
        QString rule{};
        QString ground{};
        QString words{};
        QString otherReadings{};
        bool failed = false;
        /// The first lines, each with what it was taken for.
        QString preview{};
    };

    explicit Importer(Workspace& workspace);

    /// A position in the notation just opens; anything else stays at hand until finish().
    void read(const QString& text, std::optional<ImportKind> kind = std::nullopt);
    void readFile(const QString& path, std::optional<ImportKind> kind = std::nullopt);
    void choose(Choices choices);
    /// Keeps what was read.
    void finish();
    /// Brings back the scene from before.
    void cancel();

    const Choices& choices() const { return choices_; }
    /// Null unless a text is at hand.
    const Result* result() const { return result_ ? &*result_ : nullptr; }

signals:
    void changed();

private:
    struct Source {
        std::string text;
        /// Empty for the clipboard.
        QString path;
        Scene before;
    };

    void begin(std::function<std::string()> load, const QString& path, std::optional<ImportKind> kind);
    void interpret(const std::shared_ptr<const Source>& source, const Choices& choices, Job& job);
    void show(Scene next);

    Workspace& workspace_;
    std::shared_ptr<const Source> source_;
    Choices choices_;
    std::optional<Result> result_;
    std::shared_ptr<const Position> shown_;
    bool showing_ = false;
    Worker worker_;
};

}  // namespace nimscope::ui
