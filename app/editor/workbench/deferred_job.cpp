#include "app/editor/workbench/deferred_job.h"

#include "app/editor/workbench/long_work.h"

namespace b2scene::editor {

DeferredJob::DeferredJob(const Workspace& workspace, std::function<Work()> plan) : plan_(std::move(plan)) {
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::IdlePriority);
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300));
    pause_.callOnTimeout(this, &DeferredJob::begin);
    connect(&workspace, &Workspace::libraryChanged, this, &DeferredJob::startOver);
    connect(&workspace, &Workspace::currentChanged, this, &DeferredJob::startOver);
}

DeferredJob::~DeferredJob() {
    *abandoned_ = true;
}

void DeferredJob::startOver() {
    *std::exchange(abandoned_, std::make_shared<std::atomic<bool>>()) = true;
    pause_.start();
}

void DeferredJob::begin() {
    if (isLongWorkRunning()) return pause_.start();
    Work work = plan_();
    if (!work) return;
    worker_.start([this, work = std::move(work), abandoned = abandoned_] {
        try {
            const auto finish = [adopt = work(untilAbandoned(*abandoned)), abandoned] {
                if (!*abandoned) adopt();
            };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        } catch (const Cancelled&) {
            return;
        }
    });
}

}  // namespace b2scene::editor
