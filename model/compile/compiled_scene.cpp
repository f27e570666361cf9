#include "model/compile/compiled_scene.h"

#include <algorithm>

#include "model/compile/body_compiler.h"
#include "model/compile/engine_check.h"
#include "model/compile/joint_compiler.h"
#include "model/compile/matrix_check.h"
#include "model/compile/play_check.h"
#include "model/compile/settings_check.h"

namespace b2scene {
namespace {

template <class Id>
void appendIds(std::vector<Id>& ids, std::span<const Id> more) {
    ids.insert(ids.end(), more.begin(), more.end());
}

template <class Element>
void sortUnique(std::vector<Element>& list) {
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

/// Adds the changed items and those that gain or lose a namesake, and returns every name that they had or have.
template <class Id, class Item>
Names gatherChanged(const ItemList<Id, Item>& items, const std::vector<ItemChange<Id, Item>>& changes,
                    std::vector<Id>& ids) {
    Names names;
    Names comingOrGoing;
    for (const auto& change : changes) {
        ids.push_back(change.id);
        if (change.after.item) names.push_back(change.after.item->name);
        if (!change.altersName()) continue;
        if (change.before.item) names.push_back(change.before.item->name);
        for (const Item* item : {change.before.item.get(), change.after.item.get()}) {
            if (item) comingOrGoing.push_back(item->name);
        }
    }
    sortUnique(comingOrGoing);
    for (const std::string& name : comingOrGoing) appendIds<Id>(ids, items.findAll(name));
    sortUnique(names);
    return names;
}

bool altersNameLists(const Change& change) {
    const auto alters = [](const auto& item) { return item.altersName() || item.altersOrder(); };
    const auto altersPaths = [](const InstanceChange& instance) {
        return instance.altersName() || (instance.before.item && instance.after.item &&
                                         !instance.before.item->prefab() != !instance.after.item->prefab());
    };
    return std::ranges::any_of(change.bodies, alters) || std::ranges::any_of(change.joints, alters) ||
           std::ranges::any_of(change.instances, altersPaths);
}

bool altersJointType(const JointChange& joint) {
    return joint.before.item && joint.after.item && typeOf(*joint.before.item) != typeOf(*joint.after.item);
}

/// Their messages suggest the first of the nearest names, so they depend on all names and their order.
std::vector<JointId> jointsWithUnknownNames(const ProblemLedger& errors) {
    std::vector<JointId> ids;
    for (const Problem& problem : errors.all()) {
        const auto* id = std::get_if<JointId>(&problem.item);
        if (id && problem.code == ProblemCode::UnknownName) ids.push_back(*id);
    }
    return ids;
}

/// Those whose layer has come or gone.
void addLayerUsers(const Scene& scene, const Replacement<Settings>& settings, Affected& affected) {
    if (std::ranges::equal(settings.before.layers, settings.after.layers, {}, &Layer::name, &Layer::name)) return;
    const auto isInDoubt = [&](const std::string& layer) {
        return !layer.empty() && (!findLayer(settings.before, layer) || !findLayer(settings.after, layer));
    };
    for (const BodyId id : scene.bodies().ids()) {
        if (isInDoubt(scene[id].layer)) affected.bodies.push_back(id);
    }
    for (const InstanceId id : scene.instances().ids()) {
        if (isInDoubt(scene[id].layer)) affected.instances.push_back(id);
    }
}

void addLinkers(const Scene& scene, const BodyChange& body, Affected& affected) {
    for (const Body* named : {body.before.item.get(), body.after.item.get()}) {
        if (!named) continue;
        appendIds<BodyId>(affected.bodies, scene.referrersToBodies().bodies.all(named->name));
        appendIds<JointId>(affected.joints, scene.referrersToBodies().joints.all(named->name));
    }
}

Affected affectedBy(const Scene& scene, const Change& change, const ProblemLedger& errors) {
    Affected affected;
    if (change.settings) addLayerUsers(scene, *change.settings, affected);
    for (const InstanceChange& instance : change.instances) affected.instances.push_back(instance.id);
    for (const BodyChange& body : change.bodies) {
        if (body.altersName()) addLinkers(scene, body, affected);
    }
    for (const std::string& name : gatherChanged(scene.bodies(), change.bodies, affected.bodies)) {
        appendIds<JointId>(affected.joints, scene.jointsOn(name));
    }
    Names jointNames;
    for (const JointId id : affected.joints) jointNames.push_back(scene[id].name);
    std::ranges::move(gatherChanged(scene.joints(), change.joints, affected.joints), std::back_inserter(jointNames));
    sortUnique(jointNames);
    for (const std::string& name : jointNames) appendIds<JointId>(affected.joints, scene.gearsOn(name));
    if (change.collision && change.collision->before.engine != change.collision->after.engine)
        appendIds(affected.joints, scene.joints().ids());
    if (altersNameLists(change)) appendIds<JointId>(affected.joints, jointsWithUnknownNames(errors));
    sortUnique(affected.bodies);
    sortUnique(affected.joints);
    sortUnique(affected.instances);
    return affected;
}

void addEveryBody(const Scene& scene, Affected& affected) {
    appendIds(affected.bodies, scene.bodies().ids());
    sortUnique(affected.bodies);
}

bool altersOnlyPairs(const Replacement<Collision>& matrix) {
    Collision retoggled = matrix.before;
    retoggled.pairs = matrix.after.pairs;
    return retoggled == matrix.after;
}

}  // namespace

CompiledScene::CompiledScene(const Scene& scene, const Progress& progress) {
    recompileMatrix(scene);
    recheckSettings(scene);
    Affected everything;
    appendIds(everything.bodies, scene.bodies().ids());
    appendIds(everything.joints, scene.joints().ids());
    appendIds(everything.instances, scene.instances().ids());
    recompile(scene, everything, progress);
    recheckPlaying(scene);
    recheckLoad(scene);
}

Affected CompiledScene::update(const Scene& scene, const Change& change, const Progress& progress) {
    if (change.collision) recompileMatrix(scene);
    const bool altersNames = altersNameLists(change);
    if (change.settings || change.collision || altersNames) recheckSettings(scene);
    if (change.settings || change.collision || altersNames || std::ranges::any_of(change.joints, altersJointType))
        recheckPlaying(scene);
    Affected affected = affectedBy(scene, change, errors_);
    if (change.collision && altersOnlyPairs(*change.collision)) {
        recompile(scene, affected, {});
        if (isAffectedBy(*change.collision)) {
            refilter(scene, progress);
            addEveryBody(scene, affected);
        }
    } else {
        if (change.collision) addEveryBody(scene, affected);
        recompile(scene, affected, progress);
    }
    recheckLoad(scene);
    return affected;
}

bool CompiledScene::isAffectedBy(const Replacement<Collision>& matrix) const {
    if (!altersOnlyPairs(matrix)) return true;
    const Matrix before(matrix.before);
    const Matrix after(matrix.after);
    Bits toggled = 0;
    for (std::size_t index = 0; index < after.categories().size(); ++index) {
        const Filter& filter = after.categories()[index].filter;
        if (filter == before.categories()[index].filter) continue;
        if (filter.category == 0) return true;  // its bit is out of range, so its fixtures cannot be told by it
        toggled |= filter.category;
    }
    return std::ranges::any_of(fixtureCounts_, [toggled](const auto& entry) { return (entry.first & toggled) != 0; });
}

std::optional<Blueprint> CompiledScene::blueprint(const Scene& scene) const {
    if (!errors_.empty()) return std::nullopt;
    return Blueprint(scene, *this);
}

void CompiledScene::recompileMatrix(const Scene& scene) {
    matrix_ = Matrix(scene.collision);
    Problems problems;
    checkMatrix(scene, matrix_, problems);
    errors_.replace(MatrixRef{}, std::move(problems));
}

void CompiledScene::recompile(const Scene& scene, const Affected& affected, const Progress& progress) {
    bodies_.resize(scene.bodies().nextNumber());
    joints_.resize(scene.joints().nextNumber());
    progress.stage(0, 0.8).forEach(affected.bodies, [&](BodyId id) {
        Problems problems;
        replaceBody(id, scene.contains(id) ? std::make_shared<BodyDefinition>(
                                                 compileBody(scene, id, matrix_, body(id).get(), problems))
                                           : nullptr);
        errors_.replace(id, std::move(problems));
    });
    progress.stage(0.8, 1).forEach(affected.joints, [&](JointId id) {
        Problems problems;
        const auto definition = scene.contains(id) ? compileJoint(scene, id, problems) : std::nullopt;
        joints_[static_cast<std::size_t>(id)] = definition ? std::make_shared<JointDefinition>(*definition) : nullptr;
        errors_.replace(id, std::move(problems));
    });
    for (const InstanceId id : affected.instances) {
        Problems problems;
        if (scene.contains(id)) checkInstance(scene, id, problems);
        errors_.replace(id, std::move(problems));
    }
}

void CompiledScene::refilter(const Scene& scene, const Progress& progress) {
    const auto filterOf = [this](const Fixture& fixture) { return matrix_.filterOf(fixture); };
    progress.forEach(scene.bodies().ids(), [&](BodyId id) {
        const auto& definition = body(id);
        const std::vector<Fixture>& fixtures = scene[id].fixtures;
        if (std::ranges::equal(definition->fixtures, fixtures, {}, &FixtureDefinition::filter, filterOf)) return;
        auto refiltered = std::make_shared<BodyDefinition>(*definition);
        for (std::size_t index = 0; index < fixtures.size(); ++index)
            refiltered->fixtures[index].filter = filterOf(fixtures[index]);
        replaceBody(id, std::move(refiltered));
    });
}

void CompiledScene::replaceBody(BodyId id, std::shared_ptr<const BodyDefinition> definition) {
    load_.replace(body(id).get(), definition.get());
    if (definition) {
        for (const FixtureDefinition& fixture : definition->fixtures) ++fixtureCounts_[fixture.filter.category];
    }
    if (body(id)) {
        for (const FixtureDefinition& fixture : body(id)->fixtures) {
            if (--fixtureCounts_[fixture.filter.category] == 0) fixtureCounts_.erase(fixture.filter.category);
        }
    }
    bodies_[static_cast<std::size_t>(id)] = std::move(definition);
}

void CompiledScene::recheckLoad(const Scene& scene) {
    constexpr ItemRef kAllBodies = PointRef{};  // no other check files its problems under a point
    Problems problems;
    load_.check(scene, bodies_, matrix_.isWide(), problems);
    errors_.replace(kAllBodies, std::move(problems));
}

void CompiledScene::recheckSettings(const Scene& scene) {
    Problems problems;
    checkSettings(scene, problems);
    checkLayerCategories(scene, matrix_, problems);
    // Not among the matrix's errors, which would keep the command line from moving the category.
    checkCategoriesForEngine(scene, problems);
    errors_.replace(SceneRef{}, std::move(problems));
}

void CompiledScene::recheckPlaying(const Scene& scene) {
    Problems problems;
    checkPlaying(scene, matrix_, problems);
    errors_.replace(ControlRef{}, std::move(problems));
}

}  // namespace b2scene
