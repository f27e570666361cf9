#pragma once

#include <QElapsedTimer>
#include <QPointer>

#include "app/editor/play/play_tool.h"
#include "render/play/hud.h"

namespace b2scene::editor {

/// Puts the run in the viewport in place of the document: its picture, overlays and text, its tool, and a camera that
/// follows.
class PlayView : public QObject {
    Q_OBJECT

public:
    PlayView(Workbench& bench, Player& player);

    PlayTool& tool() { return tool_; }
    void show(bool render::Overlays::*overlay, bool shown);
    void setFollowing(bool following) { following_ = following; }
    /// Brings the selected bodies into view where they are now, or else the whole scene.
    void frameSelection();

    /// There is a run.
    render::Hud hud() const;

private:
    void takeOverOrLeave();
    void applyOverlays();
    void paintOverlays(render::Canvas& canvas) const;
    void measureFrame();
    std::optional<BodyId> followedBody() const;
    void follow();

    Workbench& bench_;
    Player& player_;
    PlayTool tool_;
    render::Overlays overlays_;
    bool following_ = true;
    double followedUntil_ = 0;                     // s of simulated time
    std::optional<render::Camera> editingCamera_;  // to return to, once following has moved away from it
    QPointer<Document> document_;
    QElapsedTimer sinceFrame_;
    Seconds frameTime_{};
};

}  // namespace b2scene::editor
