#include "render/canvas.h"

#include "model/base/box2d_math.h"
#include "model/compile/shape_compiler.h"
#include "render/shape_painter.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Rendering : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        viewport().showsGrid = false;
    }

    /// The square of this half-size around a point, as on screen.
    QImage patch(Vec2 center, double half) const {
        const render::Camera camera = viewport().camera();
        const QRectF area(camera.toScreen(center + Vec2{-half, half}), camera.toScreen(center + Vec2{half, -half}));
        return viewport().grabFramebuffer().copy(area.toRect());
    }

    static bool isBlank(const QImage& image) {
        QImage blank = image;
        blank.fill(render::toQColor(render::theme::kCanvas));
        return image == blank;
    }
};

TEST_F(Rendering, FromAfarTheArrowsOfAOneWayLedgeShrinkWithIt) {
    open("bodies: [{position: [5, 5], fixtures: [{box: {size: [2, 0.02]}, one_way: true}]}]");
    const auto isDrawnAboveIt = [this](double pixelsPerMetre) {
        lookAt({5, 5}, pixelsPerMetre);
        return !isBlank(patch({4.3, 5 + 7 / pixelsPerMetre}, 1.5 / pixelsPerMetre));
    };
    EXPECT_TRUE(isDrawnAboveIt(100));
    EXPECT_FALSE(isDrawnAboveIt(10));
}

TEST_F(Rendering, EveryShapeIsDrawnWhereItIsInItsCategorysColour) {
    open(R"(
collision: {categories: [{name: Red, color: "#ff0000"}], pairs: [[Red, Red]]}
bodies:
  - {type: dynamic, position: [-6, 4], fixtures: [{circle: {radius: 1}, category: Red}]}
  - {type: dynamic, position: [-3, 4], angle: 45, fixtures: [{box: {size: [2, 1]}, category: Red}]}
  - {type: dynamic, position: [0, 4], fixtures: [{capsule: {radius: 0.5, points: [[0, -1], [0, 1]]}, category: Red}]}
  - {type: dynamic, position: [3, 3], fixtures: [{polygon: {points: [[0, 0], [3, 0], [3, 3], [1.5, 1], [0, 3]]}, category: Red}]}
  - {fixtures: [{edge: {points: [[-6, 0], [-2, 0]]}, category: Red}, {chain: {points: [[6, 0], [2, 0]]}, category: Red}]}
)");
    for (const Vec2 inside : Points{{-6.4, 4.4}, {-2.5, 4.5}, {0, 5.3}, {5.7, 5}, {-4, 0}, {4, 0}}) {
        EXPECT_GT(colorAt(inside).red(), colorAt(inside).green() + 60) << inside.x;
    }
    for (const Vec2 outside : Points{{-6.9, 4.9}, {-3.6, 4.6}, {0.48, 5.48}, {4.5, 5}, {-4, 0.2}}) {
        EXPECT_EQ(colorAt(outside), render::toQColor(render::theme::kCanvas)) << outside.x;
    }
}

TEST_F(Rendering, ARoundPolygonLooksAsTheBoxOfItsCornersDoes) {
    std::vector<QImage> looks;
    for (const char* shape :
         {"box: {size: [2, 2.4]}", "polygon: {points: [[-1, -1.2], [1, -1.2], [1, 1.2], [-1, 1.2]]}"}) {
        open(concat("bodies: [{type: dynamic, angle: 20, fixtures: [", shape, "]}]"), concat(looks.size(), ".yaml"));
        looks.push_back(patch({}, 2));
    }
    ASSERT_FALSE(isBlank(looks[0]));
    int differing = 0;
    for (int y = 0; y < looks[0].height(); ++y) {
        for (int x = 0; x < looks[0].width(); ++x)
            differing += std::abs(qGray(looks[0].pixel(x, y)) - qGray(looks[1].pixel(x, y))) > 8 ? 1 : 0;
    }
    EXPECT_LE(differing, 8) << "At most at the two corners where its halves meet.";
}

