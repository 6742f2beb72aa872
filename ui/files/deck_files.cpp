#include "ui/files/deck_files.h"

#include "ui/document/files.h"
#include "ui/files/course.h"
#include "ui/files/deck_format.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

DeckFiles::DeckFiles(Workspace& workspace, QWidget& window)
    : workspace_(workspace), window_(window), reader_(workspace.activity()), writer_(workspace.activity()) {
    connect(&workspace.document(), &Document::modifiedChanged, this, &DeckFiles::showTitle);
    showTitle();
}

QStringList DeckFiles::recent() { return QSettings().value(u"recent"_s).toStringList(); }

void DeckFiles::showTitle() {
    window_.setWindowTitle(path_.isEmpty() ? u"Nimscope[*]"_s
                                           : QFileInfo(path_).fileName() + u"[*] – Nimscope"_s);
    window_.setWindowModified(workspace_.document().isModified());
}

void DeckFiles::setPath(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    workspace_.setHasFile(!path.isEmpty());
    if (recovery_) recovery_->setOrigin(path_);
    if (QStringList paths = recent(); !path.isEmpty()) {
        paths.removeAll(path_);
        QSettings().setValue(u"recent"_s, QStringList{path_} + paths.mid(0, 9));
    }
    showTitle();
}

void DeckFiles::show(Deck deck, const QString& path) {
    workspace_.document().load(std::move(deck));
    setPath(path);
}

void DeckFiles::read(std::function<Deck(const Budget&)> reader, std::function<void(Deck)> use) {
    reader_.start([this, reader = std::move(reader), use = std::move(use)](Job& job) {
        try {
            // The user is asked only once there is a sound deck to show.
            job.deliver([this, use, deck = reader(job.budget)] { afterAsking([=] { use(deck); }); });
        } catch (const Damage& damage) {
            job.deliver([this, damage] { workspace_.notify(damage.reason, Workspace::Tone::Problem); });
        }
    });
}

void DeckFiles::open(const QString& path) {
    read([=](const Budget& budget) { return readDeckFile(path, budget); },
         [=, this](Deck deck) { show(std::move(deck), path); });
}

void DeckFiles::openLessons(const QStringList& paths) {
    read([=](const Budget& budget) { return readLessons(paths, budget); },
         [this](Deck deck) {
             show(std::move(deck), {});
             workspace_.notify(tr("Page Down goes through the lesson, and F5 presents it."));
         });
}

void DeckFiles::chooseAndOpen() {
    askForFile(&window_, FileUse::Open, tr("Open a deck"), tr("Nimscope decks (*.nimscope);;All files (*)"),
               [this](const QString& path) { open(path); });
}

void DeckFiles::startAfresh(const Scene& scene) {
    afterAsking([=, this] { show(Deck::of(scene), {}); });
}

void DeckFiles::save(const std::function<void()>& then) {
    path_.isEmpty() ? saveAs(then) : saveTo(path_, then);
}

void DeckFiles::saveAs(const std::function<void()>& then) {
    askForFile(&window_, FileUse::Save, tr("Save the deck"), tr("Nimscope deck (*.nimscope)"),
               [=, this](const QString& path) { saveTo(path, then); });
}

void DeckFiles::saveTo(const QString& path, const std::function<void()>& then) {
    writer_.start([=, this, deck = workspace_.document().prepared()](Job& job) {
        const QByteArray bytes = writeDeck(deck);
        const auto problem =
            bytes.size() > limits::textBytes
                ? tr("The deck is too large to save: the limit is %1 MB.").arg(limits::textBytes >> 20)
                : writeFile(path, bytes);
        job.deliver([=, this] {
            if (problem)
                return workspace_.notify(tr("%1 Nothing was changed on disk.").arg(*problem),
                                         Workspace::Tone::Problem);
            workspace_.document().endGesture();
            workspace_.document().setModified(!deck.hasSameSlides(workspace_.document().prepared()));
            setPath(path);
            workspace_.notify(tr("Saved %1.").arg(path_));
            if (then) then();
        });
    });
}

void DeckFiles::afterAsking(const std::function<void()>& then) {
    if (!workspace_.document().isModified()) return then();
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, u"Nimscope"_s, tr("There are unsaved changes. Save them first?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [=, this](int answer) {
        if (answer == QMessageBox::Save)
            save(then);
        else if (answer == QMessageBox::Discard)
            then();
    });
    question->open();
}

void DeckFiles::keepCopiesIn(const QString& folder) {
    recovery_ = std::make_unique<Recovery>(workspace_.document(), folder);
}

void DeckFiles::recover() {
    const QString orphan = recovery_->orphan();
    read([=](const Budget& budget) { return readDeckFile(orphan, budget); },
         [=, this](Deck deck) {
             show(std::move(deck), Recovery::originOf(orphan));
             workspace_.document().setModified(true);
             recovery_->adopt(orphan);
             workspace_.notify(
                 tr("This is the work that was unsaved when Nimscope last ended. Save it to keep it."));
         });
}

void DeckFiles::close() {
    workspace_.document().setModified(false);
    if (recovery_) recovery_->discard();
}

}  // namespace nimscope::ui
