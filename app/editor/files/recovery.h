#pragma once

#include <QThreadPool>
#include <QTimer>
#include <map>
#include <set>

#include "app/editor/document/workspace.h"
#include "app/editor/files/recovery_copy.h"

namespace b2scene::editor {

/// Its file was deleted or moved, so even without an edit the scene would be lost with its tab.
bool hasLostItsFile(const project::Document& document);

/// Keeps a recovery copy of every document, open or closed, that has unsaved changes or has lost its file, and of no
/// other. Another thread writes them.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Workspace& workspace, QObject* parent);

    /// The document was made from this copy, which stays until the document is saved or discarded.
    void adopt(const std::shared_ptr<project::Document>& document, std::shared_ptr<RecoveryCopy> copy);
    /// For when the user has saved or discarded everything. Any other end leaves the copies for the next start.
    void forgetAll();

private:
    using File = std::shared_ptr<project::Document>;

    struct Kept {
        std::shared_ptr<RecoveryCopy> copy = std::make_shared<RecoveryCopy>();
        std::optional<project::Revision> revision;  // that it holds
    };

    void followLibrary();
    void remove(const Kept& kept);
    void copyChanged();
    void retry(const std::shared_ptr<RecoveryCopy>& copy, const QString& cause);

    Workspace& workspace_;
    std::map<File, Kept> kept_;
    QTimer delay_;
    QThreadPool writer_;  // of one thread, so that a removal cannot overtake a write
};

}  // namespace b2scene::editor
