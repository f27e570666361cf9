#pragma once

#include <gmock/gmock.h>

#include "model/assets/tiled/map_reader.h"
#include "model/exchange/tiled/map_update.h"
#include "model/scene/names.h"
#include "model/yaml/scene_writer.h"
#include "tests/support/maps.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {

class TiledTest : public testing::Test {
protected:
    tiled::Map read(const std::string& text) const { return tiled::readMap(folder.write("map.tmx", text)); }

    /// With every layer solid, and a cell a metre high.
    void import(const std::string& text) {
        const tiled::Map map = read(text);
        tiled::MapChoices choices = tiled::guessChoices(map, "map.tmx");
        for (tiled::LayerChoice& layer : choices.layers) layer.physics = MapPhysics::Solid;
        tiled::MapImport imported = tiled::importMap(map, choices, folder.path());
        scene = std::move(imported.scene);
        report = join(exchange::paragraphsOf(imported.report), "\n");
        EXPECT_THAT(CompiledScene(scene).errors().all(), testing::IsEmpty());
    }

    void importRows(const Names& rows) {
        import(
            mapXml(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), tileLayerXml("Ground", rows)));
    }

    /// As after the scene was saved and opened again. Gives the conflicts.
    std::string update(const std::string& text, const std::set<std::string>& reverted = {}) {
        scene = readScene(writeScene(scene)).scene.value();
        std::set<BodyId> ids;
        for (const std::string& name : reverted) ids.insert(bodyNamed(scene, name));
        const tiled::Map map = read(text);
        const tiled::MapUpdate result =
            tiled::updateFromMap(scene, folder.path(), map, tiled::choicesOf(scene, map), ids);
        scene.apply(result.change);
        const tiled::MapUpdate again = tiled::updateFromMap(scene, folder.path(), map, tiled::choicesOf(scene, map));
        EXPECT_FALSE(again.isStale) << "A second update finds nothing to do.";
        EXPECT_THAT(CompiledScene(scene).errors().all(), testing::IsEmpty());
        return join(exchange::paragraphsOf(result.conflicts), "\n");
    }

    void edit(const std::function<void(SceneEdit&)>& make) {
        SceneEdit edit(scene);
        make(edit);
        scene.apply(edit.finish());
    }

    BodyId id(const std::string& name) const { return bodyNamed(scene, name); }
    const Body& body(const std::string& name) const { return scene[id(name)]; }
    const Points& loop(std::size_t index) const {
        return std::get<Chain>(body("Ground").fixtures.at(index).shape).points;
    }

    Names bodyNames() const {
        Names names;
        for (const BodyId one : scene.bodies().ids()) names.push_back(scene[one].name);
        return names;
    }

    PropertyValue property(const std::string& owner, const std::string& name) const {
        const Properties& all = body(owner).metadata.properties;
        const auto found = std::ranges::find(all, name, &Property::name);
        return found == all.end() ? PropertyValue("(none)") : found->value;
    }

    ScratchFolder folder;
    Scene scene;
    std::string report;
};

}  // namespace b2scene::test
