#pragma once

#include <QThreadPool>
#include <QTimer>

#include "app/editor/document/workspace.h"
#include "model/project/baked_freshness.h"

namespace b2scene::editor {

/// Finds the current project's stale baked levels, on another thread, once the user pauses.
class BakedWatch : public QObject {
    Q_OBJECT

public:
    BakedWatch(Workspace& workspace, QObject* parent);
    ~BakedWatch() override;

    /// By their paths from the folder of baked levels.
    const QStringList& staleFiles() const { return staleFiles_; }

    /// For when the files may have changed.
    void lookSoon();

Q_SIGNALS:
    void changed();

private:
    void look();
    void adopt(const QStringList& staleFiles);

    Workspace& workspace_;
    project::BakePlan plan_;
    project::BakedFreshness freshness_;  // the other thread's
    QStringList staleFiles_;
    std::shared_ptr<std::atomic<bool>> abandoned_ = std::make_shared<std::atomic<bool>>();
    QTimer pause_;
    QThreadPool looker_;
};

}  // namespace b2scene::editor
