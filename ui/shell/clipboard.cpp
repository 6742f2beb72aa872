#include "ui/shell/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/import/edge_list.h"
#include "core/notation/catalogue.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "core/notation/scanner.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"
#include "ui/wording/problems.h"

namespace nimscope::ui {
namespace {

struct Pasted {
    Position position;
    QString note;
};

QString howRead(const EdgeList& list, const Part& part) {
    const QString edges = wording::shortPart(part);
    switch (list.reading) {
    case EdgeList::Reading::EdgesOnly: return Clipboard::tr("Pasted %1.").arg(edges);
    case EdgeList::Reading::VertexCount:
        return Clipboard::tr("Pasted %1, reading the first line as the number of vertices.").arg(edges);
    case EdgeList::Reading::EdgeCount:
        return Clipboard::tr("Pasted %1, reading the first line as the number of edges.").arg(edges);
    case EdgeList::Reading::VertexAndEdgeCounts:
        return Clipboard::tr("Pasted %1, reading the first line as the numbers of vertices and edges.")
            .arg(edges);
    case EdgeList::Reading::Cases: break;
    }
    return Clipboard::tr("Pasted %1: case 1 of %2.").arg(edges, wording::count(list.graphs.size()));
}

Pasted readPasted(const std::string& text, const Scene& scene) {
    try {
        return {scene.parse(text), {}};
    } catch (const InputError& error) {
        // Text that does not start with a game is no position gone wrong.
        const bool named = error.fault == Fault::UnknownRule || error.fault == Fault::MisspelledRule;
        const bool startsWrong =
            (named || error.fault == Fault::ExpectedRule) && text.find('+') >= error.span.begin;
        if (!startsWrong || (named && text.find('\n') >= text.size() - 1)) throw;
    }
    EdgeList list = readEdgeList(text);
    const Part part = GraphPart(std::move(list.graphs[0]));
    return {{{{makeRule({"graph"}), {part}}}},
            list.skippedHeader
                ? Clipboard::tr("%1 The words above them were read as a header.").arg(howRead(list, part))
                : howRead(list, part)};
}

}  // namespace

Clipboard::Clipboard(Workspace& workspace)
    : workspace_(workspace), reader_(workspace.activity()), printer_(workspace.activity()) {
    connect(&workspace, &Workspace::pasteRequested, this, &Clipboard::paste);
    connect(&workspace, &Workspace::sceneChanged, &reader_, &Worker::cancel);
}

void Clipboard::copy() {
    printer_.start([this, position = workspace_.scene().position](Job& job) {
        job.deliver([this, text = QString::fromStdString(printPosition(*position))] {
            QGuiApplication::clipboard()->setText(text);
            workspace_.notify(
                tr("Copied the whole position: %1 characters.").arg(wording::count(text.size())));
        });
    });
    workspace_.activity().settle();
}

void Clipboard::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty())
        workspace_.notify(tr("The clipboard holds no text. Copy a position or an edge list first."),
                          Workspace::Tone::Problem);
    else
        read(text);
}

void Clipboard::read(const QString& text) {
    reader_.start([this, text, scene = workspace_.scene()](Job& job) {
        const std::string bytes = text.toStdString();
        try {
            Pasted pasted = readPasted(bytes, scene);
            Scene next = Scene::of(std::move(pasted.position));
            next.view = scene.view;
            if (next.view.picture == Picture::Atlas) next.view.picture.reset();
            job.deliver([this, next, note = pasted.note] {
                workspace_.open(next, tr("Paste"));
                if (!note.isEmpty()) workspace_.notify(note);
            });
        } catch (const InputError& error) {
            const QString near =
                QString::fromStdString(shortened(std::string_view(bytes).substr(error.span.begin, 60)))
                    .section(u'\n', 0, 0)
                    .trimmed();
            job.deliver(
                [this, message = tr("Nothing was pasted. At %1, “%2”: %3")
                                     .arg(wording::place(error, bytes), near, wording::fault(error))] {
                    workspace_.notify(message, Workspace::Tone::Problem);
                });
        }
    });
}

}  // namespace nimscope::ui
