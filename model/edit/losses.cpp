#include "model/edit/losses.h"

#include <map>

#include "model/edit/assembly_placer.h"
#include "model/edit/collision/materials.h"
#include "model/edit/properties.h"
#include "model/edit/targets.h"
#include "model/scene/fields.h"
#include "model/scene/names.h"
#include "model/scene/references.h"
#include "model/scene/shape_points.h"
#include "model/yaml/value_writer.h"

namespace b2scene::edit {
namespace {

std::string quoteProperty(const PropertyValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return quote(text ? *text : yaml::formatProperty(value, yaml::Context::Flow));
}

/// Whether a value that got another type still says what it said.
bool survivesRetyping(const PropertyValue& before, const PropertyValue& after) {
    const PropertyValue blank = std::visit([]<class Type>(const Type&) { return PropertyValue(Type{}); }, before);
    return before == blank || std::holds_alternative<std::string>(after) || convertedLike(after, blank) == before;
}

/// A body that takes over from those that go.
class Heir {
public:
    explicit Heir(const Body& body) : body_(&body), tags_(body.metadata.tags.begin(), body.metadata.tags.end()) {
        for (const Property& property : body.metadata.properties) properties_[property.name] = &property.value;
    }

    /// Each goes on from the name of the body that has gone.
    Names dataMissingFrom(const Body& gone) const {
        Names missing;
        for (const std::string& tag : gone.metadata.tags) {
            if (!tags_.contains(tag)) missing.push_back(concat(" loses its tag ", quote(tag), "."));
        }
        for (const Property& property : gone.metadata.properties) {
            const auto kept = properties_.find(property.name);
            if (kept != properties_.end() && *kept->second == property.value) continue;
            missing.push_back(concat(" loses its property ", quote(property.name), ", which is ",
                                     quoteProperty(property.value), "."));
        }
        return missing;
    }

    Names differencesFrom(const Body& gone) const {
        Names differences;
        if (gone.type != body_->type)
            differences.push_back(concat(" turns ", kBodyTypeKeys.at(static_cast<std::size_t>(body_->type)), "."));
        forEachField(gone, [&](const Section<Body>& section, const Field<Body>& field) {
            const bool matters = !field.matters || (field.matters(gone) && field.matters(*body_));
            if (section.label != "Motion" || !matters || field.get(gone) == field.get(*body_)) return;
            const auto shown = [&field](const Body& body) {
                return yaml::formatValue(field, field.get(body), yaml::Context::Flow);
            };
            differences.push_back(
                concat(" gets ", shown(*body_), " for ", quote(field.label), " in place of ", shown(gone), "."));
        });
        if (gone.path != body_->path)
            differences.emplace_back(gone.path ? " loses its path." : " comes to follow a path.");
        std::ranges::move(dataMissingFrom(gone), std::back_inserter(differences));
        return differences;
    }

private:
    const Body* body_;
    std::set<std::string_view> tags_;
    std::map<std::string_view, const PropertyValue*> properties_;
};

class LossFinder {
public:
    LossFinder(const Scene& scene, const Change& change, const Selection& selectedAfter, const Selection& givenUp)
        : scene_(scene), change_(change), selectedAfter_(selectedAfter), givenUp_(givenUp) {}

    Names find() {
        for (const BodyChange& body : change_.bodies) {
            if (body.before.item && !givenUp_.contains(body.id)) checkBody(body);
        }
        for (const JointChange& joint : change_.joints) {
            if (joint.before.item) checkJoint(joint);
        }
        for (const InstanceChange& instance : change_.instances) {
            if (instance.before.item && instance.after.item) checkLinks(instance.id, *instance.before.item);
        }
        if (change_.settings) checkSettings(change_.settings->before, change_.settings->after);
        return std::move(losses_);
    }

private:
    void say(const ItemRef& item, std::string_view what) { losses_.push_back(concat(describe(scene_, item), what)); }

