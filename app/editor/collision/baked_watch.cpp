#include "app/editor/collision/baked_watch.h"

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

BakedWatch::BakedWatch(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), job_(workspace, [this] { return look(); }) {}

DeferredJob::Work BakedWatch::look() {
    plan_ = project::replanBaking(workspace_.library(), workspace_.current().file(), plan_);
    if (plan_.folder.empty()) {
        adopt({});
        return {};
    }
    return [this, plan = plan_](const Progress& progress) {
        QStringList stale;
        for (const std::filesystem::path& file : freshness_.staleFilesOf(plan, progress))
            stale << pathToQt(file.lexically_relative(plan.folder));
        return [this, stale] { adopt(stale); };
    };
}

void BakedWatch::adopt(const QStringList& staleFiles) {
    if (std::exchange(staleFiles_, staleFiles) != staleFiles) Q_EMIT changed();
}

}  // namespace b2scene::editor
