#include "render/play/overlays.h"

#include <QCoreApplication>
#include <QLocale>

#include "model/base/box2d_math.h"
#include "render/shape_painter.h"

namespace b2scene::render {
namespace {

constexpr Color kNewContact = Color::fromRgb(0x6BF178);
constexpr Color kLastingContact = Color::fromRgb(0xE8ECF4);
constexpr Color kNormalImpulse = Color::fromRgb(0xFFE14D);
constexpr Color kFrictionImpulse = Color::fromRgb(0x5CC8FF);

void paintCenters(Canvas& canvas, const b2World& world) {
    const double arm = canvas.camera().metres(5);
    for (const b2Body* body = world.GetBodyList(); body; body = body->GetNext()) {
        if (body->GetType() != b2_dynamicBody) continue;
        const Pose center = fromBox2D(b2Transform(body->GetWorldCenter(), body->GetTransform().q));
        canvas.marker(center.origin, Marker::Dot, 12, {theme::kCanvas}, {theme::kText, 1.2});
        for (const Vec2 axis : {Vec2{arm, 0}, Vec2{0, arm}})
            canvas.line(center.toWorld(-axis), center.toWorld(axis), {theme::kText, 1.2});
    }
}

void paintContact(Canvas& canvas, const ContactPoint& point, const Overlays& overlays) {
    const auto reach = [&](Vec2 along, const Stroke& stroke) {
        if (along != Vec2{}) canvas.arrow(point.position, point.position + along, stroke);
    };
    if (overlays.contactNormals) reach(point.normal * kNormalLength, {kLastingContact, 1});
    if (overlays.contactImpulses) reach(point.normal * (point.normalImpulse * kMetresPerImpulse), {kNormalImpulse, 2});
    if (overlays.frictionImpulses)
        reach(-leftOf(point.normal) * (point.tangentImpulse * kMetresPerImpulse), {kFrictionImpulse, 2});
    if (overlays.contactPoints) {
        canvas.marker(point.position, point.isNew ? Marker::Diamond : Marker::Dot, point.isNew ? 11 : 7,
                      {point.isNew ? kNewContact : kLastingContact}, {theme::kCanvas, 1});
    }
}

/// Without the points that the eye could not tell from the one before.
Points thinned(const Points& points, double spacing) {
    Points kept;
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) >= spacing) kept.push_back(point);
    }
    return kept;
}

}  // namespace

void paintWorldOverlays(Canvas& canvas, const Sandbox& sandbox, const Overlays& overlays) {
    if (overlays.debugDraw) {
        canvas.SetFlags(b2Draw::e_shapeBit | b2Draw::e_jointBit | b2Draw::e_centerOfMassBit);
        sandbox.simulation().debugDraw(canvas);
    }
    if (overlays.aabbs) {
        canvas.SetFlags(b2Draw::e_aabbBit);
        sandbox.simulation().debugDraw(canvas);
    }
    if (overlays.centers) paintCenters(canvas, sandbox.simulation().world());
    if (!overlays.showContacts()) return;
    for (const ContactPoint& point : sandbox.contactPoints()) paintContact(canvas, point, overlays);
}

void paintInputs(Canvas& canvas, const Run& run) {
    if (const Bomb* bomb = run.bomb()) {
        const Matrix& matrix = run.played().compiled().matrix();
        const Color color = matrix.colorOf(filterOf(*bomb, matrix).value_or(Filter{}));
        const Pose pose = run.poseOf(kBomb);
        canvas.circle(pose.origin, kBombRadius, {theme::kCanvas}, {color, 2});
        canvas.circle(pose.toWorld(Vec2{kBombRadius * 0.4, 0}), kBombRadius * 0.25, {color});
    }
    const TimedInput* held = run.inputs().latest<Grab, LetGo>(run.cursor());
    const Grab* grab = held ? std::get_if<Grab>(&held->input) : nullptr;
    const auto* drag = grab ? std::get_if<Drag>(&run.inputs().latest<Grab, Drag>(run.cursor())->input) : nullptr;
    if (!drag || (grab->body == kBomb && !run.bomb())) return;
    const Vec2 anchor = run.poseOf(grab->body).toWorld(grab->anchor);
    canvas.line(anchor, drag->target, {theme::kText});
    canvas.marker(anchor, Marker::Dot, 7, {theme::kText});
    canvas.marker(drag->target, Marker::Dot, 11, {}, {theme::kText});
}

