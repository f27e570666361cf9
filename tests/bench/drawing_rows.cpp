// Whole frames, from the scene to finished pixels.
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

#include "model/assets/tiled/map_reader.h"
#include "model/exchange/tiled/map_update.h"
#include "model/physics/simulation.h"
#include "model/pointing/spatial_index.h"
#include "render/gl_renderer.h"
#include "render/scene_painter.h"
#include "tests/bench/bench.h"
#include "tests/bench/generated_maps.h"
#include "tests/bench/generated_scenes.h"
#include "tests/bench/instanced_baseline.h"
#include "tests/bench/testbed_baseline.h"

namespace b2scene::bench {
namespace {

constexpr QSize kFrameSize{1280, 720};
constexpr int kFrames = 41;

/// A current context, and the framebuffer that both sides draw into.
class Screen {
public:
    Screen() {
        surface_.setFormat(render::requiredFormat());
        surface_.create();
        context_.setFormat(render::requiredFormat());
        require(context_.create() && context_.makeCurrent(&surface_), "the display offers OpenGL 3.3");
        framebuffer_.emplace(kFrameSize).bind();
    }

    Trial frameOf(const std::function<void()>& draw) const {
        return [this, draw] {
            return timeOf([&] {
                draw();
                context_.functions()->glFinish();
            });
        };
    }

    /// Draws a frame, which also compiles its shaders, and saves it.
    QImage picture(const Trial& frame, const std::filesystem::path& file) const {
        frame();
        QImage image = framebuffer_->toImage();
        image.save(QString::fromStdString(file.string()));
        return image;
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::optional<QOpenGLFramebufferObject> framebuffer_;
};

/// Draws a scene as the viewport does: it finds what is in view, paints that and renders it, anew for each frame.
class OurDraw {
public:
    explicit OurDraw(Scene scene, const std::filesystem::path& folder = {})
        : scene_(std::move(scene)), compiled_(scene_), index_(scene_, {}), pictures_(folder) {}

    const Scene& scene() const { return scene_; }
    Blueprint blueprint() const { return compiled_.blueprint(scene_).value(); }
    Bounds bounds() const { return index_.boundsOf(scene_, SceneRef{}); }

