#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/editor/workbench/workbench.h"
#include "model/play/path_preview.h"

namespace b2scene::editor {

/// Shows where the selected bodies will go. A light scene is simulated as it is edited; a heavy one only while the
/// user rests, and a huge one not at all.
class PathPreviewer : public QObject {
    Q_OBJECT

public:
    PathPreviewer(Workbench& bench, Clock clock);

    void setEnabled(bool enabled);
    /// Null until it has begun.
    const PathPreview* preview() const { return preview_ && !outdated_ ? preview_.get() : nullptr; }

private:
    void invalidate();
    void schedule();
    void work();
    void begin();
    bool isHeavy() const;

    Workbench& bench_;
    Clock clock_;
    bool enabled_ = true;
    std::unique_ptr<PathPreview> preview_;
    bool outdated_ = false;   // destroying a large world takes time too, so that waits for the next slice
    Seconds longestSlice_{};  // of the present or the last preview
    QTimer timer_;
    QElapsedTimer sinceShown_;
};

}  // namespace b2scene::editor
