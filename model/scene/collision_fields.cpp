#include "model/scene/field_builder.h"
#include "model/scene/fields.h"

namespace b2scene {

using fields::field;
using fields::section;

template <>
const Table<Category>& tableOf() {
    static const Table<Category> table{section<Category>(
        "Category", {
                        field("name", &Category::name).required().help("Its name in the matrix and in exported code"),
                        field("bit", &Category::bit)
                            .atLeast(0)
                            .atMost(kCategoryLimit - 1)
                            .alwaysWritten()
                            .help("Never changes by itself"),
                        field("color", &Category::color).help("The colour of its fixtures"),
                        field("formerly", &Category::formerly).help("Old names, which levels may still use"),
                    })};
    return table;
}

template <>
const Table<Preset>& tableOf() {
    static const Table<Preset> table{section<Preset>(
        "Preset", {
                      field("name", &Preset::name).required().help("Its name in fixtures and in exported code"),
                      field("category", &Preset::category).role(Role::Category).help("What it counts as"),
                      field("mask", &Preset::mask).role(Role::Mask).help("What it may touch; auto follows the matrix"),
                      field("formerly", &Preset::formerly).help("Old names, which levels may still use"),
                  })};
    return table;
}

template <>
const Table<Group>& tableOf() {
    static const Table<Group> table{section<Group>(
        "Group", {
                     field("name", &Group::name).required().help("Its name in fixtures and in exported code"),
                     field("index", &Group::index)
                         .atLeast(-32768)
                         .atMost(32767)
                         .required()
                         .help("Members of a positive group always collide, of a negative group never"),
                     field("formerly", &Group::formerly).help("Old names, which levels may still use"),
                 })};
    return table;
}

template <>
const Table<Material>& tableOf() {
    // With the label, unit and range of the fixture's field.
    const auto asOnFixtures = [](std::string_view key, std::optional<double> Material::*member) {
        Field<Material> row = field(key, member).built();
        static_cast<FieldInfo&>(row) = static_cast<const FieldInfo&>(*findField(Fixture{}, "", key));
        row.defaultValue = Unset{};
        return fields::Builder<Material>(std::move(row));
    };
    static const Table<Material> table{section<Material>(
        "Material",
        {
            field("name", &Material::name).required().since(2).help("Its name in fixtures and in the loader"),
            asOnFixtures("density", &Material::density).help("Auto is 1, or 0 for a sensor"),
            asOnFixtures("friction", &Material::friction),
            asOnFixtures("restitution", &Material::restitution),
            asOnFixtures("restitution_threshold", &Material::restitutionThreshold),
            field("formerly", &Material::formerly).help("Old names, which levels may still use"),
        })};
    return table;
}

template <>
const Table<Collision>& tableOf() {
    static const Table<Collision> table{section<Collision>(
        "Project",
        {
            field("folders", &Collision::folders).filePath().since(2).help("Further folders that hold its levels"),
            field("engine", &Collision::engine).oneOf(kEngineKeys).since(2).help("What the game runs on"),
            field("baked", &Collision::baked)
                .filePath()
                .since(2)
                .help("The folder that exporting bakes its levels into"),
        })};
    return table;
}

template <>
const Table<Export>& tableOf() {
    static const Table<Export> table{section<Export>(
        "Export",
        {
            field("target", &Export::target).oneOf(kExportTargetKeys).alwaysWritten().help("The engine and language"),
            field("file", &Export::file).filePath().required().help("Relative to the file that holds the matrix"),
            field("namespace", &Export::nameSpace).help("The namespace, package or prefix of the generated names"),
        })};
    return table;
}

}  // namespace b2scene
