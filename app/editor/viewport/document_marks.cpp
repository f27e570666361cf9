#include "app/editor/viewport/document_marks.h"

#include "app/editor/widgets/qt_text.h"
#include "model/edit/body_measures.h"
#include "model/edit/paths.h"
#include "model/geometry/joint_layout.h"
#include "model/geometry/shape_geometry.h"
#include "model/pointing/picking.h"
#include "model/scene/layers.h"
#include "render/image_painter.h"
#include "render/joint_painter.h"
#include "render/shape_painter.h"

namespace b2scene::editor {
namespace {

namespace theme = render::theme;

/// With more selected, origins and joints' details would hide the scene.
constexpr std::size_t kMostDetailedItems = 12;
constexpr std::size_t kMostOutlinedItems = 2000;

void paintOrigin(render::Canvas& canvas, const Pose& pose) {
    const double arm = canvas.camera().metres(11);
    canvas.line(pose.origin, pose.toWorld(Vec2{arm, 0}), {Color::fromRgb(0xFF8A80)});
    canvas.line(pose.origin, pose.toWorld(Vec2{0, arm}), {Color::fromRgb(0x8FE3A8)});
}

/// Outlines the selected bodies that are in view. Of many, those that are mere specks share a dot to each patch of the
/// screen, since their outlines would take long to draw and merge into one blot.
void paintSelectedBodies(render::Canvas& canvas, const render::SceneView& view, const Document& document,
                         const render::Stroke& stroke) {
    constexpr double kPatchPixels = 6;
    const double patch = canvas.camera().metres(kPatchPixels);
    std::set<std::pair<double, double>> dotted;
    for (const BodyId body : view.bodies) {
        const auto placer = view.scene.placerOf(body);
        if (!document.selection().contains(body) && (!placer || !document.selection().contains(*placer))) continue;
        const Bounds local = edit::localBoundsOf(view.scene[body]);
        if (view.bodies.size() <= kMostOutlinedItems || length(local.size()) > patch) {
            paintOutline(canvas, view, document.index(), body, stroke);
            continue;
        }
        const Vec2 at = view.poseOf(body).toWorld(local.center());
        if (dotted.emplace(std::floor(at.x / patch), std::floor(at.y / patch)).second)
            canvas.marker(at, render::Marker::Dot, 3.5, {stroke.color});
    }
}

/// Where a problem's badge goes: on top of its fixture or body, or beside its joint.
std::optional<Vec2> badgePlace(const render::SceneView& view, const ItemRef& item) {
    if (const auto* joint = std::get_if<JointId>(&item)) {
        const auto layout = layOutJoint(view.scene, *joint, [&view](BodyId body) { return view.poseOf(body); });
        return layout ? std::optional(layout->path.back()) : std::nullopt;
    }
    const auto body = bodyOf(item);
    if (!body || isHidden(view.scene, *body)) return std::nullopt;
    const auto* fixture = std::get_if<FixtureRef>(&item);
    const Bounds bounds = fixture ? boundsOf(view.scene[*fixture].shape, view.poseOf(*body)) : Bounds();
    return bounds.empty() ? view.poseOf(*body).origin : bounds.center();
}

void paintProblem(render::Canvas& canvas, const render::SceneView& view, const Problem& problem) {
    const auto place = view.scene.contains(problem.item) ? badgePlace(view, problem.item) : std::nullopt;
    if (!place) return;
    const bool isError = problem.severity() == Severity::Error;
    const Color color = isError ? theme::kError : theme::kWarning;
    const auto body = bodyOf(problem.item);
    const Vec2 at = problem.spot && body ? view.poseOf(*body).toWorld(*problem.spot) : *place;
    if (problem.spot) canvas.marker(at, render::Marker::Dot, 20, {}, {color, 2});

    const double pixel = canvas.camera().metres(1);
    const Vec2 badge = at + Vec2{14, 14} * pixel;
    canvas.marker(badge, isError ? render::Marker::Dot : render::Marker::Diamond, isError ? 14 : 12, {color});
    canvas.line(badge + Vec2{0, 3.5} * pixel, badge, {theme::kCanvas, 2});
    canvas.marker(badge - Vec2{0, 3.5} * pixel, render::Marker::Dot, 2.2, {theme::kCanvas});
}

}  // namespace

void paintOutline(render::Canvas& canvas, const render::SceneView& view, const SpatialIndex& index, const ItemRef& item,
                  const render::Stroke& stroke) {
    const Scene& scene = view.scene;
    if (!scene.contains(item)) return;
    const auto body = bodyOf(item);
    const Pose pose = body ? view.poseOf(*body) : Pose{};
    if (std::holds_alternative<BodyId>(item)) {
        for (const Fixture& fixture : scene[*body].fixtures) render::paintContour(canvas, fixture.shape, pose, stroke);
        if (!scene[*body].fixtures.empty()) return;
        canvas.marker(pose.origin, render::Marker::Diamond, 10, {}, stroke);
        for (const Image& image : scene[*body].images) render::paintContour(canvas, index.boxOf(image), pose, stroke);
    } else if (const auto* fixture = std::get_if<FixtureRef>(&item)) {
        render::paintContour(canvas, scene[*fixture].shape, pose, stroke);
    } else if (const auto* image = std::get_if<ImageRef>(&item)) {
        render::paintContour(canvas, index.boxOf(scene[*image]), pose, stroke);
    } else if (const auto* joint = std::get_if<JointId>(&item)) {
        const auto layout = layOutJoint(scene, *joint, [&view](BodyId id) { return view.poseOf(id); });
        if (layout) canvas.marker(layout->path.back(), render::Marker::Dot, 16, {}, stroke);
    } else if (const auto* instance = std::get_if<InstanceId>(&item)) {
        for (const ItemRef& part : withContents(scene, {item})) {
            if (part != item) paintOutline(canvas, view, index, part, stroke);
        }
        if (scene.isPlaceholder(*instance)) canvas.loop(index.boundsOf(scene, item).corners(), stroke);
    } else if (const auto* expected = std::get_if<ExpectationRef>(&item); expected && scene[*expected].inside) {
        canvas.loop(Bounds::of(*scene[*expected].inside).corners(), stroke);
    }
}

void paintSelection(render::Canvas& canvas, const render::SceneView& view, const Document& document) {
    const Selection& selection = document.selection();
    const render::Stroke stroke{theme::kSelection, 1.8};
    const std::size_t mostListed =
        std::clamp(view.bodies.size() + view.joints.size(), kMostDetailedItems, kMostOutlinedItems);
    if (selection.size() > mostListed && (hasSelected<BodyId>(selection) || hasSelected<InstanceId>(selection)))
        return paintSelectedBodies(canvas, view, document, stroke);
    const bool detailed = selection.size() <= kMostDetailedItems;
    for (const ItemRef& item : selection) {
        if (!view.scene.contains(item)) continue;
        const auto* joint = std::get_if<JointId>(&item);
        if (joint && detailed) {
            render::paintJoint(canvas, view, *joint, render::JointDetail::Selected);
        } else {
            paintOutline(canvas, view, document.index(), item, stroke);
        }
        if (const auto body = bodyOf(item); body && detailed) paintOrigin(canvas, view.poseOf(*body));
    }
}

void paintInstances(render::Canvas& canvas, const Document& document) {
    const Scene& scene = document.scene();
    const auto label = [&](InstanceId id, const Bounds& bounds, const QString& text, Color color) {
        if (!isHidden(scene, id))
            canvas.text(canvas.camera().toScreen({bounds.lower.x, bounds.lower.y}) + QPointF(0, 3), text, color,
                        Qt::AlignLeft | Qt::AlignTop, theme::kCanvas);
    };
    const std::vector<InstanceId> placeholders = document.index().placeholdersNear(scene, canvas.camera().visible());
    for (const InstanceId id : placeholders) {
        const Bounds bounds = document.index().boundsOf(scene, id);
        const Color color = scene[id].prefab() ? theme::kFaintText : theme::kError;
        if (!isHidden(scene, id)) render::paintMissing(canvas, {bounds.center()}, bounds.size(), color);
        if (placeholders.size() <= kMostDetailedItems) label(id, bounds, toQt(scene[id].scene), color);
    }
    if (document.selection().size() > kMostDetailedItems) return;
    for (const InstanceId id : selected<InstanceId>(document.selection()))
        paintOrigin(canvas, Pose::at(scene[id].position, scene[id].angle));
    for (const InstanceId id : enteredInstances(scene, document.selection())) {
        const Bounds bounds = document.index().boundsOf(scene, id).grown(canvas.camera().metres(12));
        canvas.loop(bounds.corners(), {theme::kPrefab, 1, render::Pattern::Dashed});
        label(id, bounds, Document::tr("inside %1").arg(toQt(scene[id].name)), theme::kPrefab);
    }
}

void paintLinks(render::Canvas& canvas, const render::SceneView& view, const Document& document) {
    const Scene& scene = view.scene;
    const auto middleOf = [&](BodyId id) { return document.index().boundsOf(scene, id).center(); };
    // From the targets, since few bodies have links and an arrow may start outside the view.
    scene.referrersToBodies().bodies.forEach([&](const std::string& name, const std::vector<BodyId>& sources) {
        const auto target = scene.bodies().find(name);
        if (!target || isHidden(scene, *target)) return;
        for (const BodyId source : sources) {
            const Vec2 from = middleOf(source);
            const Vec2 to = middleOf(*target);
            if (source == *target || isHidden(scene, source) ||
                !canvas.camera().visible().overlaps(Bounds::between(from, to)))
                continue;
            const bool isLit = document.selection().contains(source) ||
                               (scene.placerOf(source) && document.selection().contains(*scene.placerOf(source)));
            canvas.marker(from, render::Marker::Dot, 5, {theme::kLink});
            canvas.arrow(from, to, {theme::kLink.withOpacity(isLit ? 1 : 0.55), isLit ? 2.0 : 1.5});
        }
    });
}

void paintRules(render::Canvas& canvas, const Document& document) {
    constexpr std::size_t kMostDrawnRules = 500;
    const Scene& scene = document.scene();
    for (RuleRef ref; scene.contains(ref) && ref.index < kMostDrawnRules; ++ref.index) {
        const Rule& rule = scene[ref];
        const std::string& name = rule.enable.empty() ? rule.disable : rule.enable;
        const auto target =
            std::ranges::count(rule.touch, name) == 0 ? scene.bodies().find(rule.bodyPrefix + name) : std::nullopt;
        for (const std::string& side : target ? std::span(rule.touch) : std::span<const std::string>()) {
            // From the switch, not from the hero.
            const auto source = scene.bodies().find(rule.bodyPrefix + side);
            if (!source || scene[*source].type == BodyType::Dynamic || isHidden(scene, *source) ||
                isHidden(scene, *target))
                continue;
            canvas.arrow(document.index().boundsOf(scene, *source).center(),
                         document.index().boundsOf(scene, *target).center(),
                         {theme::kLink.withOpacity(document.selection().contains(ref) ? 1 : 0.55), 1.5,
                          render::Pattern::Dashed});
        }
    }
}

void paintBodyPaths(render::Canvas& canvas, const render::SceneView& view, const Document& document) {
    for (const BodyId id : view.bodies) {
        const Body& body = view.scene[id];
        if (!body.path || isHidden(view.scene, id)) continue;
        const bool isLit = document.selection().contains(id);
        const Color color = theme::kPath.withOpacity(isLit ? 1 : 0.55);
        const Points line = edit::lineOfPath(body);
        canvas.path(line, {color, 1.5});
        if (line.size() > 1) canvas.arrow(line[0], midpoint(line[0], line[1]), {color, 1.5});
        for (const Vec2 point : std::span(line).subspan(1)) {
            canvas.marker(point, render::Marker::Dot, 6, {color});
            for (const Fixture& fixture :
                 line.size() <= kMostDetailedItems ? std::span(body.fixtures) : std::span<const Fixture>())
                render::paintContour(canvas, fixture.shape, Pose::at(point, body.angle),
                                     {color.withOpacity(0.5), 1, render::Pattern::Dashed});
        }
    }
}

void paintProblems(render::Canvas& canvas, const render::SceneView& view, const Document& document) {
    // Errors last, so that they lie on top.
    for (const ProblemLedger* ledger : {&document.warnings().ledger(), &document.compiled().errors()}) {
        if (ledger->empty()) continue;
        const auto paintAll = [&](const ItemRef& owner) {
            for (const Problem& problem : ledger->of(owner)) paintProblem(canvas, view, problem);
        };
        std::ranges::for_each(view.bodies, paintAll);
        std::ranges::for_each(view.joints, paintAll);
    }
}

}  // namespace b2scene::editor
