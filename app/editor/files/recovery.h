#pragma once

#include <QThreadPool>
#include <QTimer>
#include <map>
#include <set>

#include "app/editor/document/workspace.h"
#include "app/editor/files/recovery_copy.h"

namespace b2scene::editor {

/// Its file was deleted or moved, so even without an edit the scene would be lost with its tab.
bool hasLostItsFile(const Document& document);

/// Keeps a recovery copy of every document that has unsaved changes or has lost its file, and of no other. Another
/// thread writes them.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Workspace& workspace, QObject* parent);

    /// The document was made from this copy, which stays until the document is saved or discarded.
    void adopt(const Document& document, std::shared_ptr<RecoveryCopy> copy);
    /// For when the user has saved or discarded everything. Any other end leaves the copies for the next start.
    void forgetAll();

private:
    void follow(const Document& document);
    void noteChange(const Document& document);
    void forget(const Document* document);
    void copyChanged();
    void retry(const Document* document, const QString& cause);

    Workspace& workspace_;
    std::map<const Document*, std::shared_ptr<RecoveryCopy>> copies_;
    std::set<const Document*> changed_;  // since they were last copied
    QTimer delay_;
    QThreadPool writer_;  // of one thread, so that a removal cannot overtake a write
};

}  // namespace b2scene::editor
