#include "model/exchange/repairs.h"

#include <algorithm>
#include <set>
#include <utility>

#include "model/base/overloaded.h"
#include "model/edit/bodies.h"
#include "model/scene/fields.h"
#include "model/scene/names.h"
#include "model/scene/scene_edit.h"

namespace b2scene::exchange {
namespace {

Value nearestInRange(const FieldInfo& field, Value value) {
    const auto clamp = [&field](double& number) { number = std::clamp(number, field.minimum, field.maximum); };
    std::visit(
        Overloaded{
            [&](int& number) { number = static_cast<int>(std::clamp<double>(number, field.minimum, field.maximum)); },
            [&](double& number) { clamp(number); },
            [&](Vec2& point) {
                clamp(point.x);
                clamp(point.y);
            },
            [](auto& /*other*/) {},
        },
        value);
    return rangeError(field, value) ? field.defaultValue : value;
}

/// One pass over a scene's errors.
class Mender {
public:
    Mender(const Scene& scene, Selection& centered, Notes& notes)
        : scene_(scene), edit_(scene), centered_(centered), notes_(notes) {}

    void mend(const Problem& error) {
        std::visit(Overloaded{
                       [&](SceneRef ref) { bringIntoRange(edit_[ref], ""); },
                       [&](ImageRef ref) { bringIntoRange(edit_[ref], scene_[ref].file); },
                       [&](BodyId id) { mendBody(id, error.code); },
                       [&](FixtureRef ref) { mendFixture(ref, error); },
                       [&](JointId id) { mendJoint(id, error.code); },
                       [](const auto& /*notImported*/) {},
                   },
                   error.item);
    }

    Change finish() {
        for (const auto& [id, indexes] : lostFixtures_) {
            std::vector<Fixture> kept;
            for (FixtureRef ref{id, 0}; ref.index < scene_[id].fixtures.size(); ++ref.index) {
                if (!indexes.contains(ref.index)) kept.push_back(std::move(edit_[ref]));
            }
            edit_[id].fixtures = std::move(kept);
        }
        for (const JointId id : lostJoints_) edit_.remove(id);
        return edit_.finish();
    }

    Selection toCenter;

private:
    template <class Item>
    void bringIntoRange(Item& item, const std::string& name) {
        forEachField(std::as_const(item), [&](const Section<Item>& /*section*/, const Field<Item>& field) {
            if (!rangeError(field, field.get(item))) return;
            field.set(item, nearestInRange(field, field.get(item)));
            notes_.add(concat("Where ", field.key, " is out of range, it gets the nearest value that is allowed"),
                       name);
        });
    }

    /// Tries the gentlest remedy first; the next pass tries the next.
    void mendBody(BodyId id, ProblemCode code) {
        Body& body = edit_[id];
        if (code != ProblemCode::BadMass) {
            bringIntoRange(body, body.name);
        } else if (body.massData && body.massData->inertia > 0) {
            body.massData->inertia = 0;
            notes_.add("An inertia on which Box2D 2.4 would abort becomes 0, so the body does not turn", body.name);
        } else if (body.massData) {
            body.massData.reset();
            notes_.add("Mass data on which Box2D 2.4 would abort is left out", body.name);
        } else if (centered_.insert(id).second) {
            toCenter.insert(id);
            notes_.add("Origins move to the middle of their shapes where Box2D could not sum the inertia", body.name);
        } else {
            for (Fixture& fixture : body.fixtures) fixture.density = 0;
            notes_.add("Densities that give a mass beyond Box2D's numbers become 0", body.name);
        }
    }

    void mendFixture(FixtureRef ref, const Problem& error) {
        const bool isOwnField = findField(scene_[ref], "", error.key) != nullptr;
        if (error.code == ProblemCode::OutOfRange && isOwnField) {
            bringIntoRange(edit_[ref], pathOf(scene_, ref));
        } else if (lostFixtures_[ref.body].insert(ref.index).second) {
            notes_.add("Shapes that are too small, flat or vast for Box2D 2.4 are left out", pathOf(scene_, ref));
        }
    }

    void mendJoint(JointId id, ProblemCode code) {
        const Joint& original = scene_[id];
        Joint& joint = edit_[id];
        if (code == ProblemCode::OutOfRange) {
            bringIntoRange(joint, joint.name);
            return;
        }
        std::visit([&](auto& kind) { mendKind(kind, original.name); }, joint.kind);
        if (joint == original && lostJoints_.insert(id).second) {
            notes_.add(typeOf(joint) == JointType::Gear
                           ? "Gears that Box2D 2.4 cannot drive are left out"
                           : "Joints that Box2D 2.4 cannot build, as from a body to itself, are left out",
                       joint.name);
        }
    }

    template <class Kind>
    void mendKind(Kind& kind, const std::string& name) {
        if constexpr (requires { kind.limit; }) {
            if (kind.limit.lower > kind.limit.upper) {
                std::swap(kind.limit.lower, kind.limit.upper);
                notes_.add("Limits whose lower bound is above the upper are swapped", name);
            }
        }
        if constexpr (requires { kind.localAxisA; }) {
            if (kind.localAxisA == Vec2{}) {
                kind.localAxisA = Kind().localAxisA;
                notes_.add("Axes without a direction become [1, 0]", name);
            }
        }
        if constexpr (requires { kind.minLength; }) {
            if (kind.maxLength && kind.minLength > kind.maxLength) {
                kind.maxLength = kind.minLength;
                notes_.add("A max_length below min_length is raised to it, as Box2D does", name);
            }
        }
    }

    const Scene& scene_;
    SceneEdit edit_;
    Selection& centered_;
    Notes& notes_;
    std::map<BodyId, std::set<std::size_t>> lostFixtures_;
    std::set<JointId> lostJoints_;
};

}  // namespace

void repair(Scene& scene, CompiledScene& compiled, Notes& notes) {
    const auto apply = [&](const Change& change) {
        scene.apply(change);
        compiled.update(scene, change);
    };
    // One error can hide another: a body's mass is checked only once its numbers are in range.
    constexpr int kMostPasses = 8;
    Selection centered;
    for (int pass = 0; pass < kMostPasses && !compiled.errors().empty(); ++pass) {
        Mender mender(scene, centered, notes);
        for (const Problem& error : compiled.errors().all()) mender.mend(error);
        const Change change = mender.finish();
        if (change.empty() && mender.toCenter.empty()) return;
        apply(change);
        apply(edit::centerOrigins(scene, mender.toCenter));
    }
}

}  // namespace b2scene::exchange
