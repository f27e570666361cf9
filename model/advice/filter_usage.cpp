#include "model/advice/filter_usage.h"

namespace b2scene {
namespace {

bool isOfFilter(const Matrix& matrix, const Fixture& fixture, Bits category, std::size_t filter) {
    const NamedFilter& named = matrix.filters()[filter];
    return named.isPreset ? matrix.findPreset(fixture.preset) == filter : (category & named.filter.category) != 0;
}

}  // namespace

bool isOfFilter(const Matrix& matrix, const Fixture& fixture, std::size_t filter) {
    return isOfFilter(matrix, fixture, matrix.filterOf(fixture).category, filter);
}

bool departsFromMatrix(const Matrix& matrix, const Fixture& fixture) {
    if (matrix.filters().empty()) return false;
    if (fixture.category && !std::holds_alternative<Names>(*fixture.category)) return true;
    return fixture.mask && matrix.filterOf(fixture).mask !=
                               matrix.filterOf({.category = fixture.category, .preset = fixture.preset}).mask;
}

FilterUsage::FilterUsage(const Scene& scene, const Matrix& matrix) : counts_(matrix.filters().size()) {
    for (const BodyId id : scene.bodies().ids()) count(matrix, scene[id], 1);
}

void FilterUsage::update(const Scene& scene, const CompiledScene& compiled, const Change& change) {
    const Matrix& matrix = compiled.matrix();
    if (change.collision && (!change.bodies.empty() || compiled.isAffectedBy(*change.collision))) {
        *this = FilterUsage(scene, matrix);
        return;
    }
    for (const BodyChange& body : change.bodies) {
        if (body.before.item) count(matrix, *body.before.item, -1);
        if (body.after.item) count(matrix, *body.after.item, 1);
    }
}

void FilterUsage::count(const Matrix& matrix, const Body& body, int step) {
    for (const Fixture& fixture : body.fixtures) {
        const Bits category = matrix.filterOf(fixture).category;
        for (std::size_t filter = 0; filter < counts_.size(); ++filter) {
            if (isOfFilter(matrix, fixture, category, filter)) counts_[filter] += step;
        }
        if (departsFromMatrix(matrix, fixture)) departingCount_ += step;
    }
}

}  // namespace b2scene
