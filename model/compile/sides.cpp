#include "model/compile/sides.h"

namespace b2scene {

std::optional<Side> findSide(const Scene& scene, const Matrix& matrix, const std::string& name,
                             const std::string& bodyPrefix) {
    if (const auto category = matrix.findCategory(name))
        return CategoryBit{matrix.filters()[*category].filter.category};
    if (matrix.findPreset(name)) return presetNumberOf(matrix, name);
    return scene.bodies().find(bodyPrefix + name);
}

PresetNumber presetNumberOf(const Matrix& matrix, const std::string& name) {
    const auto place = name.empty() ? std::nullopt : matrix.findPreset(name);
    return place ? static_cast<PresetNumber>(*place - matrix.categories().size() + 1) : PresetNumber::None;
}

}  // namespace b2scene
