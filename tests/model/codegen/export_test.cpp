#include "model/codegen/export.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/codegen/identifiers.h"
#include "tests/support/matrices.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

std::string exportRefusal(const Collision& collision, const Export& request) {
    try {
        codegen::generate(Matrix(collision), request);
    } catch (const codegen::ExportError& error) {
        return error.what();
    }
    return {};
}

TEST(Export, ATargetRefusesBitsThatItCannotHoldAndNamesTheirOwners) {
    for (const auto& [target, room] :
         {std::pair(ExportTarget::Libgdx, 16), {ExportTarget::Love, 16}, {ExportTarget::Planck, 32}}) {
        EXPECT_EQ(exportRefusal(patternedMatrix(room), {target}), "");
        EXPECT_THAT(exportRefusal(patternedMatrix(room + 1), {target}), HasSubstr(concat("by 'Kind", room, "'.")));
    }
}

TEST(Export, ANamespaceThatWouldNotCompileIsRefused) {
    for (const std::string nameSpace : {"", "class", "two words", "1st", "game::", "a;b"})
        EXPECT_THAT(exportRefusal(patternedMatrix(1), {.nameSpace = nameSpace}), HasSubstr("namespace")) << nameSpace;
    EXPECT_THAT(exportRefusal(patternedMatrix(1), {ExportTarget::Libgdx, "my-filters.java"}), HasSubstr("my-filters"));
}

TEST(Export, NamesThatAreSpelledAlikeKeepTheirIdentifiersWhenReordered) {
    const Names forwards = codegen::distinctIdentifiers({"a b", "AB", "a-b"}, codegen::upperSnakeCase);
    const Names backwards = codegen::distinctIdentifiers({"a-b", "AB", "a b"}, codegen::upperSnakeCase);
    EXPECT_NE(forwards[0], forwards[2]);
    EXPECT_THAT(backwards, testing::ElementsAre(forwards[2], "AB", forwards[0]));
}

/// From each identifier of a target's code to the name or group index that it stands for.
std::map<std::string, std::string> meaningsIn(const Names& names, ExportTarget target) {
    const std::map<std::string, int> indexes{{"enemy bullet", 1}, {"EnemyBullet", 2}, {"ENEMY_BULLET", 3},
                                             {"Wall", 4},         {"WALL", 5},        {"wall CBF9", 6}};
    Collision collision{.categories = {{"Any", 0}}};
    for (const std::string& name : names) collision.groups.push_back({name, 1000 + indexes.at(name)});
    if (!exportRefusal(collision, {target}).empty()) {
        // The suffix that Wall needs is another's name.
        EXPECT_THAT(names, testing::IsSupersetOf({"Wall", "WALL", "wall CBF9"}));
        return {};
    }
    std::istringstream code(codegen::generate(Matrix(collision), {target}));
    std::map<std::string, std::string> meanings;
    for (std::string line; std::getline(code, line);) {
        const std::size_t index = line.find(" 100");
        if (index != std::string::npos && line.find("{\"") == std::string::npos)
            meanings[line.substr(0, index)] = line.substr(index, 5);
    }
    EXPECT_EQ(meanings.size(), names.size());
    return meanings;
}

TEST(Export, AddingOrRemovingANameNeverGivesAnIdentifierAnotherMeaning) {
    const Names pool{"enemy bullet", "EnemyBullet", "ENEMY_BULLET", "Wall", "WALL", "wall CBF9"};
    for (const auto target : {ExportTarget::Box2D24, ExportTarget::Box2D3, ExportTarget::Libgdx, ExportTarget::Love,
                              ExportTarget::Planck}) {
        std::vector<std::map<std::string, std::string>> bySubset;
        for (std::size_t subset = 0; subset < 1U << pool.size(); ++subset) {
            Names names;
            for (std::size_t bit = 0; bit < pool.size(); ++bit) {
                if ((subset >> bit & 1U) != 0) names.push_back(pool[bit]);
            }
            bySubset.push_back(meaningsIn(names, target));
            for (std::size_t bit = 0; bit < pool.size(); ++bit) {
                auto both = bySubset[subset & ~(std::size_t{1} << bit)];
                both.insert(bySubset.back().begin(), bySubset.back().end());
                EXPECT_THAT(both, testing::IsSupersetOf(bySubset.back())) << pool[bit];
            }
        }
    }
}

