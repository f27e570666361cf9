#include "model/exchange/rube/rube_export.h"

#include "model/assets/image_file.h"
#include "model/base/box2d_math.h"
#include "model/base/files.h"
#include "model/base/overloaded.h"
#include "model/exchange/narrow_bits.h"
#include "model/exchange/rube/rube_json.h"
#include "model/exchange/rube/rube_parts.h"
#include "model/geometry/shape_geometry.h"
#include "model/physics/lowering.h"
#include "model/scene/layers.h"
#include "model/scene/names.h"

namespace b2scene::exchange {
namespace rube {
namespace {

Json chainJson(const ChainPiece& piece, const Chain& chain) {
    std::vector<b2Vec2> points;
    points.reserve(piece.points.size() + 1);
    for (const Vec2f point : piece.points) points.push_back(lowered(point));
    if (piece.loop) points.push_back(points.front());
    Json json{{"vertices", verticesJson(points)}};
    if (piece.loop || chain.previous) {
        json["hasPrevVertex"] = true;
        json["prevVertex"] = vectorJson(lowered(piece.loop ? piece.points.back() : piece.previous));
    }
    if (piece.loop || chain.next) {
        json["hasNextVertex"] = true;
        json["nextVertex"] = vectorJson(piece.loop ? points[1] : lowered(piece.next));
    }
    return json;
}

void addShape(Json& json, const Piece& piece, const Shape& whole) {
    std::visit(
        Overloaded{
            [&](const CirclePiece& circle) {
                json["circle"] = {{"center", vectorJson(lowered(circle.center))}, {"radius", floatJson(circle.radius)}};
            },
            [&](const PolygonPiece& convex) {
                const b2PolygonShape polygon = lowered(convex);
                json["polygon"]["vertices"] =
                    verticesJson({polygon.m_vertices, static_cast<std::size_t>(polygon.m_count)});
            },
            [&](const EdgePiece& edge) {
                // The JavaScript loader drops an edge. On Box2D 2.3 this chain is the same thing.
                json["chain"]["vertices"] = verticesJson(std::array{lowered(edge.start), lowered(edge.end)});
            },
            [&](const ChainPiece& chain) { json["chain"] = chainJson(chain, std::get<Chain>(whole)); },
        },
        piece.shape);
}

/// b2PolygonShape::Set of Box2D 2.3.1 compares a squared distance with half its slop, which makes 5 cm.
void noteWeldedCorners(const Piece& piece, const std::string& path, Notes& notes) {
    const auto* polygon = std::get_if<PolygonPiece>(&piece.shape);
    if (!polygon) return;
    constexpr float kWeldedSquare = 0.5F * 0.005F;  // m²
    std::vector<b2Vec2> kept;
    for (const PolygonPiece::Corner& each : polygon->corners) {
        const b2Vec2 corner = lowered(each.point);
        const auto isNear = [corner](b2Vec2 other) { return b2DistanceSquared(corner, other) < kWeldedSquare; };
        if (std::ranges::none_of(kept, isNear)) kept.push_back(corner);
    }
    if (kept.size() < 3) {
        notes.add("Box2D 2.3.1 welds corners within 5 cm, so it aborts on these or makes them 2 x 2 m. Thicken them",
                  path);
    } else if (kept.size() < polygon->corners.size()) {
        notes.add("Box2D 2.3.1 welds corners within 5 cm, so these lose some", path);
    }
}

void noteWhatFixtureLoses(const Fixture& fixture, const Substance& substance, std::size_t pieceCount,
                          const std::string& path, Notes& notes) {
    if (fixture.oneWay) notes.add("The format has no one_way, so these are solid from every side", path);
    if (fixture.surfaceSpeed != 0) notes.add("The format has no surface_speed, so these carry nothing along", path);
    if (!fixture.material.empty()) notes.add("The format has no material, so these get its values as their own", path);
    if (substance.restitutionThreshold != Substance().restitutionThreshold)
        notes.add("The format has no restitution_threshold, so these bounce above 1 m/s", path);
    if (const auto* chain = std::get_if<Chain>(&fixture.shape); chain && !chain->twoSided && !fixture.sensor)
        notes.add("The format has only two_sided chains, so these become solid from behind too", path);
    if (pieceCount > 1) notes.add("Capsules and outlines become several fixtures, one for each convex piece", path);
}

using PictureOrders = std::map<std::pair<std::size_t, int>, int>;  // by depthOf()

/// None for a scene without layers, whose own orders serve.
PictureOrders ordersAcrossLayers(const Scene& scene) {
    PictureOrders orders;
    if (scene.settings.layers.empty()) return orders;
    for (ImageRef ref; scene.contains(ref); ++ref.index) orders[depthOf(scene, ref)];
    for (const BodyId id : scene.bodies().ids()) {
        for (ImageRef ref{id}; scene.contains(ref); ++ref.index) orders[depthOf(scene, ref)];
    }
    int next = 0;
    for (auto& entry : orders) entry.second = next++;
    return orders;
}

class Exporter {
public:
    Exporter(const Scene& scene, const CompiledScene& compiled, const ExportFolders& folders)
        : scene_(scene), compiled_(compiled), folders_(folders), bits_(scene, compiled, notes_) {}

