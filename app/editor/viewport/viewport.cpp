#include "app/editor/viewport/viewport.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <map>

#include "render/gl_renderer.h"
#include "render/grid_painter.h"
#include "render/scene_painter.h"

namespace b2scene::editor {
namespace {

constexpr double kReachPixels = 6;
constexpr double kSymbolPixels = 64;  // how far a joint's symbol may reach beyond its anchors
constexpr double kZoomPerNotch = 1.2;
constexpr std::size_t kFewestQuadsOfStill = 20'000;  // without a GPU, these take about 40 ms
constexpr std::chrono::milliseconds kCameraRest(200);

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

}  // namespace

Viewport::Viewport(Workspace& workspace) : workspace_(workspace) {
    setObjectName("viewport");
    setAccessibleName(tr("Scene"));
    setFormat(render::requiredFormat());
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace, &Workspace::updated, this, &Viewport::refresh);
    cameraRest_.setSingleShot(true);
    cameraRest_.callOnTimeout(this, &Viewport::redrawScene);
}

Viewport::~Viewport() {
    makeCurrent();
    renderer_.reset();
}

void Viewport::setTool(Tool& tool) {
    if (tool_ && tool_ != &tool) tool_->leave();
    tool_ = &tool;
    if (!takeover_ && underMouse()) tool.move(pointerAt(mouse_, {}));
    refresh();
}

void Viewport::finishTool() {
    tool_->leave();
    refreshTool();
}

void Viewport::setTakeover(std::optional<Takeover> takeover) {
    if (takeover_) {
        tool().cancel();
    } else {
        tool().interrupt();
    }
    takeover_ = std::move(takeover);
    refresh();
    Q_EMIT takeoverChanged();
}

void Viewport::redrawScene() {
    sceneOutdated_ = true;
    cameraRest_.stop();
    update();
}

void Viewport::refreshTool() {
    const Qt::CursorShape resting = holdsSpace_ ? Qt::OpenHandCursor : tool().cursor();
    setCursor(pan_ && pan_->moved ? Qt::ClosedHandCursor : resting);
    if (!sceneOutdated_) {
        const render::Batch shown = front_.batch();
        paintFront();
        if (front_.batch() != shown) update();
    }
    Q_EMIT statusChanged();
}

void Viewport::refresh() {
    redrawScene();
    refreshTool();
}

render::Camera Viewport::camera() const {
    const Document& document = workspace_.current();
    render::Camera camera = document.camera.value_or(render::Camera());
    camera.size = size();
    if (!document.camera) camera.frame(document.index().boundsOf(document.scene(), SceneRef{}));
    return camera;
}

void Viewport::setCamera(const render::Camera& camera) {
    workspace_.current().camera = camera;
    refresh();
}

void Viewport::frame(const Bounds& bounds) {
    render::Camera framed = camera();
    framed.frame(bounds);
    setCamera(framed);
}

void Viewport::frameAll() {
    frame(workspace_.current().index().boundsOf(workspace_.current().scene(), SceneRef{}));
}

void Viewport::zoom(double factor) {
    render::Camera zoomed = camera();
    zoomed.zoom(factor, QRectF(rect()).center());
    setCamera(zoomed);
}

std::optional<Vec2> Viewport::mousePosition() const {
    return underMouse() ? std::optional(camera().toWorld(mouse_)) : std::nullopt;
}

Vec2 Viewport::placeForNew() const {
    const bool pointedAt = underMouse() || rect().contains(mapFromGlobal(QCursor::pos()));
    return pointedAt ? camera().toWorld(mouse_) : camera().center;
}

void Viewport::initializeGL() {
    renderer_ = std::make_unique<render::GlRenderer>();
}

void Viewport::paintGL() {
    // A banner that comes or goes resizes the viewport, which Qt then paints at once.
    if (workspace_.isAnnouncing()) return paintBareScene();
    QElapsedTimer timer;
    timer.start();
    Document& document = workspace_.current();
    document.camera = camera();  // a scene is framed once, at the size at which it is first seen
    if (std::exchange(sceneOutdated_, false)) still_.reset();
    drawScene();
    paintFront();
    renderer_->drawOver(front_.batch());
    frameMilliseconds_ = millisecondsOf(timer);
    Q_EMIT painted();
}

bool Viewport::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !tool().wantsKey(static_cast<QKeyEvent&>(*event))) return QOpenGLWidget::event(event);
    // Handled here and not in keyPressEvent, which never sees Tab.
    if (event->type() == QEvent::KeyPress) {
        tool().keyPress(static_cast<QKeyEvent&>(*event));
        refreshTool();
    }
    event->accept();
    return true;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (event->button() == Qt::LeftButton && !holdsSpace_) {
        send(&Tool::press, mouse_, event->modifiers());
    } else {
        pan_ = Pan{mouse_, event->button()};
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || holdsSpace_) return mousePressEvent(event);
    send(&Tool::doubleClick, event->position(), event->modifiers());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    constexpr double kSlack = 3;  // pixels that a click may wander
    if (pan_) {
        pan_->moved = pan_->moved || (event->position() - pan_->start).manhattanLength() > kSlack;
        render::Camera panned = camera();
        panned.pan(event->position() - mouse_);
        moveCameraByMouse(panned);
    }
    send(&Tool::move, event->position(), event->modifiers());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && (!pan_ || pan_->button != Qt::LeftButton))
        return send(&Tool::release, event->position(), event->modifiers());
    const bool clicked = pan_ && !pan_->moved && event->button() == Qt::RightButton;
    pan_.reset();
    const bool wasBusy = clicked && tool().takeBack();
    refreshTool();
    if (clicked && !wasBusy) Q_EMIT menuRequested(pointerAt(event->position(), event->modifiers()));
}

