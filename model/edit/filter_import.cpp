#include "model/edit/filter_import.h"

#include <bit>
#include <set>

#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/presets.h"

namespace b2scene::edit {
namespace {

class FilterImporter {
public:
    FilterImporter(SceneEdit& edit, const Collision& source)
        : scope_(edit.scope()), target_(edit.collision()), source_(source), theirs_(source), ours_(target_) {}

    void bringIn(Fixture& fixture) {
        if (!fixture.category && ours_.findCategory(fixture.preset)) {
            fixture.category = Names{fixture.preset};
            fixture.preset.clear();
        }
        const Names* names = fixture.category ? std::get_if<Names>(&*fixture.category) : nullptr;
        if (names && names->size() == 1 && ours_.findPreset(names->front())) {
            fixture.preset = names->front();
            fixture.category.reset();
        }
        if (isMatrixMissing(target_)) return;
        bringCategories(fixture.category);
        bringCategories(fixture.mask);
        bringPreset(fixture.preset);
        if (const auto* group = std::get_if<std::string>(&fixture.group)) bringGroup(*group);
        bringMaterial(fixture.material);
    }

    void bringSide(std::string name) {
        if (isMatrixMissing(target_)) return;
        std::optional<CategorySet> categories = Names{name};
        if (theirs_.findCategory(name)) bringCategories(categories);
        bringPreset(name);
    }

private:
    bool isKnown(const std::string& name) const { return ours_.findFilter(name).has_value(); }

    void bringCategories(std::optional<CategorySet>& set) {
        auto* names = set ? std::get_if<Names>(&*set) : nullptr;
        if (!names) return;
        for (std::string& name : *names) {
            if (isKnown(name)) continue;
            const auto index = theirs_.findCategory(name);
            const Category original = index ? source_.categories[*index] : Category{name};
            name = original.name;  // the fixture may have used a former one
            // Bit 0 is what the scene's fixtures without a category have, so no newcomer may take it.
            if (target_.categories.empty() && name != kDefaultCategory) addCategory({std::string(kDefaultCategory)});
            if (!isKnown(name)) addCategory(original);
        }
    }

    void addCategory(const Category& original) {
        target_.categories.push_back({original.name, freeBitLike(original), original.color});
        const auto own = theirs_.findCategory(original.name);
        for (const Category& other : target_.categories) {
            const auto known = theirs_.findCategory(other.name);
            if (!own || !known || theirs_.collide(*own, *known)) target_.pairs.push_back({other.name, original.name});
        }
        ours_ = Matrix(target_);
    }

    int freeBitLike(const Category& original) const {
        if (target_.categories.empty()) return 0;
        const Bits taken = categoryBitsInUse(scope_, ours_) | 1U;
        const bool keepsItsBit = original.bit > 0 && original.bit < kPlainBitCount && (taken >> original.bit & 1U) == 0;
        if (keepsItsBit) return original.bit;
        if (taken == kAllBits)
            throw Refusal(
                concat("There is no room for the category ", quote(original.name), ": all 64 bits are in use."));
        return std::countr_one(taken);
    }

    void bringPreset(std::string& name) {
        const auto index = theirs_.findPreset(name);
        if (isKnown(name) || !index) return;
        const Preset& original = source_.presets[*index - source_.categories.size()];
        name = original.name;
        if (isKnown(name)) return;
        Preset preset{.name = name, .category = original.category, .mask = original.mask};
        bringCategories(preset.category);
        bringCategories(preset.mask);
        target_.presets.push_back(std::move(preset));
        ours_ = Matrix(target_);
    }

    void bringGroup(const std::string& name) {
        const auto original = theirs_.findGroup(name);
        if (!original || ours_.findGroup(name)) return;
        const std::set<int> taken = groupIndexesInUse(scope_, target_);
        int index = *original;
        while (index != 0 && taken.contains(index)) index += index < 0 ? -1 : 1;
        target_.groups.push_back({name, index});
        ours_ = Matrix(target_);
    }

    void bringMaterial(std::string& name) {
        const Material* original = theirs_.findMaterial(name);
        if (!original || ours_.findMaterial(name)) return;
        name = original->name;
        if (ours_.findMaterial(name)) return;
        Material& added = target_.materials.emplace_back(*original);
        added.formerly.clear();
        added.comments.clear();
        ours_ = Matrix(target_);
    }

    const Scope& scope_;
    Collision& target_;
    const Collision& source_;
    Matrix theirs_;
    Matrix ours_;
};

}  // namespace

void importFilters(SceneEdit& edit, std::span<Body> bodies, const Collision& source, std::span<const Rule> rules) {
    FilterImporter importer(edit, source);
    for (Body& body : bodies) {
        for (Fixture& fixture : body.fixtures) importer.bringIn(fixture);
    }
    for (const Rule& rule : rules) {
        for (const std::string& side : rule.touch) importer.bringSide(side);
    }
}

}  // namespace b2scene::edit
