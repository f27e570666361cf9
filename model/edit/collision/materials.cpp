#include "model/edit/collision/materials.h"

#include "model/base/lists.h"
#include "model/base/refusal.h"

namespace b2scene::edit {
namespace {

/// One value in each of the three places that hold it.
struct MaterialValue {
    std::optional<double> Material::*shared;
    std::optional<double> Fixture::*own;
    double Substance::*resolved;
};

constexpr std::array<MaterialValue, 4> kMaterialValues{{
    {&Material::density, &Fixture::density, &Substance::density},
    {&Material::friction, &Fixture::friction, &Substance::friction},
    {&Material::restitution, &Fixture::restitution, &Substance::restitution},
    {&Material::restitutionThreshold, &Fixture::restitutionThreshold, &Substance::restitutionThreshold},
}};

/// Gives the fixture another material, or with null none, and as its own the values that would otherwise change.
void keepSubstance(Fixture& fixture, const Material* from, const Material* to) {
    const Substance before = substanceOf(fixture, from);
    fixture.material = to ? to->name : "";
    yieldTo(to, fixture);
    const Substance after = substanceOf(fixture, to);
    for (const MaterialValue& value : kMaterialValues) {
        if (after.*value.resolved != before.*value.resolved) fixture.*value.own = before.*value.resolved;
    }
    dropDefaults(fixture);
}

}  // namespace

const Material* materialOf(const Collision& collision, const Fixture& fixture) {
    const auto entry =
        fixture.material.empty() ? std::nullopt : findEntry(collision, MatrixList::Materials, fixture.material);
    return entry ? &collision.materials[entry->index] : nullptr;
}

void yieldTo(const Material* material, Fixture& fixture) {
    for (const MaterialValue& value : kMaterialValues) {
        if (material && material->*value.shared) (fixture.*value.own).reset();
    }
}

Change addMaterial(const Scope& scope, const std::string& name) {
    return makeMaterial(scope, {}, name);
}

Change makeMaterial(const Scope& scope, const Selection& selection, const std::string& name) {
    const Scene& scene = scope.scene();
    SceneEdit edit(scope);
    claimName(edit, MatrixList::Materials, name);
    Material& material = edit.collision().materials.emplace_back(Material{name});

    const Matrix matrix(scene.collision);
    const std::set<FixtureRef> fixtures = fixturesIn(scene, selection);
    for (const MaterialValue& value : kMaterialValues) {
        std::set<double> found;
        bool allUsual = true;
        for (const FixtureRef ref : fixtures) {
            const double own = matrix.substanceOf(scene[ref]).*value.resolved;
            found.insert(own);
            allUsual = allUsual && own == substanceOf({.sensor = scene[ref].sensor}, nullptr).*value.resolved;
        }
        if (found.size() == 1 && !allUsual) material.*value.shared = *found.begin();
    }
    for (const FixtureRef ref : fixtures) keepSubstance(edit[ref], matrix.findMaterial(scene[ref].material), &material);
    return edit.finish();
}

Change assignMaterial(const Scene& scene, const Selection& selection, std::size_t index) {
    const Material& material = scene.collision.materials[index];
    SceneEdit edit(scene);
    for (const FixtureRef ref : fixturesIn(scene, selection)) {
        edit[ref].material = material.name;
        yieldTo(&material, edit[ref]);
    }
    return edit.finish();
}

Change setMaterialValue(const Scene& scene, std::size_t index, std::string_view key, std::optional<double> value) {
    SceneEdit edit(scene);
    Material& material = edit.collision().materials[index];
    const Field<Material>& field = *findField(material, "", key);
    const Value typed = value ? Value(*value) : Unset{};
    if (const auto error = rangeError(field, typed)) throw Refusal(concat(field.label, " ", *error, "."));
    field.set(material, typed);
    return edit.finish();
}

Change removeMaterial(const Scene& scene, std::size_t index, std::optional<std::size_t> replacement) {
    if (replacement == index) throw Refusal("A material cannot replace itself.");
    const MatrixRef entry{MatrixList::Materials, index};
    SceneEdit edit(scene);
    std::vector<Material>& materials = edit.collision().materials;
    if (!replacement) {
        rewriteFixtures(edit, [names = namesOf(scene.collision, entry), material = materials[index]](Fixture& fixture) {
            if (std::ranges::count(names, fixture.material) > 0) keepSubstance(fixture, &material, nullptr);
        });
    }
    redirectEntry(edit, entry, replacement ? materials[*replacement].name : "");
    eraseAt(materials, index);
    return edit.finish();
}

}  // namespace b2scene::edit