    RubeExport run(const Progress& progress) {
        Json root = worldJson();
        Json bodies = Json::array();
        Json images = Json::array();
        BodyPlaces places;
        for (ImageRef ref; scene_.contains(ref); ++ref.index) images.push_back(imageJson(ref, -1));
        for (const BodyId id : scene_.bodies().ids()) {
            places[id] = bodies.size();
            for (ImageRef ref{id}; scene_.contains(ref); ++ref.index)
                images.push_back(imageJson(ref, static_cast<int>(bodies.size())));
            bodies.push_back(bodyJson(*compiled_.body(id)));
            progress.stage(0, 0.7).report(bodies.size(), scene_.bodies().size());
        }
        Json joints = jointsJson(scene_, compiled_, places, notes_);
        // Adding a key may copy the members that are there.
        for (const char* key : {"body", "joint", "image"}) root[key] = nullptr;
        root["body"] = std::move(bodies);
        root["joint"] = std::move(joints);
        root["image"] = std::move(images);
        noteWhatSceneLoses();
        return {root.dump(1, '\t', false, Json::error_handler_t::replace) + "\n", notes_.report()};
    }

private:
    Json worldJson() {
        const World& world = scene_.settings.world;
        Json json{{"generator", kGenerator},
                  {"gravity", vectorJson(toBox2D(world.gravity))},
                  {"stepsPerSecond", floatJson(toFloat(world.hertz))},
                  {"velocityIterations", world.velocityIterations},
                  {"positionIterations", world.positionIterations},
                  {"allowSleep", world.allowSleep},
                  {"autoClearForces", true},
                  {"warmStarting", world.warmStarting},
                  {"continuousPhysics", world.continuous},
                  {"subStepping", world.subStepping}};
        constexpr std::size_t kPlaneCount = 32;
        Names planes = bits_.names();
        planes.resize(kPlaneCount);
        for (std::size_t bit = 0; bit < kPlaneCount; ++bit) {
            if (planes[bit].empty()) planes[bit] = concat("bitplane", bit + 1);
        }
        json["collisionbitplanes"]["names"] = planes;
        addProperties(json, scene_.settings.properties, "", notes_);
        return json;
    }

    Json bodyJson(const BodyDefinition& definition) {
        const b2BodyDef def = lowered(definition);
        const Body& body = scene_[definition.id];
        Json json{{"name", body.name},
                  {"type", static_cast<int>(def.type)},
                  {"position", vectorJson(def.position)},
                  {"angle", floatJson(def.angle)},
                  {"linearVelocity", vectorJson(def.linearVelocity)},
                  {"angularVelocity", floatJson(def.angularVelocity)},
                  {"awake", def.awake}};
        if (def.linearDamping != 0) json["linearDamping"] = floatJson(def.linearDamping);
        if (def.angularDamping != 0) json["angularDamping"] = floatJson(def.angularDamping);
        if (def.gravityScale != 1) json["gravityScale"] = floatJson(def.gravityScale);
        if (def.fixedRotation) json["fixedRotation"] = true;
        if (def.bullet) json["bullet"] = true;
        if (!def.allowSleep) json["allowSleep"] = false;
        if (!def.enabled) json["active"] = false;
        if (body.type == BodyType::Dynamic) addMass(json, definition);
        addMetadata(json, body.metadata, body.name, notes_);
        Json& fixtures = json["fixture"] = Json::array();
        for (std::size_t index = 0; index < body.fixtures.size(); ++index)
            addPieces(fixtures, definition.fixtures[index], {definition.id, index});
        return json;
    }

    /// Loaders always apply it, so it is always written.
    void addMass(Json& json, const BodyDefinition& definition) {
        const auto [mass, center, inertia] = lowered(definition.mass);
        json["massData-mass"] = floatJson(mass);
        json["massData-center"] = vectorJson(center);
        json["massData-I"] = floatJson(inertia);
        if (mass == 0) notes_.add("Loaders give 1 kg to dynamic bodies without mass", scene_[definition.id].name);
    }

    void addPieces(Json& list, const FixtureDefinition& definition, FixtureRef ref) {
        const Fixture& fixture = scene_[ref];
        const std::string path = pathOf(scene_, ref);
        const Filter filter = bits_.narrowed(definition.filter);
        // A two-sided chain's second piece is its reverse, which Box2D 2.3 does not need.
        const auto pieces =
            std::span(definition.shape->pieces).first(isLine(fixture.shape) ? 1 : definition.shape->pieces.size());
        noteWhatFixtureLoses(fixture, compiled_.matrix().substanceOf(fixture), pieces.size(), path, notes_);
        for (const Piece& piece : pieces) {
            Json json{{"name", fixture.name},
                      {"density", floatJson(definition.density * piece.densityShare)},
                      {"friction", floatJson(definition.friction)},
                      {"restitution", floatJson(definition.restitution)}};
            if (fixture.sensor) json["sensor"] = true;
            if (filter.category != 1) json["filter-categoryBits"] = filter.category;
            if (filter.mask != kPlainBits) json["filter-maskBits"] = filter.mask;
            if (filter.group != 0) json["filter-groupIndex"] = filter.group;
            addShape(json, piece, fixture.shape);
            noteWeldedCorners(piece, path, notes_);
            addMetadata(json, fixture.metadata, path, notes_);
            list.push_back(std::move(json));
        }
    }

