#pragma once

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

Q_SIGNALS:
    void changed();

private:
    void askToBake();
    void bakeLevels(QStringList& written, QStringList& failures);
    void compare();

    Workbench& bench_;
    QStringList staleFiles_;
};

}  // namespace b2scene::editor