    /// Null for one that goes.
    const Body* afterwards(BodyId id) const {
        const auto changed = std::ranges::lower_bound(change_.bodies, id, {}, &BodyChange::id);
        return changed != change_.bodies.end() && changed->id == id ? changed->after.item.get() : &scene_[id];
    }

    bool isGivenUp(const std::string& body) const {
        const auto id = scene_.bodies().find(body);
        const auto instance = instanceOnPath(scene_, body);
        return (id && givenUp_.contains(*id)) || (instance && givenUp_.contains(*instance));
    }

    bool goes(const std::string& body) const {
        const auto id = scene_.bodies().find(body);
        return (id && !afterwards(*id)) || isGivenUp(body);
    }

    /// For an item that stays.
    template <class Item>
    void checkLinks(const ItemRef& ref, const Item& item) {
        forEachReference(item, NameKind::Body, [&](const FieldInfo& field, const std::string& body) {
            if (field.role == Role::GameData && isGivenUp(body))
                say(ref, concat(" loses its link to ", quote(body), "."));
        });
    }

    void checkBody(const BodyChange& body) {
        const Body& before = *body.before.item;
        const Body* after = body.after.item.get();
        if (!after) checkSuccession(body.id);
        const std::span<const Fixture> kept = after ? after->fixtures : std::span<const Fixture>();
        if (after && !givenUp_.empty())
            forEachPart(body.id, before, [this](auto ref, const auto& part) { this->checkLinks(ref, part); });
        if (!givenUp_.empty()) return checkWholeShapes(body.id, kept.size());

        for (FixtureRef ref{body.id}; ref.index < before.fixtures.size(); ++ref.index)
            checkFixture(ref, kept.size() == before.fixtures.size() ? &kept[ref.index] : nullptr);
        if (!after) return;
        if (before.massData && before.type == BodyType::Dynamic && kept.size() < before.fixtures.size())
            say(body.id, " keeps all of its mass override, and the shapes that leave it weigh by their density.");
        checkProperties(body.id, before.metadata.properties, after->metadata.properties);
        checkImages(body.id, after->images);
    }

    void checkSuccession(BodyId gone) {
        if (!heirs_) {
            heirs_.emplace();
            for (const BodyId id : givenUp_.empty() ? bodiesIn(selectedAfter_) : std::set<BodyId>()) {
                if (const Body* heir = afterwards(id)) heirs_->emplace_back(*heir);
            }
        }
        const Body nobody;
        Names fewest = heirs_->empty() ? Heir(nobody).dataMissingFrom(scene_[gone]) : Names();
        if (!fewest.empty()) say(gone, " is removed with its last shape.");
        for (const Heir& heir : *heirs_) {
            Names differences = heir.differencesFrom(scene_[gone]);
            if (differences.empty()) return;
            if (fewest.empty() || differences.size() < fewest.size()) fewest = std::move(differences);
        }
        for (const std::string& difference : fewest) say(gone, difference);
    }

    /// Giving up a point may cost its shape.
    void checkWholeShapes(BodyId body, std::size_t kept) {
        std::size_t expected = 0;
        for (FixtureRef ref{body}; scene_.contains(ref); ++ref.index) {
            const std::size_t points = pointsOf(scene_[ref].shape).size();
            const auto chosen =
                std::distance(givenUp_.lower_bound(PointRef{ref, 0}), givenUp_.lower_bound(PointRef{ref, points}));
            if (!givenUp_.contains(ref) && (points == 0 || static_cast<std::size_t>(chosen) < points)) ++expected;
        }
        if (kept < expected) say(body, " loses a whole shape, which would have too few points left.");
    }

    /// `inItsPlace` is null if the body's fixtures no longer line up.
    void checkFixture(FixtureRef ref, const Fixture* inItsPlace) {
        const Fixture& before = scene_[ref];
        if (!inItsPlace || (inItsPlace->name != before.name && inItsPlace->shape != before.shape)) {
            if (!before.name.empty() && !fixtureNamesAfterwards().contains(before.name)) say(ref, " loses its name.");
            return;
        }
        const Body& body = scene_[ref.body];
        const bool weighs = body.type == BodyType::Dynamic && !body.massData &&
                            substanceOf(before, materialOf(scene_.collision, before)).density > 0;
        if (weighs && !isLine(before.shape) && isLine(inItsPlace->shape))
            say(ref, " loses its mass, and no longer touches edges and chains.");
        checkProperties(ref, before.metadata.properties, inItsPlace->metadata.properties);
    }

