#pragma once

#include "app/editor/collision/baked_watch.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// The Export commands, and the state of the exports that the current matrix remembers.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(Workbench& bench);

    /// Opens the dialog, on a remembered export or on a new one.
    void askToExport(std::optional<std::size_t> remembered);
    /// With none remembered, it asks.
    void exportAll();

    /// The remembered files that no longer match the matrix.
    const QStringList& staleFiles() const { return staleFiles_; }
    /// The same of the baked levels, a moment later.
    const QStringList& staleLevels() const { return bakedWatch_->staleFiles(); }

Q_SIGNALS:
    void changed();

private:
    struct Outcome {
        QStringList written;
        QStringList removed;
        QStringList failures;
    };

    void askToBake();
    void bakeLevels(Outcome& outcome);
    bool bakeLevel(const project::BakeJob& job);
    void compare();

    Workbench& bench_;
    BakedWatch* bakedWatch_;
    QStringList staleFiles_;
};

}  // namespace b2scene::editor
