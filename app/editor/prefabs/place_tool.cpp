#include "app/editor/prefabs/place_tool.h"

#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"
#include "model/project/placement.h"

namespace b2scene::editor {
namespace {

constexpr std::size_t kMostDraftContours = 3000;
constexpr double kMostStampsInALine = 100;

/// From `start` toward `end` in whole steps, as rows and columns.
Points stampsBetween(Vec2 start, Vec2 end, Vec2 step) {
    const auto countAlong = [](double reach, double size) {
        return static_cast<int>(std::min(std::round(std::abs(reach) / size) + 1, kMostStampsInALine));
    };
    const Vec2 reach = end - start;
    Points places;
    for (int row = 0; row < countAlong(reach.y, step.y); ++row) {
        for (int column = 0; column < countAlong(reach.x, step.x); ++column)
            places.push_back(start +
                             Vec2{std::copysign(column * step.x, reach.x), std::copysign(row * step.y, reach.y)});
    }
    return places;
}

}  // namespace

PlaceTool::PlaceTool(Workbench& bench) : DragTool(bench) {
    QObject::connect(&bench.workspace(), &Workspace::currentChanged, &bench, [this, &bench] {
        if (&bench.viewport().chosenTool() == this) bench.returnToSelecting();
    });
}

void PlaceTool::begin(const std::filesystem::path& prefab) {
    choose(prefab);
    places_.clear();
    bench().viewport().setTool(*this);
    bench().viewport().setFocus();
}

void PlaceTool::drop(const std::filesystem::path& prefab, const Pointer& pointer) {
    choose(prefab);
    place({snap(pointer, pointer.world)});
    forgetFeedback();
}

void PlaceTool::choose(const std::filesystem::path& prefab) {
    if (bench().viewport().isTakenOver()) throw edit::Refusal(tr("Stop playing to place a prefab.").toStdString());
    const std::string file = relativePath(prefab, document().baseFolder());
    const Prefabs prefabs = project::prefabFor(document().library(), document().file(), file, document().prefabs());
    if (const auto fault = prefabs.faultOf(file)) throw edit::Refusal(fault->message);
    const PrefabScene::Expanded& expanded = prefabs.find(file)->expanded();
    if (expanded.failure) throw edit::Refusal(expanded.failure->cause);

    const Scene& source = *expanded.scene;
    render::Pictures pictures(prefabs.find(file)->file->home.folder);
    const auto sizeOf = [&](const Image& image) { return pictures.sizeOf(image, source.settings.pixelsPerMeter); };
    file_ = file;
    contours_.clear();
    bounds_ = {};
    const auto add = [this](const Shape& shape, const Pose& pose) {
        bounds_.include(boundsOf(shape, pose));
        if (contours_.size() == kMostDraftContours) return;
        for (Vec2& point : contours_.emplace_back(contourOf(shape)).points) point = pose.toWorld(point);
    };
    for (const BodyId id : source.bodies().ids()) {
        for (const Fixture& fixture : source[id].fixtures) add(fixture.shape, poseOf(source[id]));
        // Art may reach beyond the shapes that should stand side by side.
        for (const Image& image : source[id].fixtures.empty() ? source[id].images : std::vector<Image>())
            add(Box{sizeOf(image), image.center, image.angle}, poseOf(source[id]));
    }
    for (const Image& image : source.settings.images) add(Box{sizeOf(image), image.center, image.angle}, {});
    if (bounds_.empty()) add(Box{}, {});
}

bool PlaceTool::wantsKey(const QKeyEvent& event) const {
    return DragTool::wantsKey(event) || (event.key() == Qt::Key_Escape && !isDragging());
}

void PlaceTool::keyPress(const QKeyEvent& event) {
    isDragging() ? DragTool::keyPress(event) : bench().returnToSelecting();
}

void PlaceTool::paint(render::Canvas& canvas) const {
    const render::Stroke stroke{render::theme::kPrefab};
    for (const Vec2 place : bench().viewport().mousePosition() || isDragging() ? places_ : Points()) {
        if (places_.size() * contours_.size() > kMostDraftContours) {
            canvas.loop(bounds_.corners(), stroke, {place});
            continue;
        }
        for (const Contour& contour : contours_)
            contour.closed ? canvas.loop(contour.points, stroke, {place})
                           : canvas.path(contour.points, stroke, {place});
    }
    DragTool::paint(canvas);
}

DragTool::Drag PlaceTool::beginDrag(const Pointer& pressed) {
    const Vec2 start = snap(pressed, pressed.world);
    return {
        tr("Release to place them. Type a spacing, or x and y, and press Enter. Ctrl packs them off the grid. Esc "
           "cancels."),
        [=, this](const Pointer& pointer, const Typed& typed) {
            const double grid = bench().viewport().snapping.grid;
            const auto spacing = [&](double size, std::size_t axis) {
                if (!typed.empty()) size = std::abs(typed[std::min(axis, typed.size() - 1)]);
                if (typed.empty() && snaps(pointer)) size = std::ceil(size / grid - 1e-6) * grid;
                return size > 0 ? size : grid;
            };
            const Vec2 reach = pointer.world - pressed.world;
            places_ = stampsBetween(start, start + reach, {spacing(bounds_.size().x, 0), spacing(bounds_.size().y, 1)});
            return QLocale().toString(qulonglong{places_.size()});
        },
        [this](const Pointer& /*pointer*/) { place(Points(places_)); }};
}

void PlaceTool::click(const Pointer& pointer) {
    place({snap(pointer, pointer.world)});
}

void PlaceTool::hover(const Pointer& pointer) {
    places_ = {snap(pointer, pointer.world)};
}

QString PlaceTool::idleHint() const {
    return tr("Click to place “%1”, or drag to stamp many. Ctrl toggles snapping. Esc ends.")
        .arg(pathToQt(std::filesystem::path(file_).filename()));
}

void PlaceTool::place(const Points& places) {
    document().apply(tr("Place Prefab"), document().onCurrentLayer(edit::addInstances(scene(), file_, places)));
}

}  // namespace b2scene::editor