    const std::set<std::string_view>& fixtureNamesAfterwards() {
        if (fixtureNames_) return *fixtureNames_;
        fixtureNames_.emplace();
        for (const BodyChange& body : change_.bodies) {
            if (!body.after.item) continue;
            for (const Fixture& fixture : body.after.item->fixtures) fixtureNames_->insert(fixture.name);
        }
        return *fixtureNames_;
    }

    void checkImages(std::optional<BodyId> body, const std::vector<Image>& after) {
        if (after.size() != scene_.imagesOf(body).size()) return;
        for (ImageRef ref{body}; ref.index < after.size(); ++ref.index)
            checkProperties(ref, scene_[ref].metadata.properties, after[ref.index].metadata.properties);
    }

    void checkProperties(const ItemRef& item, const Properties& before, const Properties& after) {
        if (before.size() != after.size()) return;
        for (std::size_t index = 0; index < before.size(); ++index) {
            const PropertyValue& old = before[index].value;
            const PropertyValue& now = after[index].value;
            if (before[index].name != after[index].name || old.index() == now.index() || survivesRetyping(old, now))
                continue;
            say(item, concat(" gets ", quoteProperty(now), " for ", quote(before[index].name), " in place of ",
                             quoteProperty(old), "."));
        }
    }

    void checkJoint(const JointChange& joint) {
        const Joint& before = *joint.before.item;
        if (const Joint* after = joint.after.item.get()) {
            checkLinks(joint.id, before);
            if (typeOf(*after) != typeOf(before)) checkNewType(joint.id, *after);
            checkProperties(joint.id, before.metadata.properties, after->metadata.properties);
        } else if (!givenUp_.contains(joint.id) && !isGivenUp(before.bodyA) && !isGivenUp(before.bodyB)) {
            losses_.push_back(
                concat("The ", kJointTypeKeys.at(before.kind.index()), " joint ", quote(before.name), " is removed."));
        }
    }

    void checkNewType(JointId id, const Joint& after) {
        const Joint& before = scene_[id];
        // A part is in use while its field is not at the default.
        for (const auto& [key, part] : {std::pair("enable_limit", "limit"),
                                        {"enable_motor", "motor"},
                                        {"frequency", "spring"},
                                        {"stiffness", "spring"},
                                        {"length", "length"},
                                        {"min_length", "least length"},
                                        {"max_length", "greatest length"},
                                        {"ratio", "ratio"}}) {
            const Field<Joint>* old = findField(before, "", key);
            const Field<Joint>* now = findField(after, "", key);
            if (old && old->get(before) != old->defaultValue && (!now || now->get(after) != old->get(before)))
                say(id, concat(" loses its ", part, "."));
        }
        const Field<Joint>* old = findField(before, "", "motor_speed");
        const Field<Joint>* now = findField(after, "", "motor_speed");
        if (!old || !now || old->unit == now->unit) return;
        for (const Control& control : scene_.settings.controls) {
            if (control.joint != before.name || !control.motorSpeed) continue;
            losses_.push_back(concat("The key ", quote(control.key), " drives ", quote(before.name), " at ",
                                     *control.motorSpeed, " ", now->unit, " in place of ", old->unit, "."));
        }
        for (RuleRef ref; scene_.contains(ref); ++ref.index) {
            if (scene_[ref].joint == before.name)
                say(ref, concat(" gives its speed in ", now->unit, " in place of ", old->unit, "."));
        }
    }

