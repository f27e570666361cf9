#include "tests/bench/instanced_baseline.h"

#include <bit>

#include <QVector4D>

#include "model/base/box2d_math.h"
#include "model/geometry/shape_geometry.h"
#include "render/theme.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {
namespace {

constexpr const char* kSquareShader = R"(
uniform vec4 view;  // the middle, and half the size
uniform float pixelsPerMeter;
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 tint;
layout(location = 2) in vec4 form;
layout(location = 3) in vec4 pairs[PAIRS];
out vec2 at;
flat out vec4 vTint;
flat out vec3 vForm;
flat out vec4 vPairs[PAIRS];
const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, -1), vec2(1, 1), vec2(-1, 1));
void main() {
    float pixel = 1.0 / (pixelsPerMeter * length(place.zw));
    at = corners[gl_VertexID] * (1.0 + pixel);
    vTint = tint;
    vForm = vec3(form.xy, pixel);
    for (int i = 0; i < PAIRS; ++i) vPairs[i] = pairs[i];
    vec2 world = place.xy + at.x * place.zw + at.y * vec2(-place.w, place.z);
    gl_Position = vec4((world - view.xy) / view.zw, 0.0, 1.0);
})";

constexpr const char* kShadingShader = R"(
in vec2 at;
flat in vec4 vTint;
flat in vec3 vForm;  // the radius, the number of points, and a pixel
flat in vec4 vPairs[PAIRS];
out vec4 color;
float toSegment(vec2 a, vec2 b) {
    return length(at - mix(a, b, clamp(dot(at - a, b - a) / dot(b - a, b - a), 0.0, 1.0)));
}
vec2 gaps();  // to the outline, negative inside; and to the nearest line that is drawn
void main() {
    vec2 gap = gaps();
    float line = smoothstep(vForm.z, 0.0, gap.y);
    float inside = 0.6 * smoothstep(vForm.z, 0.0, gap.x) * (1.0 - line);
    color = vec4(vTint.rgb * (line + 0.6 * inside), line + inside);
}
)";

constexpr const char* kCircleGaps = R"(
vec2 gaps() {
    float gap = length(at) - 1.0;
    return vec2(gap, min(abs(gap), toSegment(vec2(0), vec2(1, 0))));
})";

constexpr const char* kCapsuleGaps = R"(
vec2 gaps() {
    float toAxis = toSegment(vPairs[0].xy, vPairs[0].zw);
    return vec2(toAxis - vForm.x, min(toAxis, abs(toAxis - vForm.x)));
})";

constexpr const char* kPolygonGaps = R"(
vec2 corner(int i) { return i % 2 == 0 ? vPairs[i / 2].xy : vPairs[i / 2].zw; }
vec2 gaps() {
    int count = int(vForm.y);
    float nearest = 4.0;
    float side = -1.0;
    vec2 a = corner(count - 1);
    for (int i = 0; i < count; ++i) {
        vec2 b = corner(i);
        nearest = min(nearest, toSegment(a, b));
        if ((at.x - a.x) * (b.y - a.y) >= (at.y - a.y) * (b.x - a.x)) side = 1.0;
        a = b;
    }
    return vec2(side * nearest, nearest);
})";

}  // namespace

InstancedDraw::InstancedDraw(const Scene& scene) {
    initializeOpenGLFunctions();
    for (const BodyId id : scene.bodies().ids()) {
        for (const Fixture& fixture : scene[id].fixtures) {
            const Shape& shape = fixture.shape;
            shapes_.emplace_back(std::holds_alternative<Box>(shape) ? Polygon{contourOf(shape).points} : shape,
                                 poseOf(scene[id]));
        }
    }
    prepare(Kind::Circle, kCircleGaps, 2048);
    prepare(Kind::Capsule, kCapsuleGaps, 2048);
    prepare(Kind::Polygon, kPolygonGaps, 512);
}

void InstancedDraw::prepare(Kind kind, const char* distanceFunction, std::size_t batchSize) {
    Lane& lane = lanes_.at(static_cast<std::size_t>(kind));
    const GLuint pairs = kind == Kind::Polygon ? 4 : 1;
    const std::string start = concat("#version 330 core\n#define PAIRS ", pairs);
    require(lane.program.addShaderFromSourceCode(QOpenGLShader::Vertex, (start + kSquareShader).c_str()) &&
                lane.program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                                     (start + kShadingShader + distanceFunction).c_str()) &&
                lane.program.link(),
            "the baseline's shaders build");
    lane.batchSize = batchSize;
    const QOpenGLVertexArrayObject::Binder binder(&lane.layout);
    lane.instances.setUsagePattern(QOpenGLBuffer::DynamicDraw);
    lane.instances.create();
    lane.instances.bind();
    lane.instances.allocate(static_cast<int>(batchSize * sizeof(Square)));
    for (GLuint location = 0; location < 3 + pairs; ++location) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(Square),
                              std::bit_cast<const void*>(location * sizeof(Square::place)));
        glVertexAttribDivisor(location, 1);
    }
}

void InstancedDraw::draw(const render::Camera& camera) {
    const QColor background = render::toQColor(render::theme::kCanvas);
    glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(0, 0, camera.size.toSize().width(), camera.size.toSize().height());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (const auto& [shape, pose] : shapes_) add(shape, pose);
    for (Lane& lane : lanes_) flush(lane, camera);
}

void InstancedDraw::add(const Shape& shape, const Pose& pose) {
    const auto addSquare = [&](Kind kind, std::span<const Vec2> points, double radius) {
        const Bounds bounds = Bounds::of(points).grown(radius);
        const double half = std::max(bounds.size().x, bounds.size().y) / 2;
        const Vec2 middle = pose.toWorld(bounds.center());
        Square square{
            {toFloat(middle.x), toFloat(middle.y), toFloat(pose.xAxis.x * half), toFloat(pose.xAxis.y * half)},
            {0.66F, 0.7F, 0.76F, 1},
            {toFloat(radius / half), static_cast<float>(points.size())}};
        std::ranges::transform(points, square.points.begin(), [&](Vec2 point) {
            const Vec2 own = (point - bounds.center()) / half;
            return std::array{toFloat(own.x), toFloat(own.y)};
        });
        lanes_.at(static_cast<std::size_t>(kind)).squares.push_back(square);
    };
    if (const auto* circle = std::get_if<Circle>(&shape))
        return addSquare(Kind::Circle, std::array{circle->center}, circle->radius);
    if (const auto* capsule = std::get_if<Capsule>(&shape))
        return addSquare(Kind::Capsule, capsule->points, capsule->radius);
    addSquare(Kind::Polygon, std::get<Polygon>(shape).points, 0);
}

void InstancedDraw::flush(Lane& lane, const render::Camera& camera) {
    const Vec2 half = camera.visible().size() / 2;
    const QOpenGLVertexArrayObject::Binder binder(&lane.layout);
    lane.program.bind();
    lane.program.setUniformValue(
        "view", QVector4D(toFloat(camera.center.x), toFloat(camera.center.y), toFloat(half.x), toFloat(half.y)));
    lane.program.setUniformValue("pixelsPerMeter", toFloat(camera.scale));
    lane.instances.bind();
    for (std::size_t first = 0; first < lane.squares.size(); first += lane.batchSize) {
        const std::size_t count = std::min(lane.batchSize, lane.squares.size() - first);
        lane.instances.write(0, &lane.squares[first], static_cast<int>(count * sizeof(Square)));
        glDrawArraysInstanced(GL_TRIANGLES, 0, 6, static_cast<GLsizei>(count));
    }
    lane.squares.clear();
}

}  // namespace b2scene::bench