void Viewport::wheelEvent(QWheelEvent* event) {
    render::Camera zoomed = camera();
    zoomed.zoom(std::pow(kZoomPerNotch, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
                event->position());
    moveCameraByMouse(zoomed);
    send(&Tool::move, event->position(), event->modifiers());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        holdsSpace_ = true;
        return refreshTool();
    }
    if (event->key() != Qt::Key_Escape) return followModifierKey(*event);
    if (!tool().cancel()) workspace_.current().select({});
    refreshTool();
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && std::exchange(holdsSpace_, false)) refreshTool();
    tool().keyRelease(*event);
    followModifierKey(*event);
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    holdsSpace_ = false;
    tool().loseFocus();
}

Pointer Viewport::pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const {
    const render::Camera now = camera();
    return {now.toWorld(screen), screen, modifiers, now.metres(kReachPixels)};
}

void Viewport::send(void (Tool::*handler)(const Pointer&), QPointF screen, Qt::KeyboardModifiers modifiers) {
    mouse_ = screen;
    workspace_.attempt([&] { (tool().*handler)(pointerAt(screen, modifiers)); });
    refreshTool();
}

void Viewport::followModifierKey(const QKeyEvent& event) {
    const std::map<int, Qt::KeyboardModifier> modifierOfKey{
        {Qt::Key_Shift, Qt::ShiftModifier}, {Qt::Key_Control, Qt::ControlModifier}, {Qt::Key_Alt, Qt::AltModifier}};
    const auto changed = modifierOfKey.find(event.key());
    if (changed != modifierOfKey.end())
        send(&Tool::move, mouse_, event.modifiers().setFlag(changed->second, event.type() == QEvent::KeyPress));
}

void Viewport::moveCameraByMouse(const render::Camera& camera) {
    workspace_.current().camera = camera;
    cameraRest_.stop();
    update();
}

void Viewport::drawScene() {
    const render::Camera now = camera();
    canvas_.begin(now, devicePixelRatioF());
    if (still_) {
        paintGrid();
        still_->paint(canvas_);
        if (!still_->fits(canvas_) && !cameraRest_.isActive()) cameraRest_.start(kCameraRest);
    } else {
        const render::SceneView view = currentView(now.visible().grown(now.metres(kSymbolPixels)));
        paintView(view, sceneStyle);
        for (const Layer& layer : showing == Showing::Art ? std::span<Layer>() : layers_) layer(canvas_, view);
    }
    renderer_->draw(canvas_.batch(), render::theme::kCanvas);
    if (canvas_.batch().quads.size() < kFewestQuadsOfStill) return;
    still_ = {std::make_shared<const QImage>(renderer_->readBack(canvas_.batch().size)), now, canvas_.pixelRatio()};
}

void Viewport::paintView(const render::SceneView& view, const render::SceneStyle& style) {
    std::vector<BodyId> pictured = view.bodies;
    if (showing == Showing::Art)
        std::erase_if(pictured,
                      [&view](BodyId id) { return !view.stateOf(id).enabled.value_or(view.scene[id].enabled); });
    if (showing != Showing::Physics)
        render::paintImages(canvas_, view.scene, pictured, view.stateOf, workspace_.current().pictures());
    hasArtInView_ = canvas_.isOverArt();
    if (showing == Showing::Art) return;
    paintGrid();
    render::paintPhysics(canvas_, view, style);
}

void Viewport::paintGrid() {
    // The fine lines are what things snap to, and nothing snaps in a run.
    if (showsGrid && showing != Showing::Art)
        render::paintGrid(canvas_, snapping.grid, takeover_ ? render::GridLines::Major : render::GridLines::All);
}

void Viewport::paintBareScene() {
    canvas_.begin(camera(), devicePixelRatioF());
    if (!takeover_) paintView(currentView(camera().visible()), {});
    renderer_->draw(canvas_.batch(), render::theme::kCanvas);
    QTimer::singleShot(0, this, &Viewport::redrawScene);
}

void Viewport::paintFront() {
    front_.begin(camera(), devicePixelRatioF());
    if (hasArtInView_) front_.drawOverArt();
    if (showsGrid && showing != Showing::Art) render::paintGridLabels(front_, snapping.grid);
    tool().paint(front_);
    if (takeover_) takeover_->paintOverTool(front_);
}

render::SceneView Viewport::currentView(const Bounds& visible) const {
    if (takeover_) return takeover_->view(visible);
    const Document& document = workspace_.current();
    const Scene& scene = document.scene();
    return {scene, document.compiled(), document.index().bodiesNear(scene, visible),
            document.index().jointsNear(scene, visible), [&scene](BodyId id) {
                return render::BodyState{poseOf(scene[id]), scene[id].awake};
            }};
}

}  // namespace b2scene::editor
