#include "app/editor/files/recovery.h"

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "model/scene/scene_snapshot.h"

namespace b2scene::editor {
namespace {

constexpr std::chrono::seconds kFromChangeToCopy(3);

}  // namespace

bool hasLostItsFile(const project::Document& document) {
    std::error_code error;
    return document.open() && document.version() && !exists(document.storedPath(), error) &&
           !isExample(document.path());
}

Recovery::Recovery(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(kFromChangeToCopy);
    delay_.callOnTimeout(this, &Recovery::copyChanged);
    connect(&workspace, &Workspace::libraryChanged, this, &Recovery::followLibrary);
    connect(&workspace, &Workspace::fileChanged, this, &Recovery::followLibrary);
}

void Recovery::adopt(const File& document, std::shared_ptr<RecoveryCopy> copy) {
    kept_[document] = {std::move(copy), document->revision()};
}

void Recovery::forgetAll() {
    for (const auto& [file, kept] : std::exchange(kept_, {})) remove(kept);
}

void Recovery::followLibrary() {
    std::map<File, Kept> unwanted = std::exchange(kept_, {});
    for (const File& file : workspace_.library().documents()) {
        if (!file->isModified() && !hasLostItsFile(*file)) continue;
        kept_.insert(unwanted.extract(file));
        // Not restarted, or steady work would never be copied.
        if (kept_[file].revision != file->revision() && !delay_.isActive()) delay_.start();
    }
    for (const auto& [file, kept] : unwanted) remove(kept);
}

void Recovery::remove(const Kept& kept) {
    writer_.start([copy = kept.copy] { copy->remove(); });
}

void Recovery::copyChanged() {
    // On a slow disk, snapshots must not pile up.
    if (writer_.activeThreadCount() > 0) return delay_.start();
    for (auto& [file, kept] : kept_) {
        if (std::exchange(kept.revision, file->revision()) == file->revision()) continue;
        const auto* tab = static_cast<const Document*>(file->open());
        const Provenance provenance{file->path(),
                                    file->baseFolder(),
                                    tab && file->path().empty() ? tab->suggestedName() : titleOf(*file),
                                    file->version(),
                                    !tab,
                                    file->isTied()};
        writer_.start([this, copy = kept.copy, provenance, snapshot = std::make_shared<SceneSnapshot>(file->scene())] {
            try {
                copy->write(provenance, snapshot->restore());
            } catch (const std::exception& error) {
                const QString cause = toQt(error.what());
                QMetaObject::invokeMethod(
                    this, [this, copy, cause] { retry(copy, cause); }, Qt::QueuedConnection);
            }
        });
    }
}

void Recovery::retry(const std::shared_ptr<RecoveryCopy>& copy, const QString& cause) {
    const auto found = std::ranges::find(kept_, copy, [](const auto& entry) { return entry.second.copy; });
    if (found == kept_.end()) return;  // saved or closed meanwhile
    Q_EMIT workspace_.notice(tr("Unsaved work cannot be copied for recovery. %1").arg(cause));
    found->second.revision.reset();
    followLibrary();
}

}  // namespace b2scene::editor
