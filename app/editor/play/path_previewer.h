#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/editor/workbench/workbench.h"
#include "model/play/jump_preview.h"
#include "model/play/path_preview.h"

namespace b2scene::editor {

/// Shows where the selected bodies will go, and how far one that has controls can jump. A light scene is simulated as
/// it is edited; a heavy one only while the user rests, and a huge one not at all.
class PathPreviewer : public QObject {
    Q_OBJECT

public:
    PathPreviewer(Workbench& bench, Clock clock);

    void setEnabled(bool enabled);
    void setJumpingFromPointer(bool on);
    /// Keeps to the present bodies, and to the place of their jumps, whatever is selected. Throws edit::Refusal if
    /// there are none.
    void pin();
    void unpin();

    /// Each is null until it has begun.
    const PathPreview* preview() const { return outdated_ ? nullptr : preview_.get(); }
    const JumpPreview* jumps() const { return outdated_ ? nullptr : jumps_.get(); }

Q_SIGNALS:
    /// By going to another tab.
    void unpinned();

private:
    struct Subject {
        std::set<BodyId> bodies;
        std::optional<Vec2> jumpFrom;
    };

    Subject subject() const;
    void followPointer();
    void invalidate();
    void schedule();
    void work();
    /// By one slice. Says whether there is more to show than before.
    bool advance();
    void begin();
    bool isFinished() const { return (!preview_ || preview_->isFinished()) && (!jumps_ || jumps_->isFinished()); }
    bool isHeavy() const;

    Workbench& bench_;
    Clock clock_;
    bool enabled_ = true;
    bool jumpsFromPointer_ = false;
    std::optional<Vec2> pointer_;  // where it last was in the viewport
    std::optional<Subject> pinned_;
    std::unique_ptr<PathPreview> preview_;
    std::unique_ptr<JumpPreview> jumps_;
    bool outdated_ = false;   // destroying a large world takes time too, so that waits for the next slice
    Seconds longestSlice_{};  // of the present or the last preview
    QTimer timer_;
    QElapsedTimer sinceShown_;
};

}  // namespace b2scene::editor
