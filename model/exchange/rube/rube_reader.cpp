#include "model/exchange/rube/rube_reader.h"

#include <algorithm>

#include "model/exchange/rube/rube_parts.h"
#include "model/exchange/rube/rube_values.h"

namespace b2scene::exchange {
namespace rube {
namespace {

void requireExport(const JsonValue& root) {
    const bool isObject = root.kind() == JsonKind::Object;
    if (isObject && !root["metaworld"].isNull()) {
        throw SourceError(
            ProblemCode::NotAScene, 0,
            "This is a R.U.B.E. project. Open it in R.U.B.E., export the scene as JSON, and import that.");
    }
    if (!isObject || (root["gravity"].isNull() && root["body"].kind() != JsonKind::Array)) {
        throw SourceError(ProblemCode::NotAScene, 0,
                          "This is JSON, but not R.U.B.E.'s export: it has neither 'gravity' nor an array 'body'.");
    }
}

int iterationsOf(const JsonValue& value, int fallback) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(value.integer(fallback), Limits::min(), Limits::max()));
}

World worldOf(const JsonValue& root) {
    World world;
    world.gravity = vectorOf(root["gravity"]);
    if (!root["stepsPerSecond"].isNull()) world.hertz = numberOf(root["stepsPerSecond"]);
    world.velocityIterations = iterationsOf(root["velocityIterations"], world.velocityIterations);
    world.positionIterations = iterationsOf(root["positionIterations"], world.positionIterations);
    world.allowSleep = root["allowSleep"].flag();
    world.warmStarting = root["warmStarting"].flag();
    world.continuous = root["continuousPhysics"].flag();
    world.subStepping = root["subStepping"].flag();
    return world;
}

void readBitPlanes(const JsonValue& root, Draft& draft) {
    std::size_t plane = 0;
    for (const JsonValue& value : root["collisionbitplanes"]["names"].elements()) {
        const std::string_view name = value.text() == concat("bitplane", ++plane) ? "" : value.text();
        if (plane <= kPlainBitCount) {
            draft.bitNames.emplace_back(name);
        } else if (!name.empty()) {
            draft.notes.add("Bit planes above the 16th never reached Box2D, and are left out", name);
        }
    }
}

void noteWhatIsLeft(const JsonValue& root, Notes& notes) {
    if (root["stepsPerSecond"].isNull()) notes.add("The file gives no step rate, so the scene has 60 steps a second");
    if (!root["autoClearForces"].flag()) notes.add("autoClearForces is off in the file; here forces last for one step");
    if (!root["object"].elements().empty())
        notes.add("Instanced objects become plain bodies, which have their object's path as a tag");
    if (root["hasContactFilter"].flag() || root["hasContactListener"].flag())
        notes.add("The world had a contact filter or listener, whose code is not in the file");
}

}  // namespace

std::vector<JsonValue> itemsOf(const JsonValue& list, Quota& quota) {
    std::vector<JsonValue> items = list.elements();
    quota.add(items.size(), list.offset());
    for (const JsonValue& item : items) {
        if (item.kind() != JsonKind::Object) throw item.mustBe("an object");
    }
    return items;
}

std::string labelOf(const JsonValue& item, std::string_view list, std::size_t index) {
    const std::string_view name = item["name"].text();
    return name.empty() ? concat(list, "[", index, "]") : std::string(name);
}

}  // namespace rube

Draft readRube(std::string_view text, const Progress& progress) {
    const JsonDocument document(text, progress.stage(0, 0.5));
    const JsonValue root = document.root();
    rube::requireExport(root);

    Draft draft{.madeForBox2D23 = true};
    draft.settings.world = rube::worldOf(root);
    draft.settings.properties = rube::propertiesOf(root, draft.notes);
    rube::readBitPlanes(root, draft);
    rube::readBodies(root, draft, progress.stage(0.5, 0.9));
    rube::readJoints(root, draft, progress.stage(0.9, 0.95));
    rube::readImages(root, draft, progress.stage(0.95, 1));
    rube::noteWhatIsLeft(root, draft.notes);
    return draft;
}

}  // namespace b2scene::exchange
