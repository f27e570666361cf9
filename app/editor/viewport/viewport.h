#pragma once

#include <QOpenGLWidget>
#include <QTimer>
#include <functional>
#include <memory>
#include <vector>

#include "app/editor/document/workspace.h"
#include "app/editor/viewport/tool.h"
#include "model/pointing/snapping.h"
#include "render/scene_view.h"
#include "render/still.h"

namespace b2scene::render {
class GlRenderer;
}

namespace b2scene::editor {

/// Shows the current document, moves its camera, and hands all other input to a tool. It repaints only on a change.
///
/// A scene that takes long to draw is kept as a still, over which the tool is drawn. A pan or a zoom with the mouse
/// moves the still, and the scene is drawn anew once the camera rests.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Paints over the scene. It is part of the still, so call redrawScene() when it would paint something else.
    using Layer = std::function<void(render::Canvas&, const render::SceneView&)>;

    /// `Art` is what the player will see: no grid, no shapes and no layers.
    enum class Showing { Both, Art, Physics };

    /// Takes the place of the document's scene and of the chosen tool, as a run does.
    struct Takeover {
        std::function<render::SceneView(const Bounds& visible)> view;
        Tool* tool = nullptr;
        std::function<void(render::Canvas&)> paintOverTool;
    };

    explicit Viewport(Workspace& workspace);
    ~Viewport() override;

    void addLayer(Layer layer) { layers_.push_back(std::move(layer)); }
    void setTool(Tool& tool);
    /// The chosen tool keeps what can stand of its work, and starts afresh.
    void finishTool();
    void setTakeover(std::optional<Takeover> takeover);
    bool isTakenOver() const { return takeover_.has_value(); }
    Tool& tool() const { return takeover_ ? *takeover_->tool : *tool_; }
    /// The same, whatever has taken over.
    Tool& chosenTool() const { return *tool_; }
    Pointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const;
    /// Unlike update(), which may show the still.
    void redrawScene();
    /// Has the tool's hint and cursor read again, and repaints only if what lies over the scene looks different.
    void refreshTool();
    /// Both of those.
    void refresh();

    render::Camera camera() const;
    void setCamera(const render::Camera& camera);
    void frame(const Bounds& bounds);
    void frameAll();
    /// About the middle of the view.
    void zoom(double factor);
    /// Where the mouse is, if it is over the viewport.
    std::optional<Vec2> mousePosition() const;

    /// Where something pasted goes: to the mouse or an open context menu, or else to the middle.
    Vec2 placeForNew() const;

    /// After changing these, call refresh().
    render::SceneStyle sceneStyle;
    SnapSettings snapping;
    bool showsGrid = true;
    Showing showing = Showing::Both;

    double frameMilliseconds() const { return frameMilliseconds_; }

Q_SIGNALS:
    /// The hint, the mouse position or the zoom.
    void statusChanged();
    void painted();
    void takeoverChanged();
    /// A right click that was no drag.
    void menuRequested(const b2scene::editor::Pointer& pointer);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Pan {
        QPointF start;
        Qt::MouseButton button = Qt::NoButton;
        bool moved = false;
    };

    void send(void (Tool::*handler)(const Pointer&), QPointF screen, Qt::KeyboardModifiers modifiers);
    void followModifierKey(const QKeyEvent& event);
    void moveCameraByMouse(const render::Camera& camera);
    void drawScene();
    void paintView(const render::SceneView& view, const render::SceneStyle& style);
    void paintGrid();
    /// With nothing of the tool, the layers or a takeover.
    void paintBareScene();
    void paintFront();
    render::SceneView currentView(const Bounds& visible) const;

    Workspace& workspace_;
    Tool* tool_ = nullptr;
    std::optional<Takeover> takeover_;
    std::vector<Layer> layers_;
    render::Canvas canvas_;  // the grid, the scene and the layers
    render::Canvas front_;   // the grid's labels and the tool
    std::optional<render::Still> still_;
    bool sceneOutdated_ = true;
    bool hasArtInView_ = false;
    QTimer cameraRest_;
    std::unique_ptr<render::GlRenderer> renderer_;
    std::optional<Pan> pan_;
    bool holdsSpace_ = false;  // so that the left button pans
    QPointF mouse_;
    double frameMilliseconds_ = 0;
};

}  // namespace b2scene::editor
