#include "model/exchange/tiled/map_choices.h"

#include "model/assets/tiled/tiles.h"
#include "model/edit/collision/categories.h"
#include "model/exchange/tiled/object_shapes.h"
#include "model/exchange/tiled/physics_properties.h"
#include "model/scene/layers.h"

namespace b2scene::tiled {
namespace {

/// "PhysBodies 2" gives "phys" and "bodies", but "Background" never "ground". Only ASCII letters count.
Names wordsOfName(const std::string& name) {
    Names words;
    bool followsSmall = false;
    bool followsLetter = false;
    for (const char letter : name) {
        const bool isSmall = letter >= 'a' && letter <= 'z';
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if ((isSmall || isCapital) && (!followsLetter || (isCapital && followsSmall))) words.emplace_back();
        if (isSmall || isCapital) words.back() += lowercase({&letter, 1});
        followsSmall = isSmall;
        followsLetter = isSmall || isCapital;
    }
    return words;
}

bool hasWordLike(const std::string& name, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(wordsOfName(name), [stems](const std::string& word) {
        return std::ranges::any_of(stems, [&word](std::string_view stem) { return word.starts_with(stem); });
    });
}

bool isNamedSolid(const MapLayer& layer) {
    return std::ranges::any_of(layer.aliases, [](const std::string& name) {
        return hasWordLike(name, {"colli", "solid", "phys", "obstacle"}) && !hasWordLike(name, {"non"});
    });
}

/// In a game that is seen from above, these are as often what is walked on.
bool isNamedGround(const std::string& name) {
    return hasWordLike(name,
                       {"ground", "platform", "terrain", "wall", "floor", "bound", "block", "static", "dynamic"}) &&
           !hasWordLike(name, {"back", "fore", "deco", "bg"});
}

bool tileHasShapes(const TileUse& tile) {
    const Tile* entry = entryOf(tile);
    return entry && std::ranges::any_of(entry->shapes, hasOwnShape);
}

bool isSurelySolid(const Map& map, const MapLayer& layer) {
    if (!canGiveBodies(layer) || isCollidable(layer.properties) == false) return false;
    if (asksForPhysics(layer.properties) || isNamedSolid(layer)) return true;
    if (layer.kind == LayerKind::Tiles) return hasShapes(map, layer);
    return std::ranges::any_of(layer.objects, [&layer](const Object& object) {
        return asksForPhysics(object.properties) || tileHasShapes(object.tile) ||
               (hasOwnShape(object) && (isNamedGround(layer.name) || isNamedGround(object.type)));
    });
}

/// A new layer into which objects were moved that are bodies already goes on giving those.
std::optional<LayerRef> formerLayerOfObjects(const Scene& scene, const MapLayer& layer) {
    std::set<std::int64_t> ids;
    for (const Object& object : layer.objects) ids.insert(object.id);
    const auto isAmongThem = [&ids](const Property& property) {
        const auto* id = std::get_if<std::int64_t>(&property.value);
        return id && property.name == kTiledIdProperty && ids.contains(*id);
    };
    for (const BodyId id : ids.empty() ? std::span<const BodyId>() : scene.bodies().ownIds()) {
        const auto former =
            std::ranges::any_of(scene[id].metadata.properties, isAmongThem) ? layerOf(scene, id) : std::nullopt;
        if (former && scene[*former].physics != MapPhysics::None) return former;
    }
    return std::nullopt;
}

bool coversMostOf(const Map& map, const MapLayer& layer) {
    constexpr double kMost = 0.7;
    double covered = 0;
    layer.cells.forEach([&](Cell /*cell*/, std::uint32_t /*gid*/) { covered += map.cellSize.x * map.cellSize.y; });
    return covered > kMost * map.extent.size().x * map.extent.size().y;
}

}  // namespace

std::vector<bool> whichLookSolid(const Map& map) {
    std::vector<bool> solid;
    for (const MapLayer& layer : map.layers) solid.push_back(isSurelySolid(map, layer));
    if (std::ranges::count(solid, true) > 0) return solid;
    for (std::size_t index = 0; index < solid.size(); ++index) {
        const MapLayer& layer = map.layers[index];
        solid[index] = !layer.cells.empty() && isNamedGround(layer.name) && isCollidable(layer.properties) != false &&
                       !coversMostOf(map, layer);
    }
    return solid;
}

bool canGiveBodies(const MapLayer& layer) {
    return layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Objects;
}

bool hasShapes(const Map& map, const MapLayer& layer) {
    bool found = std::ranges::any_of(
        layer.objects, [](const Object& object) { return hasOwnShape(object) || tileHasShapes(object.tile); });
    std::uint32_t last = 0;
    layer.cells.forEach([&](Cell /*cell*/, std::uint32_t gid) {
        found = found || (std::exchange(last, gid) != gid && tileHasShapes(tileOf(map.tilesets, gid)));
    });
    return found;
}

MapChoices guessChoices(const Map& map, const std::string& file) {
    MapChoices choices{{file, map.cellSize.y, map.infinite ? MapOrigin::TopLeft : MapOrigin::BottomLeft}};
    for (const bool solid : whichLookSolid(map))
        choices.layers.push_back({solid ? MapPhysics::Solid : MapPhysics::None});
    return choices;
}

std::string suggestCategory(const MapLayer& layer, const Collision& matrix) {
    std::string wish;
    for (std::string word : wordsOfName(layer.name)) {
        word.front() = static_cast<char>(word.front() - 'a' + 'A');
        wish += word;
    }
    const bool isGround = layer.kind == LayerKind::Tiles || isNamedSolid(layer) || isNamedGround(layer.name);
    for (const std::string& name : isGround ? Names{wish, "Terrain", "Ground", "Wall", "Solid"} : Names{wish}) {
        for (const Category& category : matrix.categories) {
            const std::string known = lowercase(category.name);
            if (known == lowercase(name) || known + "s" == lowercase(name)) return category.name;
        }
    }
    if (isGround) return "Terrain";
    return wish.empty() || wish == "ObjectLayer" ? "Object" : wish;
}

std::vector<std::optional<LayerRef>> layersStandingFor(const Map& map, const Settings& settings) {
    std::vector<std::optional<LayerRef>> found(map.layers.size());
    for (const bool byId : {true, false}) {
        for (std::size_t index = 0; index < found.size(); ++index) {
            const MapLayer& layer = map.layers[index];
            for (LayerRef ref; !found[index] && ref.index < settings.layers.size(); ++ref.index) {
                const Layer& own = settings.layers[ref.index];
                const bool matches = byId ? layer.id != 0 && own.mapLayerId == layer.id : own.mapLayer == layer.name;
                if (matches && !own.mapLayer.empty() && std::ranges::count(found, ref) == 0) found[index] = ref;
            }
        }
    }
    return found;
}

MapChoices choicesOf(const Scene& scene, const Map& map) {
    MapChoices choices = scene.settings.map ? MapChoices{*scene.settings.map} : guessChoices(map, {});
    const bool hasDefault = Matrix(scene.collision).findFilter(std::string(edit::kDefaultCategory)).has_value();
    const std::vector<std::optional<LayerRef>> standing = layersStandingFor(map, scene.settings);
    choices.layers.resize(map.layers.size(), {choices.link.newLayerPhysics});
    for (std::size_t index = 0; index < standing.size(); ++index) {
        LayerChoice& choice = choices.layers[index];
        const auto model = standing[index] ? standing[index] : formerLayerOfObjects(scene, map.layers[index]);
        if (model) choice = {scene[*model].physics, scene[*model].category};
        if (hasDefault && (!model || choice.physics == MapPhysics::None)) choice.category = edit::kDefaultCategory;
    }
    return choices;
}

Change addChosenCategories(const Scope& scope, const MapChoices& choices) {
    std::optional<Scene> scene;
    Change added;
    for (const auto& [physics, category] : choices.layers) {
        const Collision& matrix = (scene ? *scene : scope.scene()).collision;
        if (physics == MapPhysics::None || category.empty() || Matrix(matrix).findFilter(category)) continue;
        if (!scene) scene = scope.scene();
        const Change change = edit::addCategory(Scope(*scene, [&scope] { return scope.others(); }), category);
        scene->apply(change);
        added = combine(added, change);
    }
    return added;
}

}  // namespace b2scene::tiled