TEST_F(Rendering, ATriangleHasItsStrokeOnEveryEdgeAndNothingBeyond) {
    const Points corners{{-3, -2}, {3, -2}, {0.5, 3}};
    open("bodies: [{type: dynamic, fixtures: [polygon: {points: [[-3, -2], [3, -2], [0.5, 3]]}]}]");
    const double pixel = viewport().camera().metres(1);
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const Vec2 along = corners[(edge + 1) % corners.size()] - corners[edge];
        const Vec2 inward = leftOf(normalized(along)) * pixel;
        for (const double share : {0.1, 0.5, 0.9}) {
            const Vec2 onEdge = corners[edge] + along * share;
            const int brightest =
                std::max(colorAt(onEdge + inward * 0.5).lightness(), colorAt(onEdge + inward).lightness());
            EXPECT_GT(brightest, colorAt({}).lightness() + 15) << edge << " " << share;
            EXPECT_EQ(colorAt(onEdge - inward * 2.5), render::toQColor(render::theme::kCanvas)) << edge << " " << share;
        }
    }
}

TEST_F(Rendering, TheFineLinesOfTheGridLieOnTheMultiplesOfItsStep) {
    viewport().showsGrid = true;
    for (const Vec2 center : Points{{3.01, 2.02}, {-7000.37, 9000.11}}) {
        lookAt(center, 47);
        const QImage frame = viewport().grabFramebuffer();
        const render::Camera camera = viewport().camera();
        const double step = viewport().snapping.grid;
        const Vec2 crossing{std::round(center.x) + step, std::round(center.y) + step};
        const QPointF onLines = camera.toScreen(crossing);
        const QPoint between = camera.toScreen(crossing + Vec2{step, step} / 2).toPoint();
        const auto isLit = [&frame](int x, int y) {
            return frame.pixelColor(x, y) != render::toQColor(render::theme::kCanvas);
        };
        for (const int offset : {-1, 0, 1}) {
            EXPECT_EQ(isLit(qFloor(onLines.x()) + offset, between.y()), offset == 0) << center.x;
            EXPECT_EQ(isLit(between.x(), qFloor(onLines.y()) + offset), offset == 0) << center.x;
        }
    }
}

TEST_F(Rendering, BodyTypesSleepersAndSensorsDifferWithoutColour) {
    std::vector<QImage> looks;
    for (const char* keys :
         {"type: static, fixtures: [{", "type: kinematic, fixtures: [{", "type: dynamic, fixtures: [{",
          "type: dynamic, awake: false, fixtures: [{", "type: dynamic, fixtures: [{density: 1, sensor: true, "}) {
        open(concat("bodies: [{ignore_warnings: [sensor_mass], ", keys, "box: {size: [2, 2]}}]}]"),
             concat(looks.size(), ".yaml"));
        const QImage look = patch({}, 1.2).convertToFormat(QImage::Format_Grayscale8);
        EXPECT_EQ(std::ranges::count(looks, look), 0) << keys;
        looks.push_back(look);
    }
}

TEST_F(Rendering, EachTypeOfJointHasItsOwnSymbol) {
    const std::string bodies = R"(
bodies:
  - {name: a, position: [-2, 0]}
  - {name: b, type: dynamic, position: [2, 0], mass_data: {mass: 1}}
  - {name: c, type: dynamic, position: [0, 2], mass_data: {mass: 1}}
joints:
  - {name: one, type: revolute, body_a: a, body_b: b, local_anchor_a: [-2, 3], local_anchor_b: [-6, 3]}
  - {name: two, type: revolute, body_a: a, body_b: c, local_anchor_a: [6, 3], local_anchor_b: [4, 1]}
)";
    open(bodies);
    std::vector<QImage> looks{patch({0, 2}, 5)};
    for (const std::string_view type : kJointTypeKeys) {
        open(concat(bodies, "  - {type: ", type,
                    type == "gear" ? ", joint1: one, joint2: two}" : ", body_a: a, body_b: b}"),
             concat(type, ".yaml"));
        EXPECT_EQ(std::ranges::count(looks, patch({0, 2}, 5)), 0) << type;
        looks.push_back(patch({0, 2}, 5));
    }
}

TEST_F(Rendering, EdgesAreSmooth) {
    open("bodies: [{type: dynamic, fixtures: [circle: {radius: 3}]}]");
    const QImage rim = patch(direction(30) * 3, 0.3);
    std::set<QRgb> shades;
    for (int y = 0; y < rim.height(); ++y) {
        for (int x = 0; x < rim.width(); ++x) shades.insert(rim.pixel(x, y));
    }
    EXPECT_GT(shades.size(), 10U) << "hard edges would give three";
}

