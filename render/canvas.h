#pragma once

#include <span>

#include <box2d/b2_draw.h>

#include "render/batch.h"
#include "render/camera.h"
#include "render/labels.h"
#include "render/theme.h"

namespace b2scene::render {

struct Fill {
    Color color = theme::kClear;
    Pattern pattern = Pattern::Plain;
};

struct Stroke {
    Color color = theme::kClear;
    double width = 1.5;  // logical pixels
    Pattern pattern = Pattern::Plain;
};

enum class Marker { Dot, Square, Diamond };

/// Draws in metres into a Batch. It is a b2Draw, and adds what that lacks.
class Canvas : public b2Draw {
public:
    /// Starts a frame.
    void begin(const Camera& camera, double pixelRatio);
    const Camera& camera() const { return camera_; }
    double pixelRatio() const { return pixelRatio_; }
    /// Device pixels per metre.
    double deviceScale() const { return scale_; }
    const Batch& batch() const { return batch_; }

    /// From now on lines, outlines and text get a dark rim, so that they read over any picture.
    void drawOverArt() { isOverArt_ = true; }
    bool isOverArt() const { return isOverArt_; }

    void line(Vec2 from, Vec2 to, const Stroke& stroke);
    /// A line of exactly one device pixel, upright or level, across the view.
    /// Over art, a dark one of the same opacity runs beside it.
    void rule(Qt::Orientation orientation, double at, Color color);
    /// Those at all multiples of the spacing, both ways.
    void rules(double spacing, Color color);
    void path(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose = {});
    void loop(std::span<const Vec2> points, const Stroke& stroke, const Pose& pose = {});
    void arc(Vec2 center, double radius, double fromDegrees, double toDegrees, const Stroke& stroke);
    void arrow(Vec2 from, Vec2 to, const Stroke& stroke);

    /// The strokes of these lie inside the shape, and are never dashed.
    void box(const Pose& pose, Vec2 size, const Fill& fill, const Stroke& stroke = {}, double cornerRadius = 0);
    void circle(Vec2 center, double radius, const Fill& fill, const Stroke& stroke = {});
    void capsule(const Segment& ends, double radius, const Fill& fill, const Stroke& stroke = {});
    /// Its edge is not smooth, so that pieces meet without seams; draw a loop around it.
    void convex(std::span<const Vec2> points, const Fill& fill, const Pose& pose = {});
    /// A convex one with its stroke inside, in a third of the triangles of convex() and loop(). False, with nothing
    /// drawn, unless it is about as wide one way as another.
    bool roundPolygon(std::span<const Vec2> points, const Fill& fill, const Stroke& stroke, const Pose& pose);
    /// Of the same size at any zoom.
    void marker(Vec2 at, Marker kind, double pixels, const Fill& fill, const Stroke& stroke = {});

    /// `place` leads from the unit square, with the sprite's top left at its origin, to the world.
    void picture(const Sprite& sprite, const Affine& place, Color tint, Filtering filtering = Filtering::Smooth);
    /// `side` says which point of the text lies at `screen`. Returns where it went, in logical pixels.
    QRectF text(QPointF screen, const QString& text, Color color, Qt::Alignment side = Qt::AlignLeft | Qt::AlignTop,
                Color backing = theme::kClear);

    void DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override;
    void DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override;
    void DrawCircle(const b2Vec2& center, float radius, const b2Color& color) override;
    void DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis, const b2Color& color) override;
    void DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) override;
    void DrawTransform(const b2Transform& frame) override;
    void DrawPoint(const b2Vec2& point, float size, const b2Color& color) override;

private:
    // These take device pixels.
    Vec2 toDevice(Vec2 world) const { return {origin_.x + world.x * scale_, origin_.y - world.y * scale_}; }
    void addRoundedBox(const Pose& pose, Vec2 half, double radius, const Fill& fill, const Stroke& stroke,
                       double dashStart = 0);
    void addLine(Vec2 from, Vec2 to, const Stroke& stroke, double dashStart);
    void addPicture(const Sprite& sprite, const std::array<Vec2, 4>& corners, Color tint, Filtering filtering);
    Quad& addQuad(const Sheet& sheet = {}, Filtering filtering = Filtering::Smooth);
    void addPath(std::span<const Vec2> points, std::size_t segments, const Stroke& stroke, const Pose& pose);

    Camera camera_;
    double pixelRatio_ = 1;
    double scale_ = 1;  // device pixels per metre
    Vec2 origin_;       // of the world
    Bounds view_;
    bool isOverArt_ = false;
    Batch batch_;
    Labels labels_;
};

}  // namespace b2scene::render
