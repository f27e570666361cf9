#include "model/exchange/draft_names.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "model/scene/names.h"

namespace b2scene::exchange {
namespace {

/// Gives out the names of one list.
class Namer {
public:
    template <class Items, class NameOf>
    Namer(const Items& items, NameOf nameOf)
        : unused_([this](const std::string& name) { return uses_.contains(name); }) {
        for (const auto& item : items) ++uses_[std::invoke(nameOf, item)].count;
    }
    Namer(const Namer&) = delete;
    Namer& operator=(const Namer&) = delete;

    bool isShared(const std::string& name) const { return uses_.at(name).count > 1; }

    /// The first to ask for a name keeps it. "crate" then leads to "crate_2", as "crate2" may be another kind of thing.
    std::string claim(const std::string& name) {
        return std::exchange(uses_.at(name).claimed, true) ? unused_.like(name + "_2") : name;
    }
    std::string claimLike(const std::string& name) { return unused_.like(name); }
    std::string numbered(const std::string& stem) { return unused_.numbered(stem); }

private:
    struct Use {
        std::size_t count = 0;
        bool claimed = false;
    };

    std::unordered_map<std::string, Use> uses_;
    NameSource unused_;
};

void nameProperties(Properties& properties, Notes& notes) {
    if (properties.size() < 2) return;
    Namer namer(properties, &Property::name);
    for (Property& property : properties) {
        if (namer.isShared(property.name))
            notes.add("Properties that share a name on one item are numbered", property.name);
        property.name = namer.claim(property.name);
    }
}

void addNameAsTag(const std::string& name, Names& tags) {
    if (std::ranges::find(tags, name) == tags.end()) tags.insert(tags.begin(), name);
}

template <class Item>
void nameItem(Item& item, Namer& namer, Notes& notes) {
    nameProperties(item.metadata.properties, notes);
    const std::string given = item.name;
    if (given.empty()) return;
    if (given.find('/') != std::string::npos) {
        std::ranges::replace(item.name, '/', '_');
        item.name = namer.claimLike(item.name);
        notes.add("A '/' in a name becomes '_', and the old name is a tag", given);
    } else if (namer.isShared(given)) {
        item.name = namer.claim(given);
        if (item.name == given)
            notes.add("Repeated names are numbered, and each item keeps the old name as a tag", given);
    } else {
        return;
    }
    addNameAsTag(given, item.metadata.tags);
}

/// Fixtures or images, which need no name. One is unique within its list, but R.U.B.E.'s loaders find it in all lists.
template <class Part>
void nameParts(const std::vector<std::vector<Part>*>& lists, Notes& notes) {
    std::unordered_map<std::string, std::size_t> uses;
    for (const std::vector<Part>* parts : lists) {
        for (const Part& part : *parts) ++uses[part.name];
    }
    for (std::vector<Part>* parts : lists) {
        Namer namer(*parts, &Part::name);
        for (Part& part : *parts) {
            if (!part.name.empty() && uses.at(part.name) > 1) addNameAsTag(part.name, part.metadata.tags);
            nameItem(part, namer, notes);
        }
    }
}

/// Bodies or joints, which do.
template <class Entry, class Item>
void nameEntries(std::vector<Entry>& entries, Item Entry::*member, const std::string& stem, Notes& notes) {
    Namer namer(entries, [member](const Entry& entry) { return (entry.*member).name; });
    for (Entry& entry : entries) {
        Item& item = entry.*member;
        nameItem(item, namer, notes);
        if (item.name.empty()) item.name = namer.numbered(stem);
    }
}

}  // namespace

void nameItems(Draft& draft) {
    nameEntries(draft.bodies, &DraftBody::body, "body", draft.notes);
    nameEntries(draft.joints, &DraftJoint::joint, "joint", draft.notes);
    std::vector<std::vector<Fixture>*> fixtures;
    std::vector<std::vector<Image>*> images{&draft.settings.images};
    for (DraftBody& entry : draft.bodies) {
        fixtures.push_back(&entry.body.fixtures);
        images.push_back(&entry.body.images);
    }
    nameParts(fixtures, draft.notes);
    nameParts(images, draft.notes);
    nameProperties(draft.settings.properties, draft.notes);

    for (auto& [joint, ends] : draft.joints) {
        if (auto* gear = std::get_if<GearJoint>(&joint.kind)) {
            gear->joint1 = draft.joints[ends[0]].joint.name;
            gear->joint2 = draft.joints[ends[1]].joint.name;
        } else {
            joint.bodyA = draft.bodies[ends[0]].body.name;
            joint.bodyB = draft.bodies[ends[1]].body.name;
        }
    }
}

}  // namespace b2scene::exchange
