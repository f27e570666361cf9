#pragma once

#include "app/editor/workbench/deferred_job.h"
#include "model/project/baked_freshness.h"

namespace b2scene::editor {

/// Finds the current project's stale baked levels, on another thread, once the user pauses.
class BakedWatch : public QObject {
    Q_OBJECT

public:
    BakedWatch(Workspace& workspace, QObject* parent);

    /// By their paths from the folder of baked levels.
    const QStringList& staleFiles() const { return staleFiles_; }

    /// For when the files may have changed.
    void lookSoon() { job_.startOver(); }

Q_SIGNALS:
    void changed();

private:
    DeferredJob::Work look();
    void adopt(const QStringList& staleFiles);

    Workspace& workspace_;
    project::BakePlan plan_;
    project::BakedFreshness freshness_;  // the other thread's
    QStringList staleFiles_;
    DeferredJob job_;
};

}  // namespace b2scene::editor
