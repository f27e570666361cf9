#pragma once

#include "model/compile/compiled_scene.h"

namespace b2scene {

/// For a category: the fixture has its bit. For a preset: the fixture names it. `filter` is a place in filters().
bool isOfFilter(const Matrix& matrix, const Fixture& fixture, std::size_t filter);

/// Whether the matrix does not tell what the fixture touches, because it has raw bits or a different mask of its own.
bool departsFromMatrix(const Matrix& matrix, const Fixture& fixture);

/// How many fixtures each category and preset has.
class FilterUsage {
public:
    FilterUsage() = default;
    FilterUsage(const Scene& scene, const Matrix& matrix);

    /// The scene and the matrix have the change applied already.
    void update(const Scene& scene, const CompiledScene& compiled, const Change& change);

    /// In the order of Matrix::filters().
    const std::vector<int>& counts() const { return counts_; }
    int departingCount() const { return departingCount_; }

private:
    void count(const Matrix& matrix, const Body& body, int step);

    std::vector<int> counts_;
    int departingCount_ = 0;
};

}  // namespace b2scene
