#pragma once

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <vector>

#include "model/scene/scene.h"
#include "render/camera.h"

namespace b2scene::bench {

/// Draws in the way of Box2D 3.1's samples. Each shape is an instance of one square, shaded by the distance to a
/// circle, a capsule or a polygon of up to eight corners; a box is a polygon. Each kind has its own program and list,
/// and is drawn in batches of 2,048, or 512 for polygons.
class InstancedDraw : private QOpenGLExtraFunctions {
public:
    /// It is made, used and destroyed with its context current. The scene has only those shapes.
    explicit InstancedDraw(const Scene& scene);

    void draw(const render::Camera& camera);

private:
    enum class Kind : std::size_t { Circle, Capsule, Polygon };

    /// The attributes of one square. Points are in its own frame, in which it reaches from -1 to 1.
    struct Square {
        std::array<float, 4> place;  // the middle, and the x axis with the length of half a side
        std::array<float, 4> color;
        std::array<float, 4> form;  // the radius, and the number of points
        std::array<std::array<float, 2>, 8> points;
    };

    struct Lane {
        QOpenGLShaderProgram program;
        QOpenGLVertexArrayObject layout;
        QOpenGLBuffer instances;
        std::size_t batchSize = 0;
        std::vector<Square> squares;
    };

    void prepare(Kind kind, const char* distanceFunction, std::size_t batchSize);
    void add(const Shape& shape, const Pose& pose);
    void flush(Lane& lane, const render::Camera& camera);

    std::vector<std::pair<Shape, Pose>> shapes_;  // in one array, as an engine has them
    std::array<Lane, 3> lanes_;
};

}  // namespace b2scene::bench
