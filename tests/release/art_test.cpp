// What format 2 adds: parts of sheets, repeated pictures, and scenes that follow a Tiled map.
#include <b2scene/level.h>

#include "workspace.h"

namespace {

using Art = Workspace;

TEST_F(Art, TheLoaderTellsHowToDrawAnImage) {
    const auto level = b2scene::Level::load("scenes/art.yaml");
    const auto images = level.images();
    ASSERT_EQ(images.size(), 2U);
    const b2scene::ImageInfo& sprite = *images[0].info;
    ASSERT_TRUE(sprite.source);
    EXPECT_EQ(std::tuple(sprite.source->x, sprite.source->y, sprite.source->width, sprite.source->height),
              std::tuple(1, 2, 3, 4));
    EXPECT_TRUE(sprite.repeat && !sprite.smooth);
    EXPECT_EQ(images[1].info->mapLayer, "Ground");
    EXPECT_TRUE(images[1].info->smooth && !images[1].info->repeat && !images[1].info->source);
}

TEST_F(Art, StoredDigestsStillTellTheMapsChangesFromTheScenes) {
    const nlohmann::json current = json("import --update scenes/mapped.yaml --check");
    EXPECT_EQ(current.at("was_current"), true);
    EXPECT_EQ(current.at("format"), "tiled");

    std::string map = read("foreign/map.tmx");
    write("foreign/map.tmx", map.replace(map.find("x=\"32\""), 6, "x=\"64\""));
    const auto isStale = [](const nlohmann::json& problem) { return problem.at("code") == "stale_map"; };
    const nlohmann::json problems = json("check scenes/mapped.yaml").at("problems");
    EXPECT_EQ(std::count_if(problems.begin(), problems.end(), isStale), 1);
    const nlohmann::json updated = json("import --update scenes/mapped.yaml");
    EXPECT_EQ(updated.at("written"), true);
    EXPECT_EQ(updated.at("conflicts"), nlohmann::json::array());
    const auto level = b2scene::Level::load("scenes/mapped.yaml");
    EXPECT_EQ(level.body("crate")->GetPosition().x, 4.5F);
    EXPECT_EQ(level.body("crate")->GetLinearDamping(), 2);
}

TEST_F(Art, AMapIsImportedWithItsOptions) {
    const nlohmann::json result =
        json("import foreign/map.tmx -o new.yaml --pixels-per-meter 8 --origin top-left --layer Ground=Rock");
    EXPECT_EQ(result.at("layers"), nlohmann::json({"Ground"}));
    EXPECT_EQ(json("import foreign/map.tmx -o all.yaml --all-layers").at("bodies"), 3);
}

}  // namespace