TEST_F(Rendering, Box2DsDebugDrawWorksThroughTheCanvas) {
    Played played(sceneFrom(
        "bodies: [{position: [3, 3], fixtures: [circle: {radius: 1}, box: {size: [2, 2], center: [-6, 0]}]}]"));
    EXPECT_TRUE(isBlank(patch({3, 3}, 0.5)));
    viewport().addLayer([&played](render::Canvas& canvas, const render::SceneView&) {
        canvas.SetFlags(b2Draw::e_shapeBit);
        played.simulation().world().SetDebugDraw(&canvas);
        played.simulation().world().DebugDraw();
    });
    EXPECT_FALSE(isBlank(patch({3, 3.5}, 0.1)));
    EXPECT_FALSE(isBlank(patch({-3, 3}, 0.1)));
    EXPECT_TRUE(isBlank(patch({0, 3}, 1)));
    window.reset();
}

TEST_F(Rendering, AThousandShapesOfAnyKindAreOneRun) {
    render::Canvas canvas;
    canvas.begin({}, 1);
    for (int i = 0; i < 250; ++i) {
        const Vec2 at = direction(i) * 3;
        canvas.circle(at, 1, {Color()});
        canvas.box({at}, {1, 1}, {Color()});
        canvas.line({}, at, {Color()});
        canvas.convex(std::array{Vec2{}, at, Vec2{1, 1}}, {Color()});
    }
    EXPECT_EQ(canvas.batch().quads.size(), 1000U);
    EXPECT_EQ(canvas.batch().runs.size(), 1U);
}

TEST_F(Rendering, HatchingLooksTheSameAmongThousandsOfPlainShapes) {
    open("bodies: [position: [9, 9]]");
    int crowd = 0;
    viewport().addLayer([&crowd](render::Canvas& canvas, const render::SceneView&) {
        for (int i = 0; i < crowd; ++i) canvas.circle({3, 3}, 0.1, {Color()});
        canvas.box({}, {2, 2}, {Color(), render::Pattern::Hatched});
        for (int i = 0; i < crowd; ++i) canvas.circle({3, 3}, 0.1, {Color()});
    });
    const QImage alone = patch({}, 1.2);
    ASSERT_FALSE(isBlank(alone));
    crowd = 1500;
    EXPECT_EQ(patch({}, 1.2), alone);
    EXPECT_EQ(colorAt({3, 3}), QColor(Qt::white));
}

TEST_F(Rendering, FromAfarAShapeOfAnyKindIsOneQuadAtItsPlace) {
    const render::Camera afar{.scale = 1};
    const Points outline{{50, 0}, {52, 0}, {51, 0.5}, {52, 1}, {50, 1}};
    for (const Shape& shape : std::vector<Shape>{Circle{1, {51, 0.5}}, Polygon{outline}, Chain{outline}}) {
        render::Canvas canvas;
        canvas.begin(afar, 1);
        render::paintShape(canvas, shape, compileShape(shape), Pose::at({}, 90), {Color()},
                           {Color(), 1.5, render::Pattern::Dashed});
        ASSERT_EQ(canvas.batch().quads.size(), 1U);
        QPointF middle;
        for (const render::Vertex& corner : canvas.batch().quads[0])
            middle += QPointF(corner.position[0], corner.position[1]) / 4;
        EXPECT_LT(distance(afar.toWorld(middle), {-0.5, 51}), 0.01);
    }
}

TEST_F(Rendering, AMissingImageIsAPlaceholderAndAWarningAndStaysInTheScene) {
    open("images: [{file: lost.png, size: [4, 4]}]");
    EXPECT_FALSE(isBlank(patch({1, 0}, 0.2)));
    ASSERT_EQ(document().warnings().ledger().all().size(), 1U);
    EXPECT_THAT(document().warnings().ledger().all()[0].message, testing::HasSubstr("lost.png"));
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("scene.yaml"), testing::HasSubstr("file: lost.png"));
}

TEST_F(Rendering, AnInvalidSceneOfAbsurdSizeIsStillDrawn) {
    open(R"(
bodies:
  - {position: [1e300, 0], fixtures: [circle: {radius: -1e300}, chain: {points: [[0, 0], [1e300, 1e300]]}]}
  - {fixtures: [polygon: {points: []}, chain: {points: [[-1e30, 0], [1e30, 1]]}, box: {size: [2, 2]}]}
)");
    keys("Ctrl+A");
    keys("Home");
    EXPECT_FALSE(isBlank(patch({}, 0.5)));
}

}  // namespace
}  // namespace b2scene::test
