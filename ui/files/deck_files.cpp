#include "ui/files/deck_files.h"

#include "ui/document/files.h"
#include "ui/files/course.h"
#include "ui/files/deck_format.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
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
    window_.setWindowTitle(path().isEmpty() ? u"Nimscope[*]"_s
                                            : QFileInfo(path()).fileName() + u"[*] – Nimscope"_s);
    window_.setWindowModified(workspace_.document().isModified());
}

void DeckFiles::setOrigin(const Origin& origin) {
    origin_ = {origin.path.isEmpty() ? origin.path : QFileInfo(origin.path).absoluteFilePath(),
               origin.fingerprint};
    workspace_.setFilePath(path());
    if (recovery_) recovery_->setOrigin(origin_);
    if (QStringList paths = recent(); !path().isEmpty()) {
        paths.removeAll(path());
        QSettings().setValue(u"recent"_s, QStringList{path()} + paths.mid(0, 9));
    }
    showTitle();
}

void DeckFiles::show(Deck deck, const Origin& origin) {
    workspace_.document().load(std::move(deck));
    onDisk_ = std::make_shared<QByteArray>(origin.fingerprint);
    setOrigin(origin);
}

void DeckFiles::read(const QString& path, std::function<Deck(const Budget&)> reader,
                     std::function<void(Deck, QByteArray)> use) {
    reader_.start([this, path, reader = std::move(reader), use = std::move(use)](Job& job) {
        try {
            const QByteArray fingerprint = fingerprintOfFile(path);
            // The user is asked only once there is a sound deck to show.
            job.deliver([this, use, fingerprint, deck = reader(job.budget)] {
                afterAsking([=] { use(deck, fingerprint); });
            });
        } catch (const Damage& damage) {
            job.deliver([this, damage] { workspace_.notify(damage.reason, Workspace::Tone::Problem); });
        }
    });
}

void DeckFiles::open(const QString& path) {
    read(
        path, [=](const Budget& budget) { return readDeckFile(path, budget); },
        [=, this](Deck deck, const QByteArray& fingerprint) {
            // The user may just have saved to this very file, when asked.
            if (QFileInfo(path) == QFileInfo(origin_.path) && fingerprint != fingerprintOfFile(path))
                return open(path);
            show(std::move(deck), {path, fingerprint});
        });
}

void DeckFiles::openLessons(const QStringList& paths) {
    read(
        {}, [=](const Budget& budget) { return readLessons(paths, budget); },
        [this](Deck deck, const QByteArray&) {
            show(std::move(deck), {});
            workspace_.notify(tr("Page Down goes through the lesson, and F5 presents it."));
        });
}

void DeckFiles::startAfresh(const Scene& scene) {
    afterAsking([=, this] { show(Deck::of(scene), {}); });
}

void DeckFiles::save(const std::function<void()>& then) {
    path().isEmpty() ? saveAs(then) : saveTo(path(), then);
}

void DeckFiles::saveAs(const std::function<void()>& then) {
    askWhereToSave(&window_, tr("Save the deck"), tr("Nimscope deck (*.nimscope)"), workspace_.deckStem(),
                   [=, this](const QString& path) { write(path, true, then); });
}

void DeckFiles::saveTo(const QString& path, const std::function<void()>& then) {
    write(path, QFileInfo(path).absoluteFilePath() != origin_.path, then);
}

void DeckFiles::write(const QString& path, bool replacesAny, const std::function<void()>& then) {
    writer_.start([=, this, deck = workspace_.document().toSave(), onDisk = onDisk_](Job& job) {
        const QByteArray bytes = writeDeck(deck);
        const QByteArray fingerprint = fingerprintOf(bytes);
        if (const QByteArray found = replacesAny ? QByteArray() : fingerprintOfFile(path);
            !found.isEmpty() && found != *onDisk && found != fingerprint)
            return job.deliver([=, this] { askToReplace(path, then); });
        const auto problem =
            bytes.size() > limits::textBytes
                ? tr("The deck is too large to save: the limit is %1 MB.").arg(limits::textBytes >> 20)
                : writeFile(path, bytes);
        if (!problem) *onDisk = fingerprint;
        job.deliver([=, this] {
            if (problem)
                return workspace_.notify(tr("%1 Nothing was changed on disk.").arg(*problem),
                                         Workspace::Tone::Problem);
            if (onDisk != onDisk_) return;
            Document& document = workspace_.document();
            document.endGesture();
            document.setModified(!deck.hasSameSlides(document.toSave()));
            setOrigin({path, fingerprint});
            const bool lacksWhatIf =
                document.isWhatIf() && deck.slides.size() == document.deck().slides.size();
            workspace_.notify(
                (lacksWhatIf ? tr("Saved %1, without the what-if. K keeps that.") : tr("Saved %1."))
                    .arg(origin_.path));
            if (then) then();
        });
    });
}

void DeckFiles::askToReplace(const QString& path, const std::function<void()>& then) {
    auto* question = new QMessageBox(
        QMessageBox::NoIcon, u"Nimscope"_s,
        tr("%1 has changed on disk since this window read it. Replacing it would lose those changes.")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Cancel, &window_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* elsewhere = question->addButton(tr("Save as…"), QMessageBox::AcceptRole);
    QPushButton* replace = question->addButton(tr("Replace it"), QMessageBox::DestructiveRole);
    replace->setObjectName(u"replaceFile"_s);
    question->setDefaultButton(elsewhere);
    connect(elsewhere, &QPushButton::clicked, this, [=, this] { saveAs(then); }, Qt::QueuedConnection);
    connect(replace, &QPushButton::clicked, this, [=, this] { write(path, true, then); });
    question->open();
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
    recovery_->setOrigin(origin_);
    connect(recovery_.get(), &Recovery::failed, this, [this](const QString& problem) {
        workspace_.notify(tr("Unsaved work would not outlast a crash, so save it elsewhere. %1").arg(problem),
                          Workspace::Tone::Problem);
    });
}

void DeckFiles::recover() {
    const QString orphan = recovery_->orphan();
    read(
        {}, [=](const Budget& budget) { return readDeckFile(orphan, budget); },
        [=, this](Deck deck, const QByteArray&) {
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