    void draw(const render::Camera& camera) {
        const Bounds visible = camera.visible();
        const auto stateOf = [this](BodyId id) { return render::BodyState{poseOf(scene_[id]), scene_[id].awake}; };
        canvas_.begin(camera, 1);
        const render::SceneView view{scene_, compiled_, index_.bodiesNear(scene_, visible),
                                     index_.jointsNear(scene_, visible), stateOf};
        render::paintImages(canvas_, scene_, view.bodies, stateOf, pictures_);
        render::paintPhysics(canvas_, view, {});
        renderer_.draw(canvas_.batch(), render::theme::kCanvas);
    }

private:
    Scene scene_;
    CompiledScene compiled_;
    SpatialIndex index_;
    render::Pictures pictures_;
    render::Canvas canvas_;
    render::GlRenderer renderer_;
};

render::Camera cameraFilledBy(const Bounds& bounds) {
    const double scale = std::min(kFrameSize.width() / bounds.size().x, kFrameSize.height() / bounds.size().y);
    return {bounds.center(), scale, kFrameSize};
}

/// Whether something is drawn within a quarter of a metre of each body's origin.
bool showsEveryBody(const QImage& picture, const Scene& scene, const render::Camera& camera) {
    const int reach = static_cast<int>(std::ceil(camera.scale / 4));  // pixels
    QImage blank(2 * reach + 1, 2 * reach + 1, picture.format());
    blank.fill(render::toQColor(render::theme::kCanvas));
    return std::ranges::all_of(scene.bodies().ids(), [&](BodyId id) {
        const QPoint middle = camera.toScreen(scene[id].position).toPoint();
        return picture.copy({middle - QPoint(reach, reach), blank.size()}) != blank;
    });
}

/// Both show the whole scene.
Comparison compareDrawing(const Bench& bench, const std::string& name, int frames, const Screen& screen, OurDraw& ours,
                          const std::function<void(const render::Camera&)>& drawBaseline) {
    const render::Camera camera = cameraFilledBy(ours.bounds());
    const Trial ourFrame = screen.frameOf([&] { ours.draw(camera); });
    const Trial theirFrame = screen.frameOf([&] { drawBaseline(camera); });
    require(showsEveryBody(screen.picture(ourFrame, bench.folder() / (name + ".png")), ours.scene(), camera),
            "we draw every body");
    require(showsEveryBody(screen.picture(theirFrame, bench.folder() / (name + "-baseline.png")), ours.scene(), camera),
            "the baseline draws every body");
    return bench.compare(frames, ourFrame, theirFrame);
}

Comparison compareWithTestbed(const Bench& bench, const std::string& name, Scene scene, int frames) {
    const Screen screen;
    OurDraw ours(std::move(scene));
    TestbedDraw testbed;
    Simulation simulation(ours.blueprint());
    return compareDrawing(bench, name, frames, screen, ours,
                          [&](const render::Camera& camera) { testbed.draw(simulation.world(), camera); });
}

void measureMixedShapes(Bench& bench) {
    const Polygon wedge{{{-0.45, -0.15}, {0.45, -0.1}, {0.4, 0.1}, {-0.3, 0.15}}};  // too long for Canvas::roundPolygon
    Polygon pentagon;
    for (int corner = 0; corner < 5; ++corner) pentagon.points.push_back(direction(corner * 72) * 0.45);
    const Screen screen;
    OurDraw ours(crowdOf(bench.count(10'000), {Box{{0.7, 0.7}}, Circle{0.45},
                                               Capsule{0.2, {Vec2{-0.25, 0}, Vec2{0.25, 0}}}, pentagon, wedge}));
    InstancedDraw instanced(ours.scene());
    bench.reportTime(
        "draw 10,000 mixed shapes, against instanced distance fields",
        compareDrawing(bench, "mixed", kFrames, screen, ours, std::bind_front(&InstancedDraw::draw, &instanced)), 1);
}

void measureCircles(Bench& bench) {
    const Comparison costs =
        compareWithTestbed(bench, "circles", crowdOf(bench.count(10'000), {Circle{0.45}}), kFrames);
    bench.reportTime("draw 10,000 circles, against the testbed's way", costs, 1 / 4.0);
}

void measureBoxes(Bench& bench) {
    const Comparison costs =
        compareWithTestbed(bench, "boxes", crowdOf(bench.count(10'000), {Box{{0.7, 0.7}}}), kFrames);
    bench.reportTime("draw 10,000 boxes, against the testbed's way", costs, 1 / 1.5);
}

void measureOverview(Bench& bench) {
    const Comparison costs = compareWithTestbed(bench, "overview", levelOf(bench.count(100'000)), 9);
    bench.reportTime("draw a whole level of 100,000, against the testbed's way", costs, std::nullopt);
}

void measureView(Bench& bench) {
    const Screen screen;
    OurDraw level(levelOf(kBodiesInARoom + bench.count(99'000)));
    OurDraw room(levelOf(kBodiesInARoom));
    const render::Camera camera = cameraFilledBy(kFirstRoom);
    const Trial levelFrame = screen.frameOf([&] { level.draw(camera); });
    const Trial roomFrame = screen.frameOf([&] { room.draw(camera); });
    require(screen.picture(levelFrame, bench.folder() / "view.png") ==
                screen.picture(roomFrame, bench.folder() / "view-alone.png"),
            "the room looks the same in the level");
    bench.reportTime("draw 1,000 bodies of 100,000, against those alone", bench.compare(kFrames, levelFrame, roomFrame),
                     1.5);
}

Scene sceneOfMap(const std::filesystem::path& file) {
    const tiled::Map map = tiled::readMap(file);
    tiled::MapChoices choices = tiled::guessChoices(map, file.filename().string());
    choices.link.origin = MapOrigin::TopLeft;
    return tiled::importMap(map, choices, file.parent_path()).scene;
}

void measureMapView(Bench& bench) {
    const Screen screen;
    const int side = std::max(bench.count(1000), 100);
    OurDraw large(sceneOfMap(writeMap(bench.folder(), side, side)), bench.folder());
    OurDraw small(sceneOfMap(writeMap(bench.folder(), kColumnsInView + 1, kRowsInView + 1)), bench.folder());
    const render::Camera camera = cameraFilledBy({{0, -kRowsInView}, {kColumnsInView, 0}});
    const Trial largeFrame = screen.frameOf([&] { large.draw(camera); });
    const Trial smallFrame = screen.frameOf([&] { small.draw(camera); });
    const QImage shown = screen.picture(largeFrame, bench.folder() / "map.png");
    require(shown == screen.picture(smallFrame, bench.folder() / "map-alone.png"),
            "the view looks the same in both maps");
    require(shown.pixelColor(shown.rect().center()) != render::toQColor(render::theme::kCanvas), "the tiles are drawn");
    bench.reportTime("draw a view of that map, against a map that just fills it",
                     bench.compare(kFrames, largeFrame, smallFrame), 1.5);
}

void measureSprites(Bench& bench) {
    constexpr int kFiles = 8;
    const Scene bare = crowdOf(bench.count(10'000), {Box{{0.7, 0.7}}});
    Scene dressed;
    for (int file = 0; file < kFiles; ++file) {
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(QColor::fromHsv(file * 360 / kFiles, 255, 255));
        picture.save(QString::fromStdString((bench.folder() / concat("sprite", file, ".png")).string()));
    }
    for (const BodyId id : bare.bodies().ids()) {
        Body body = bare[id];
        body.images.push_back(
            {.file = concat("sprite", dressed.bodies().size() % kFiles, ".png"), .size = Vec2{0.7, 0.7}});
        dressed.add(std::move(body));
    }
    const Screen screen;
    OurDraw sprites(std::move(dressed), bench.folder());
    OurDraw bodies(bare);
    const render::Camera camera = cameraFilledBy(bodies.bounds());
    const Trial spriteFrame = screen.frameOf([&] { sprites.draw(camera); });
    const Trial bodyFrame = screen.frameOf([&] { bodies.draw(camera); });
    const QImage shown = screen.picture(spriteFrame, bench.folder() / "sprites.png");
    const auto isVivid = [&](BodyId id) {
        return shown.pixelColor(camera.toScreen(bare[id].position).toPoint()).saturation() > 128;
    };
    require(std::ranges::all_of(bare.bodies().ids(), isVivid), "every body shows its sprite");
    bodyFrame();
    bench.reportTime("draw 10,000 sprites from 8 files and their bodies, against the bodies",
                     bench.compare(kFrames, spriteFrame, bodyFrame), 2);
}

}  // namespace

Benchmarks drawingBenchmarks() {
    return {{"draw/circles", measureCircles},  {"draw/boxes", measureBoxes}, {"draw/mixed", measureMixedShapes},
            {"draw/view", measureView},        {"draw/map", measureMapView}, {"draw/sprites", measureSprites},
            {"draw/overview", measureOverview}};
}

}  // namespace b2scene::bench
