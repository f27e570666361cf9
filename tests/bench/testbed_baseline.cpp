#include "tests/bench/testbed_baseline.h"

#include <QMatrix4x4>

#include "model/base/box2d_math.h"
#include "render/theme.h"
#include "tests/bench/bench.h"

namespace b2scene::bench {
namespace {

constexpr int kCircleSegments = 16;

constexpr const char* kVertexShader = R"(#version 330 core
uniform mat4 toClip;
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 tint;
out vec4 vTint;
void main() { vTint = tint; gl_Position = toClip * vec4(position, 0.0, 1.0); })";

constexpr const char* kFragmentShader = R"(#version 330 core
in vec4 vTint;
out vec4 color;
void main() { color = vTint; })";

std::array<b2Vec2, kCircleSegments> rimOf(b2Vec2 center, float radius) {
    const b2Rot turn(2 * b2_pi / kCircleSegments);
    std::array<b2Vec2, kCircleSegments> rim{};
    b2Vec2 spoke(radius, 0);
    for (b2Vec2& point : rim) {
        point = center + spoke;
        spoke = b2Mul(turn, spoke);
    }
    return rim;
}

b2Color insideOf(const b2Color& color) {
    return {color.r / 2, color.g / 2, color.b / 2, 0.5F};
}

template <class Element>
int bytesIn(const std::vector<Element>& elements) {
    return static_cast<int>(elements.size() * sizeof(Element));
}

}  // namespace

TestbedDraw::TestbedDraw() {
    initializeOpenGLFunctions();
    SetFlags(e_shapeBit | e_jointBit);
    require(program_.addShaderFromSourceCode(QOpenGLShader::Vertex, kVertexShader) &&
                program_.addShaderFromSourceCode(QOpenGLShader::Fragment, kFragmentShader) && program_.link(),
            "the baseline's shaders build");
    for (Stream* stream : {&triangles_, &lines_}) {
        const QOpenGLVertexArrayObject::Binder binder(&stream->layout);
        const auto attribute = [&](QOpenGLBuffer& buffer, int location, int floats) {
            buffer.setUsagePattern(QOpenGLBuffer::DynamicDraw);
            buffer.create();
            buffer.bind();
            buffer.allocate(static_cast<int>(stream->capacity * sizeof(float)) * floats);
            program_.enableAttributeArray(location);
            program_.setAttributeBuffer(location, GL_FLOAT, 0, floats);
        };
        attribute(stream->positionBuffer, 0, 2);
        attribute(stream->colorBuffer, 1, 4);
    }
}

void TestbedDraw::draw(b2World& world, const render::Camera& camera) {
    const QColor background = render::toQColor(render::theme::kCanvas);
    glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(0, 0, camera.size.toSize().width(), camera.size.toSize().height());
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    const Bounds view = camera.visible();
    QMatrix4x4 toClip;
    toClip.ortho(toFloat(view.lower.x), toFloat(view.upper.x), toFloat(view.lower.y), toFloat(view.upper.y), -1, 1);
    program_.bind();
    program_.setUniformValue("toClip", toClip);

    world.SetDebugDraw(this);
    world.DebugDraw();
    world.SetDebugDraw(nullptr);
    flush(triangles_);
    flush(lines_);
}

void TestbedDraw::add(Stream& stream, std::initializer_list<b2Vec2> corners, const b2Color& color) {
    if (stream.positions.size() == stream.capacity) flush(stream);
    for (const b2Vec2& corner : corners) {
        stream.positions.push_back(corner);
        stream.colors.push_back(color);
    }
}

void TestbedDraw::flush(Stream& stream) {
    const QOpenGLVertexArrayObject::Binder binder(&stream.layout);
    stream.positionBuffer.bind();
    stream.positionBuffer.write(0, stream.positions.data(), bytesIn(stream.positions));
    stream.colorBuffer.bind();
    stream.colorBuffer.write(0, stream.colors.data(), bytesIn(stream.colors));
    if (stream.primitive == GL_TRIANGLES) {
        glEnable(GL_BLEND);
    } else {
        glDisable(GL_BLEND);
    }
    glDrawArrays(stream.primitive, 0, static_cast<GLsizei>(stream.positions.size()));
    stream.positions.clear();
    stream.colors.clear();
}

void TestbedDraw::DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) {
    for (int32 i = 0, previous = count - 1; i < count; previous = i++)
        add(lines_, {vertices[previous], vertices[i]}, color);
}

void TestbedDraw::DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) {
    for (int32 i = 2; i < count; ++i) add(triangles_, {vertices[0], vertices[i - 1], vertices[i]}, insideOf(color));
    DrawPolygon(vertices, count, color);
}

void TestbedDraw::DrawCircle(const b2Vec2& center, float radius, const b2Color& color) {
    DrawPolygon(rimOf(center, radius).data(), kCircleSegments, color);
}

void TestbedDraw::DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis, const b2Color& color) {
    const auto rim = rimOf(center, radius);
    for (std::size_t i = 0, previous = rim.size() - 1; i < rim.size(); previous = i++)
        add(triangles_, {center, rim[previous], rim[i]}, insideOf(color));
    DrawPolygon(rim.data(), kCircleSegments, color);
    DrawSegment(center, center + radius * axis, color);
}

void TestbedDraw::DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) {
    add(lines_, {from, to}, color);
}

}  // namespace b2scene::bench
