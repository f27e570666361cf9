#include "model/collision/matrix.h"

#include <algorithm>
#include <bit>

#include "model/base/overloaded.h"

namespace b2scene {

Matrix::Matrix(const Collision& collision)
    : categoryCount_(collision.categories.size()), groups_(collision.groups), materials_(collision.materials) {
    for (const Category& category : collision.categories) {
        const Bits bit = category.bit >= 0 && category.bit < kCategoryLimit ? Bits{1} << category.bit : 0;
        indexes_.emplace(category.name, filters_.size());
        filters_.push_back({category.name, {bit, 0}, category.color.value_or(defaultColor(category.bit))});
    }
    for (std::size_t i = 0; i < collision.presets.size(); ++i)
        indexes_.emplace(collision.presets[i].name, categoryCount_ + i);
    // Last, so that a name in use today wins over a former one.
    for (std::size_t i = 0; i < categoryCount_; ++i) {
        for (const std::string& name : collision.categories[i].formerly) indexes_.emplace(name, i);
    }

    for (std::size_t i = 0; i < collision.presets.size(); ++i) {
        for (const std::string& name : collision.presets[i].formerly) indexes_.emplace(name, categoryCount_ + i);
    }

    for (const Pair& pair : collision.pairs) {
        const auto first = findCategory(pair.first);
        const auto second = findCategory(pair.second);
        if (!first || !second) continue;
        filters_[*first].filter.mask |= filters_[*second].filter.category;
        filters_[*second].filter.mask |= filters_[*first].filter.category;
    }
    for (const Preset& preset : collision.presets) {
        const Filter filter = resolve(preset.category, preset.mask);
        filters_.push_back({preset.name, filter, colorOf(filter), true});
    }
    for (const Group& group : groups_) groupIndexes_.emplace(group.name, group.index);
    for (const Group& group : groups_) {
        for (const std::string& name : group.formerly) groupIndexes_.emplace(name, group.index);
    }
    for (std::size_t i = 0; i < materials_.size(); ++i) materialIndexes_.emplace(materials_[i].name, i);
    for (std::size_t i = 0; i < materials_.size(); ++i) {
        for (const std::string& name : materials_[i].formerly) materialIndexes_.emplace(name, i);
    }
    wide_ = std::ranges::any_of(filters_, [](const NamedFilter& named) { return named.filter.usesWideBits(); });
}

std::optional<std::size_t> Matrix::findFilter(const std::string& name) const {
    const auto found = indexes_.find(name);
    return found != indexes_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::size_t> Matrix::findCategory(const std::string& name) const {
    const auto found = findFilter(name);
    return found && *found < categoryCount_ ? found : std::nullopt;
}

std::optional<std::size_t> Matrix::findPreset(const std::string& name) const {
    const auto found = findFilter(name);
    return found && *found >= categoryCount_ ? found : std::nullopt;
}

std::optional<int> Matrix::findGroup(const std::string& name) const {
    const auto found = groupIndexes_.find(name);
    return found != groupIndexes_.end() ? std::optional(found->second) : std::nullopt;
}

const Material* Matrix::findMaterial(const std::string& name) const {
    const auto found = name.empty() ? materialIndexes_.end() : materialIndexes_.find(name);
    return found != materialIndexes_.end() ? &materials_[found->second] : nullptr;
}

Filter Matrix::filterOf(const Fixture& fixture) const {
    Filter filter = resolve(fixture.category, fixture.mask);
    // A category will do, so that levels still open after their shared matrix was tidied.
    if (const auto preset = findFilter(fixture.preset); preset && !fixture.preset.empty()) {
        filter.category = filters_[*preset].filter.category;
        if (!fixture.mask) filter.mask = filters_[*preset].filter.mask;
    }
    filter.group = std::visit(Overloaded{[](int index) { return index; },
                                         [this](const std::string& name) { return findGroup(name).value_or(0); }},
                              fixture.group);
    return filter;
}

Color Matrix::colorOf(const Filter& filter) const {
    for (const NamedFilter& category : categories()) {
        if ((category.filter.category & filter.category) != 0) return category.color;
    }
    return defaultColor(filter.category == 0 ? 0 : std::countr_zero(filter.category));
}

Names Matrix::namesOf(Bits bits) const {
    Names names;
    for (const NamedFilter& category : categories()) {
        if ((category.filter.category & bits) != 0) names.push_back(category.name);
    }
    return names;
}

Filter Matrix::resolve(const std::optional<CategorySet>& category, const std::optional<CategorySet>& mask) const {
    Filter filter;
    if (category) filter.category = bitsOf(*category);
    if (mask) {
        filter.mask = maskOf(*mask);
    } else if (category && std::holds_alternative<Names>(*category)) {
        filter.mask = 0;
        for (const std::string& name : std::get<Names>(*category)) {
            if (const auto index = findCategory(name)) filter.mask |= filters_[*index].filter.mask;
        }
    }
    return filter;
}

Bits Matrix::bitsOf(const CategorySet& set) const {
    return std::visit(Overloaded{
                          [](Bits bits) { return bits; },
                          [](AllCategories /*all*/) { return kAllBits; },
                          [this](const Names& names) {
                              Bits bits = 0;
                              for (const std::string& name : names) {
                                  if (const auto index = findCategory(name)) bits |= filters_[*index].filter.category;
                              }
                              return bits;
                          },
                      },
                      set);
}

Bits Matrix::maskOf(const CategorySet& set) const {
    return set == CategorySet(kPlainBits) ? kAllBits : bitsOf(set);
}

Color defaultColor(int bit) {
    // Grey for Default. Neighbours differ in lightness as well as hue, for colour-blind users.
    constexpr std::array<std::uint32_t, 16> kPalette{0xA8B2C1, 0x4F9DFF, 0xFF8A4C, 0x3CCB9B, 0xF2D95C, 0xD98AD0,
                                                     0x8FE0F0, 0xE8566B, 0xA6D65A, 0x9284F5, 0xD1A173, 0x2FA7B8,
                                                     0xFFB8C6, 0x6E9E5C, 0xC9C2FF, 0xC78A1E};
    return Color::fromRgb(kPalette.at(static_cast<std::size_t>(bit) % kPalette.size()));
}

}  // namespace b2scene