TEST(Export, ATypeThatGainsARivalLeavesItsIdentifierToNeither) {
    const Collision collision{.categories = {{"enemy bullet", 0}}, .presets = {{"EnemyBullet"}}};
    for (const auto target :
         {ExportTarget::Box2D24, ExportTarget::Box2D3, ExportTarget::Libgdx, ExportTarget::Planck}) {
        const std::string code = codegen::generate(Matrix(collision), {target});
        EXPECT_THAT(code, testing::ContainsRegex("(EnemyBullet|ENEMY_BULLET)_[0-9A-F]{4}"));
        EXPECT_THAT(code, testing::Not(testing::ContainsRegex("(EnemyBullet|ENEMY_BULLET)[,:( ]")));
    }
}

Matrix matrixOfPresets(std::size_t count) {
    Collision collision = patternedMatrix(8);
    for (Bits index = 0; index < count; ++index)
        collision.presets.push_back({concat("P", index), index % 255 + 1, index});
    return Matrix(collision);
}

TEST(Export, CodeGrowsInStepWithThePresets) {
    const Matrix few = matrixOfPresets(200);
    const Matrix many = matrixOfPresets(800);
    for (const auto target :
         {ExportTarget::Box2D24, ExportTarget::Box2D3, ExportTarget::Libgdx, ExportTarget::Love, ExportTarget::Planck})
        EXPECT_LT(codegen::generate(many, {target}).size(), 5 * codegen::generate(few, {target}).size());
}

TEST(Export, JsonIsLaidOutAsAJsonLibraryWouldAndReservesNoMoreThanItsSize) {
    for (const Matrix& matrix : {Matrix(awkwardMatrix()), matrixOfPresets(50)}) {
        const std::string text = codegen::generate(matrix, {ExportTarget::Json});
        EXPECT_EQ(text, nlohmann::ordered_json::parse(text).dump(2) + "\n");
        EXPECT_LT(text.capacity(), text.size() + 32);
    }
}

TEST(Export, JsonHoldsEveryNameVerdictAndGroup) {
    const Matrix matrix(awkwardMatrix());
    const auto json = nlohmann::json::parse(codegen::generate(matrix, {ExportTarget::Json}));
    std::string verdicts;
    for (const auto& a : json["filters"]) {
        verdicts += a["name"].get<std::string>() + "\t";
        for (const auto& b : json["filters"]) {
            const bool collide =
                shouldCollide({a["category_bits"], a["mask_bits"]}, {b["category_bits"], b["mask_bits"]});
            verdicts += collide ? "1" : "0";
        }
        verdicts += "\n";
    }
    EXPECT_EQ(verdicts, verdictsOf(matrix));
    EXPECT_EQ(json["groups"][0]["index"], -32768);
}

TEST(Export, ARememberedExportIsStaleUntilWrittenAndNeverReplacesAScene) {
    const ScratchFolder folder;
    const Export request{.file = "filters.h"};
    const Matrix matrix(patternedMatrix(3));
    EXPECT_EQ(codegen::freshnessOf(matrix, request, folder.path()), codegen::Freshness::Stale);
    codegen::writeExport(matrix, request, folder.path());
    EXPECT_EQ(codegen::freshnessOf(matrix, request, folder.path()), codegen::Freshness::Current);
    EXPECT_EQ(codegen::freshnessOf(Matrix(patternedMatrix(4)), request, folder.path()), codegen::Freshness::Stale);

    folder.write("level.yaml", "b2scene: 1\n");
    EXPECT_THROW(codegen::writeExport(matrix, {.file = "level.yaml"}, folder.path()), codegen::ExportError);
    EXPECT_EQ(folder.read("level.yaml"), "b2scene: 1\n");
}

}  // namespace
}  // namespace b2scene::test
