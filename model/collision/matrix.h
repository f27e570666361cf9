#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/collision/filter.h"
#include "model/scene/fixture.h"

namespace b2scene {

/// A category or a preset, as bits.
struct NamedFilter {
    std::string name;
    Filter filter;
    Color color;
    bool isPreset = false;
};

/// Turns the names of a collision section into bits. An unknown name stands for no bits; compiling reports it.
class Matrix {
public:
    Matrix() = default;
    explicit Matrix(const Collision& collision);

    /// Categories, then presets.
    std::span<const NamedFilter> filters() const { return filters_; }
    std::span<const NamedFilter> categories() const { return filters().first(categoryCount_); }
    std::span<const Group> groups() const { return groups_; }

    std::span<const Material> materials() const { return materials_; }

    /// An index into filters(). Everything is also found by a former name.
    std::optional<std::size_t> findFilter(const std::string& name) const;
    std::optional<std::size_t> findCategory(const std::string& name) const;
    std::optional<std::size_t> findPreset(const std::string& name) const;
    std::optional<int> findGroup(const std::string& name) const;
    /// Null if there is none.
    const Material* findMaterial(const std::string& name) const;

    bool collide(std::size_t a, std::size_t b) const { return shouldCollide(filters_[a].filter, filters_[b].filter); }
    /// Whether a bit above 15 is in use, which Box2D 2.4 cannot hold without a contact filter.
    bool isWide() const { return wide_; }
    /// The mask as people and games see it, where `all` is 16 ones unless the matrix is wide.
    Bits shownMask(const Filter& filter) const { return wide_ ? filter.mask : filter.mask & kPlainBits; }

    Filter filterOf(const Fixture& fixture) const;
    Substance substanceOf(const Fixture& fixture) const {
        return b2scene::substanceOf(fixture, findMaterial(fixture.material));
    }
    /// That of the first category that the filter belongs to.
    Color colorOf(const Filter& filter) const;
    /// The categories among these bits.
    Names namesOf(Bits bits) const;

private:
    Filter resolve(const std::optional<CategorySet>& category, const std::optional<CategorySet>& mask) const;
    Bits bitsOf(const CategorySet& set) const;
    Bits maskOf(const CategorySet& set) const;

    std::vector<NamedFilter> filters_;
    std::size_t categoryCount_ = 0;
    std::vector<Group> groups_;
    std::vector<Material> materials_;
    std::map<std::string, std::size_t> indexes_;
    std::map<std::string, int> groupIndexes_;
    std::map<std::string, std::size_t> materialIndexes_;
    bool wide_ = false;
};

/// The colour of a category that sets none.
Color defaultColor(int bit);

}  // namespace b2scene
