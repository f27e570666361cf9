#include "app/editor/files/recovery.h"

#include "app/editor/files/scene_snapshot.h"
#include "app/editor/support/examples.h"
#include "app/editor/support/qt_text.h"

namespace b2scene::editor {
namespace {

constexpr std::chrono::seconds kFromChangeToCopy(3);

}  // namespace

bool hasLostItsFile(const Document& document) {
    std::error_code error;
    return document.version && !exists(document.path(), error) && !isExample(document.path());
}

Recovery::Recovery(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(kFromChangeToCopy);
    delay_.callOnTimeout(this, &Recovery::copyChanged);
    for (const auto& document : workspace.documents()) follow(*document);
    connect(&workspace, &Workspace::documentAdded, this, [this](const Document* document) { follow(*document); });
    connect(&workspace, &Workspace::documentClosed, this, &Recovery::forget);
}

void Recovery::adopt(const Document& document, std::shared_ptr<RecoveryCopy> copy) {
    copies_[&document] = std::move(copy);
}

void Recovery::forgetAll() {
    for (const auto& document : workspace_.documents()) forget(document.get());
}

void Recovery::follow(const Document& document) {
    connect(&document, &Document::sceneChanged, this, [this, &document] { noteChange(document); });
    connect(&document, &Document::fileChanged, this, [this, &document] { noteChange(document); });
    noteChange(document);
}

void Recovery::noteChange(const Document& document) {
    if (!document.isModified() && !hasLostItsFile(document)) return forget(&document);
    changed_.insert(&document);
    // Not restarted, or steady work would never be copied.
    if (!delay_.isActive()) delay_.start();
}

void Recovery::forget(const Document* document) {
    changed_.erase(document);
    if (const auto entry = copies_.extract(document)) writer_.start([copy = entry.mapped()] { copy->remove(); });
}

void Recovery::copyChanged() {
    // On a slow disk, snapshots must not pile up.
    if (writer_.activeThreadCount() > 0) return delay_.start();
    for (const Document* document : std::exchange(changed_, {})) {
        std::shared_ptr<RecoveryCopy>& copy = copies_[document];
        if (!copy) copy = std::make_shared<RecoveryCopy>();
        const Provenance provenance{document->path(), document->baseFolder(),
                                    document->path().empty() ? document->suggestedName() : document->title(),
                                    document->version};
        writer_.start(
            [this, document, copy, provenance, snapshot = std::make_shared<SceneSnapshot>(document->scene())] {
                try {
                    copy->write(provenance, snapshot->restore());
                } catch (const std::exception& error) {
                    const QString cause = toQt(error.what());
                    QMetaObject::invokeMethod(
                        this, [this, document, cause] { retry(document, cause); }, Qt::QueuedConnection);
                }
            });
    }
}

void Recovery::retry(const Document* document, const QString& cause) {
    if (!copies_.contains(document)) return;  // saved or closed meanwhile
    Q_EMIT workspace_.notice(tr("Unsaved work cannot be copied for recovery. %1").arg(cause));
    noteChange(*document);
}

}  // namespace b2scene::editor