void paintPaths(Canvas& canvas, const Scene& scene, const PathPreview& preview) {
    const Color color = theme::kText.withOpacity(0.55);
    for (const PathPreview::Path& path : preview.paths()) {
        const Points points = thinned(path.points, canvas.camera().metres(4));
        // The paths of a heavy scene outlast an edit by a moment.
        if (points.size() < 2 || !scene.contains(path.body)) continue;
        canvas.path(points, {color, 1.5, Pattern::Dashed});
        if (!preview.isFinished()) continue;
        for (const Fixture& fixture : scene[path.body].fixtures)
            paintContour(canvas, fixture.shape, path.end, {color.withOpacity(0.7), 1});
    }
}

void paintJumps(Canvas& canvas, const Scene& scene, const JumpPreview& jumps) {
    if (!scene.contains(jumps.body())) return;
    const auto metres = [](double length) { return QLocale().toString(length, 'f', 1); };
    for (const JumpPreview::Arc& arc : jumps.arcs()) {
        const bool runs = arc.start == JumpPreview::Start::Running;
        const Color color = arc.lands ? theme::kPath : theme::kError;
        canvas.path(thinned(arc.points, canvas.camera().metres(3)),
                    {color, runs ? 2 : 1.5, runs ? Pattern::Plain : Pattern::Dashed});
        const bool isUpright = arc.width < arc.height / 10;
        const auto height = [&](Vec2 point) {
            return -dot(point, scene.settings.world.gravity) * scene[jumps.body()].gravityScale;
        };
        const Vec2 top = std::ranges::max(arc.points, {}, height);
        QString label = isUpright ? QCoreApplication::translate("Jumps", "%1 m high").arg(metres(arc.height))
                                  : QCoreApplication::translate("Jumps", "%1 m far").arg(metres(arc.width));
        if (!arc.lands) label = QCoreApplication::translate("Jumps", "does not land");
        if (runs || isUpright)
            canvas.text(canvas.camera().toScreen(top) - QPointF(0, isUpright ? 22 : 4), label, color,
                        Qt::AlignHCenter | Qt::AlignBottom, theme::kCanvas);
        if (!arc.lands || isUpright) continue;
        for (const Fixture& fixture : scene[jumps.body()].fixtures)
            paintContour(canvas, fixture.shape, arc.end, {color.withOpacity(0.7), 1});
    }
}

void paintGhosts(Canvas& canvas, const Run& run, const engines::Comparison& comparison) {
    if (run.cursor() > comparison.steps()) return;
    const Scene& scene = run.played().scene();
    const std::vector<engines::TracedPose>& poses = comparison.run.trace[static_cast<std::size_t>(run.cursor())];
    std::set<BodyId> parted;
    if (const auto& parting = comparison.parting; parting && run.cursor() >= parting->step)
        parted.insert(parting->bodies.begin(), parting->bodies.end());
    for (std::size_t index = 0; index < poses.size(); ++index) {
        const BodyId body = comparison.run.traced[index];
        const Pose pose = Pose::at(toVec2(poses[index].position), toDegrees(poses[index].angle));
        for (const Fixture& fixture : scene[body].fixtures)
            paintContour(
                canvas, fixture.shape, pose,
                {parted.contains(body) ? theme::kWarning : theme::kText.withOpacity(0.8), 1.5, Pattern::Dashed});
    }
}

}  // namespace b2scene::render