    void checkSettings(const Settings& before, const Settings& after) {
        if (after.controls.size() < before.controls.size()) checkControlsLeft(after.controls);
        if (after.rules.size() < before.rules.size()) checkRulesLeft(after.rules);
        if (after.tests.size() == before.tests.size()) checkExpectationsLeft(after.tests);
        if (after.follow.empty() && goes(before.follow))
            losses_.push_back(concat("The camera no longer follows ", quote(before.follow), "."));
        checkLinks(SceneRef{}, before);
        checkProperties(SceneRef{}, before.properties, after.properties);
        checkImages(std::nullopt, after.images);
    }

    /// Those that are left keep their order.
    void checkControlsLeft(std::span<const Control> left) {
        for (ControlRef ref; scene_.contains(ref); ++ref.index) {
            if (givenUp_.contains(ref)) continue;
            Control control = scene_[ref];
            if (!left.empty() && givenUp_.empty() && goes(control.body)) control.body = left.front().body;  // its heir
            if (!left.empty() && left.front() == control) {
                left = left.subspan(1);
            } else {
                losses_.push_back(concat("The key ", quote(control.key), " no longer drives ",
                                         quote(control.joint.empty() ? scene_[ref].body : control.joint), "."));
            }
        }
    }

    void checkRulesLeft(std::span<const Rule> left) {
        for (RuleRef ref; scene_.contains(ref); ++ref.index) {
            if (givenUp_.contains(ref)) continue;
            if (!left.empty() && left.front() == scene_[ref]) {
                left = left.subspan(1);
            } else {
                say(ref, " is removed.");
            }
        }
    }

    void checkExpectationsLeft(const std::vector<LevelTest>& after) {
        for (TestRef test; scene_.contains(test); ++test.index) {
            const auto kept =
                scene_[test].expect.size() -
                static_cast<std::size_t>(std::distance(givenUp_.lower_bound(ExpectationRef{test, 0}),
                                                       givenUp_.lower_bound(ExpectationRef{{test.index + 1}, 0})));
            if (after[test.index].expect.size() < kept)
                say(test, after[test.index].expect.empty() ? " loses its last expectation, and then fails."
                                                           : " loses an expectation.");
        }
    }

    const Scene& scene_;
    const Change& change_;
    const Selection& selectedAfter_;
    const Selection& givenUp_;
    // These two are made when they are first needed, which for most edits is never.
    std::optional<std::vector<Heir>> heirs_;
    std::optional<std::set<std::string_view>> fixtureNames_;
    Names losses_;
};

template <class Entry>
void addNewEntryNames(const std::vector<Entry>& before, const std::vector<Entry>& after, Names& names) {
    for (std::size_t index = before.size(); index < after.size(); ++index) names.push_back(after[index].name);
}

}  // namespace

Names lossesOf(const Scene& scene, const Change& change, const Selection& selectedAfter, const Selection& givenUp) {
    return LossFinder(scene, change, selectedAfter, givenUp).find();
}

Selection withWhatACopyHolds(const Scene& scene, Selection selection) {
    Targets targets = targetsOf(scene, selection);
    targets.joints.clear();
    for (const JointId id : jointsAmong(scene, targets)) selection.insert(id);
    for (const ControlRef ref : controlsOn(scene, targets)) selection.insert(ref);
    for (const RuleRef ref : rulesOn(scene, targets, Naming::Only)) selection.insert(ref);
    return selection;
}

Names matrixEntriesAddedBy(const Change& change) {
    const auto gainsShapes = [](const BodyChange& body) {
        return body.after.item &&
               body.after.item->fixtures.size() > (body.before.item ? body.before.item->fixtures.size() : 0);
    };
    Names added;
    if (!change.collision || std::ranges::none_of(change.bodies, gainsShapes)) return added;
    const auto& [before, after] = *change.collision;
    addNewEntryNames(before.categories, after.categories, added);
    addNewEntryNames(before.presets, after.presets, added);
    addNewEntryNames(before.groups, after.groups, added);
    addNewEntryNames(before.materials, after.materials, added);
    return added;
}

}  // namespace b2scene::edit
