#pragma once

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <vector>

#include <box2d/box2d.h>

#include "render/camera.h"

namespace b2scene::bench {

/// Draws a world as the testbed of Box2D 2.4.1 does: b2World::DebugDraw fills one batch of 512 blended triangles and
/// one of 512 plain lines, each drawn whenever it is full, and a circle has 16 segments.
class TestbedDraw : private b2Draw, private QOpenGLFunctions {
public:
    /// It is made, used and destroyed with its context current.
    TestbedDraw();

    void draw(b2World& world, const render::Camera& camera);

private:
    struct Stream {
        Stream(GLenum kind, std::size_t corners) : primitive(kind), capacity(corners * 512) {}

        GLenum primitive;
        std::size_t capacity;  // vertices
        std::vector<b2Vec2> positions;
        std::vector<b2Color> colors;
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer positionBuffer;
        QOpenGLBuffer colorBuffer;
    };

    void add(Stream& stream, std::initializer_list<b2Vec2> corners, const b2Color& color);
    void flush(Stream& stream);

    void DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override;
    void DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override;
    void DrawCircle(const b2Vec2& center, float radius, const b2Color& color) override;
    void DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis, const b2Color& color) override;
    void DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) override;
    // The measured scenes have neither.
    void DrawTransform(const b2Transform& /*frame*/) override {}
    void DrawPoint(const b2Vec2& /*point*/, float /*size*/, const b2Color& /*color*/) override {}

    QOpenGLShaderProgram program_;
    Stream triangles_{GL_TRIANGLES, 3};
    Stream lines_{GL_LINES, 2};
};

}  // namespace b2scene::bench
