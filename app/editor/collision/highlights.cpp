#include "app/editor/collision/highlights.h"

#include "model/advice/filter_usage.h"
#include "model/geometry/shape_geometry.h"
#include "model/scene/layers.h"
#include "render/canvas.h"

namespace b2scene::editor {
namespace {

/// Dimming takes time by the product of the selected and the visible fixtures, and says little about a crowd.
constexpr std::size_t kMostDimmingItems = 200;

/// A small "not equal" sign.
void paintDepartures(render::Canvas& canvas, const render::SceneView& view) {
    const double pixel = canvas.camera().metres(1);
    for (const BodyId id : view.bodies) {
        if (isHidden(view.scene, id)) continue;
        for (const Fixture& fixture : view.scene[id].fixtures) {
            if (!departsFromMatrix(view.compiled.matrix(), fixture)) continue;
            const Bounds bounds = boundsOf(fixture.shape, view.poseOf(id));
            if (bounds.empty() || length(bounds.size()) < 16 * pixel) continue;
            const Vec2 at = bounds.center() + Vec2{-13, 13} * pixel;
            canvas.marker(at, render::Marker::Dot, 15, {render::theme::kCanvas}, {render::theme::kFaintText, 1});
            for (const Segment& line : {Segment{{{-3.5, 1.5}, {3.5, 1.5}}}, Segment{{{-3.5, -1.5}, {3.5, -1.5}}},
                                        Segment{{{-2, -4}, {2, 4}}}})
                canvas.line(at + line[0] * pixel, at + line[1] * pixel, {render::theme::kText, 1});
        }
    }
}

}  // namespace

Highlights::Highlights(Workbench& bench) : QObject(&bench), bench_(bench) {
    bench.viewport().addLayer(paintDepartures);
    bench.viewport().sceneStyle.emphasis = [this](FixtureRef ref) { return emphasisOf(ref); };
    connect(&bench.workspace(), &Workspace::updated, this, &Highlights::followSelection);
    dimmingToggle_ = bench.addToggle(bench.menu(MenuName::View),
                                     {"dimUntouchable",
                                      tr("&Dim What the Selection Cannot Touch"),
                                      tr("Dim all that the selection cannot touch"),
                                      {},
                                      "dim"},
                                     false, [this](bool on) {
                                         dims_ = on;
                                         followSelection();
                                     });
}

void Highlights::setHoveredCell(std::optional<edit::Cell> cell) {
    hovered_ = cell;
    bench_.viewport().refresh();
}

void Highlights::followSelection() {
    const Document& document = bench_.document();
    reach_.reset();
    if (!dims_ || document.selection().size() > kMostDimmingItems) return;
    selected_ = fixturesIn(document.scene(), withContents(document.scene(), document.selection()));
    if (!selected_.empty()) reach_.emplace(document.scene(), document.compiled(), selected_);
}

render::Emphasis Highlights::emphasisOf(FixtureRef ref) const {
    const Document& document = bench_.document();
    // A run may still have a body that the scene has lost.
    if ((!hovered_ && !reach_) || !document.scene().contains(ref)) return render::Emphasis::Normal;
    const Matrix& matrix = document.compiled().matrix();
    if (hovered_ && hovered_->ordered().second < matrix.filters().size()) {
        const Fixture& fixture = document.scene()[ref];
        const bool lit = isOfFilter(matrix, fixture, hovered_->first) || isOfFilter(matrix, fixture, hovered_->second);
        return lit ? render::Emphasis::Lit : render::Emphasis::Dimmed;
    }
    const bool untouchable =
        reach_ && !selected_.contains(ref) && !reach_->includes(*document.compiled().body(ref.body), ref.index);
    return untouchable ? render::Emphasis::Dimmed : render::Emphasis::Normal;
}

}  // namespace b2scene::editor
