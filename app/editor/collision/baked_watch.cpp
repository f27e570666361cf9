#include "app/editor/collision/baked_watch.h"

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"

namespace b2scene::editor {

BakedWatch::BakedWatch(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    looker_.setMaxThreadCount(1);
    looker_.setThreadPriority(QThread::IdlePriority);
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300));
    pause_.callOnTimeout(this, &BakedWatch::look);
    connect(&workspace, &Workspace::libraryChanged, this, &BakedWatch::lookSoon);
    connect(&workspace, &Workspace::currentChanged, this, &BakedWatch::lookSoon);
}

BakedWatch::~BakedWatch() {
    *abandoned_ = true;
}

void BakedWatch::lookSoon() {
    *std::exchange(abandoned_, std::make_shared<std::atomic<bool>>()) = true;
    pause_.start();
}

void BakedWatch::look() {
    if (isLongWorkRunning()) return pause_.start();
    plan_ = project::replanBaking(workspace_.library(), workspace_.current().file(), plan_);
    if (plan_.folder.empty()) return adopt({});
    looker_.start([this, plan = plan_, abandoned = abandoned_] {
        const Progress progress([&abandoned](double /*share*/) {
            if (*abandoned) throw Cancelled();
        });
        QStringList stale;
        try {
            for (const std::filesystem::path& file : freshness_.staleFilesOf(plan, progress))
                stale << pathToQt(file.lexically_relative(plan.folder));
        } catch (const Cancelled&) {
            return;
        }
        const auto finish = [this, stale, abandoned] {
            if (!*abandoned) adopt(stale);
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void BakedWatch::adopt(const QStringList& staleFiles) {
    if (std::exchange(staleFiles_, staleFiles) != staleFiles) Q_EMIT changed();
}

}  // namespace b2scene::editor