    /// Some loaders draw from the corners, and others from the height and the picture's own proportions.
    Json imageJson(ImageRef ref, int body) {
        const Image& image = scene_[ref];
        const std::filesystem::path file = folders_.scene / image.file;
        const auto [known, isNew] = pixels_.try_emplace(image.file);
        if (isNew) known->second = pictureSize(file);
        const std::optional<Vec2> pixels = known->second;
        if (!pixels)
            notes_.add("The aspect scale, and any size not set, is a guess where a file is missing or no PNG or JPEG",
                       image.file);
        if (image.source || image.repeat || isMapFile(file))
            notes_.add("The format stretches a whole picture, and has no sheets, repetition or Tiled maps", image.file);
        const Vec2 size =
            image.size.value_or(pixels ? naturalSizeOf(image, *pixels, scene_.settings.pixelsPerMeter) : Vec2{1, 1});
        const double aspectScale = pixels ? (size.x / size.y) / (pixels->x / pixels->y) : 1;

        std::vector<b2Vec2> corners;
        Json flatCorners = Json::array();
        for (const Vec2 corner : cornersOf({size, image.center, image.angle})) {
            corners.push_back(toBox2D(corner));
            for (const float coordinate : {corners.back().x, corners.back().y})
                flatCorners.push_back(floatJson(coordinate));
        }
        const int left = image.flip ? 1 : 0;
        const bool staysAsWritten = image.file.empty() || std::filesystem::path(image.file).is_absolute();
        Json json{{"name", image.name},
                  {"file", staysAsWritten ? image.file : relativePath(file, folders_.output)},
                  {"body", body},
                  {"center", vectorJson(toBox2D(image.center))},
                  {"angle", floatJson(toFloatRadians(image.angle))},
                  {"scale", floatJson(toFloat(size.y))},
                  {"aspectScale", floatJson(toFloat(aspectScale))},
                  {"flip", image.flip},
                  {"opacity", floatJson(toFloat(image.opacity))},
                  {"colorTint", colorJson(image.tint)},
                  {"renderOrder", orders_.empty() ? image.order : orders_.at(depthOf(scene_, ref))},
                  {"filter", image.smooth ? 1 : 0},
                  {"corners", verticesJson(corners)},
                  {"glVertexPointer", std::move(flatCorners)},
                  {"glTexCoordPointer", {left, 0, 1 - left, 0, 1 - left, 1, left, 1}},
                  {"glDrawElements", {0, 1, 2, 2, 3, 0}}};
        addMetadata(json, image.metadata, image.file, notes_);
        return json;
    }

    void noteWhatSceneLoses() {
        const Settings& settings = scene_.settings;
        if (!settings.controls.empty() || !settings.follow.empty())
            notes_.add("The format has no controls, and no body to follow");
        if (!settings.rules.empty() || !settings.tests.empty()) notes_.add("The format has no rules and no tests");
        for (const BodyId id : scene_.bodies().ids()) {
            if (scene_[id].path) notes_.add("The format has no path, so the body stands still", scene_[id].name);
        }
        if (!scene_.instances().empty())
            notes_.add("The format has no instances, so their items are written out under their paths");
        if (!settings.layers.empty()) notes_.add("The format has no layer, so the pictures' order stands for those");
        if (!settings.name.empty() || !settings.description.empty())
            notes_.add("The format has no name or description for a scene");
        if (!scene_.collision.presets.empty() || !scene_.collision.groups.empty())
            notes_.add("The format has no names for presets and groups; their fixtures keep the numbers");
    }

    const Scene& scene_;
    const CompiledScene& compiled_;
    const ExportFolders& folders_;
    Notes notes_;
    NarrowBits bits_;
    std::map<std::string, std::optional<Vec2>> pixels_;
    PictureOrders orders_ = ordersAcrossLayers(scene_);
};

}  // namespace
}  // namespace rube

RubeExport exportRube(const Scene& scene, const CompiledScene& compiled, const ExportFolders& folders,
                      const Progress& progress) {
    return rube::Exporter(scene, compiled, folders).run(progress);
}

bool isRubeExport(const std::filesystem::path& file) {
    if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return false;
    const std::string text = readFile(file);
    return text.starts_with('{') && text.find(concat(R"("generator": ")", rube::kGenerator, "\"")) != std::string::npos;
}

}  // namespace b2scene::exchange
