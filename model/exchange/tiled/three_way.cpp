#include "model/exchange/tiled/three_way.h"

#include "model/base/files.h"
#include "model/exchange/tiled/loop_pairing.h"
#include "model/scene/names.h"

namespace b2scene::tiled {
namespace {

constexpr std::string_view kLoopName = "loop";

/// Reverting to the map leaves these.
bool isScenesOwn(const std::string& key) {
    constexpr std::array<std::string_view, 7> kKeys{"category", "mask",   "preset",         "group",
                                                    "hidden",   "locked", "ignore_warnings"};
    return std::ranges::count(kKeys, key) > 0;
}

template <class Item>
Item inTerms(Item item, const Terms& terms) {
    for (const auto& [kind, map] : terms) mapReferences(item, kind, map);
    return item;
}

template <class Part>
std::vector<Digests> digestsOfAll(const std::vector<Part>& parts, const Terms& terms) {
    std::vector<Digests> digests;
    digests.reserve(parts.size());
    for (const Part& part : parts) digests.emplace_back(facetsOf(part, terms));
    return digests;
}

/// By its name, or once that was changed by what it is.
template <class Part>
Counterparts partsOfRecords(std::span<const Digests> records, std::span<const Digests> ofParts) {
    Counterparts found(records.size());
    pairBy("name", records, ofParts, found);
    pairBy(std::is_same_v<Part, Fixture> ? "shape" : "file", records, ofParts, found);
    return found;
}

template <class Item>
Digests mergeItem(const ThreeWay& how, Item& mine, const Digests& base, Item theirs) {
    const Facets own = facetsOf(mine, how.toMap);
    const Facets given = facetsOf(theirs);
    theirs = inTerms(std::move(theirs), how.toScene);
    const auto valueIn = [](const Facets& facets, const std::string& key) {
        return facets.contains(key) ? std::optional(facets.at(key)) : std::nullopt;
    };
    Facets both = own;
    both.insert(given.begin(), given.end());
    for (const auto& [key, either] : both) {
        const std::optional<Digest> before = base[key];
        bool isSame = valueIn(own, key) == valueIn(given, key);
        if constexpr (requires { mine.layer; }) {
            if (key == "layer") isSame = mine.layer == theirs.layer;  // the map may have given the name to another
        }
        if (isSame) continue;
        if (valueIn(own, key) == before || (how.reverts && !isScenesOwn(key))) {
            takeFacet(mine, theirs, key);
        } else if (valueIn(given, key) != before) {
            noteConflict(how.conflicts, key,
                         std::is_same_v<Item, Fixture> ? concat(how.name, "/", mine.name) : how.name);
        }
    }
    if constexpr (std::is_same_v<Item, Image>) {
        // The map has been moved, with its pictures.
        std::error_code missing;
        if (mine.file != theirs.file && !exists(how.folder / pathFrom(mine.file), missing)) mine.file = theirs.file;
    }
    return Digests(given);
}

/// Whether the scene has it otherwise than the map gave it, but for what only the editor heeds.
template <class Item>
bool departsFrom(const Digests& record, Item item, const ThreeWay& how) {
    if constexpr (std::is_same_v<Item, Fixture>) {
        if (item.category == CategorySet(Names{how.category})) item.category.reset();
    }
    Facets facets = facetsOf(item, how.toMap);
    for (const char* key : {"hidden", "locked", "ignore_warnings"}) facets.erase(key);
    if (const auto wish = record["wish"]) facets["wish"] = *wish;
    return Digests(facets).entries != record.entries;
}

/// The fixtures or the images of one body. A part keeps the name that it first got, unless it is renamed in Tiled.
template <class Part>
class PartsMerge {
public:
    PartsMerge(const ThreeWay& how, std::vector<Part>& mine, std::span<const Digests> base, std::string stem)
        : ofMine(digestsOfAll(mine, how.toMap)),
          partOfRecord(partsOfRecords<Part>(base, ofMine)),
          how_(how),
          mine_(mine),
          unmerged_(mine),
          base_(base),
          stem_(std::move(stem)) {
        for (const std::span<const Digests> list : {base, std::span(ofMine)}) {
            for (const Digests& part : list) takenNames_.insert(part["name"]);
        }
    }

    /// `record` is that of the part which this one was, and `model` that of the part whose changes a new one takes.
    void take(Part theirs, Digests given, std::optional<std::size_t> record, std::optional<std::size_t> model = {}) {
        const std::string wish = theirs.name;
        const Digests base = record ? base_[*record] : Digests();
        const auto part = record ? partOfRecord[*record] : namesakeOf(wish);
        const bool isRenamed = record && !wish.empty() && base["wish"] != digestOf(wish);
        if (part && isRenamed && ofMine[*part]["name"] == base["name"] && mine_[*part].name != wish)
            mine_[*part].name = names_.like(wish);
        theirs.name = part ? mine_[*part].name : names_.like(wish.empty() ? stem_ : wish);
        given.set("name", digestOf(theirs.name));
        if (!wish.empty()) given.set("wish", digestOf(wish));
        if (record) claimed_.insert(*record);

        if (part) {
            mergeItem(how_, mine_[*part], base, std::move(theirs));
        } else if (!record || how_.reverts) {
            added_.push_back(model ? modelledOn(*model, theirs)
                                   : withCategory(inTerms(std::move(theirs), how_.toScene)));
        } else {
            given.set("name", base["name"].value_or(Digest{}));
            if (given.entries != base.entries)
                how_.conflicts.add(
                    "The map has changed a shape or a picture that was deleted here, and it stays deleted", how_.name);
        }
        records_.push_back(std::move(given));
    }

    std::vector<Digests> finish() {
        std::map<std::size_t, std::size_t> ungiven;  // the records of the parts that go, by those
        for (std::size_t record = 0; record < base_.size(); ++record) {
            const auto part = partOfRecord[record];
            if (claimed_.contains(record)) continue;
            if (!part && !added_.empty() && !how_.reverts)
                how_.conflicts.add("The map has changed a shape that was deleted here, so it may be back", how_.name);
            if (part && (how_.reverts || ofMine[*part]["shape"] == base_[record]["shape"])) {
                ungiven[*part] = record;
            } else if (part) {
                how_.conflicts.add("A shape that the map no longer has was changed here, and stays", how_.name);
            }
        }
        std::vector<Part> old = std::exchange(mine_, {});
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (!ungiven.contains(index)) mine_.push_back(std::move(old[index]));
        }
        std::ranges::move(added_, std::back_inserter(mine_));
        noteLostChanges(old, ungiven);
        return std::move(records_);
    }

    const std::vector<Digests> ofMine;
    const Counterparts partOfRecord;

private:
    /// Where there is no record at all, the part that a first import would have given this name.
    std::optional<std::size_t> namesakeOf(const std::string& wish) {
        return base_.empty() && !mine_.empty() ? findPart(mine_, firstNames_.like(wish.empty() ? stem_ : wish))
                                               : std::nullopt;
    }

    /// Those of parts that go, unless one that stays has them too.
    void noteLostChanges(const std::vector<Part>& old, const std::map<std::size_t, std::size_t>& ungiven) const {
        std::set<LoopKind> kept;
        for (const auto& [part, record] : ungiven) {
            if (how_.reverts || !departsFrom(base_[record], old[part], how_)) continue;
            if (kept.empty())
                std::ranges::transform(digestsOfAll(mine_, how_.toMap), std::inserter(kept, kept.end()), kindOfLoop);
            if (!kept.contains(kindOfLoop(ofMine[part])))
                how_.conflicts.add(
                    "A shape or a picture that the map no longer has is gone, although it was changed here", how_.name);
        }
    }

    Part withCategory(Part part) const {
        if constexpr (std::is_same_v<Part, Fixture>) {
            if (!how_.category.empty()) part.category = Names{how_.category};
        }
        return part;
    }

    Part modelledOn(std::size_t record, const Part& theirs) const {
        Part part = unmerged_[*partOfRecord[record]];
        part.comments.clear();
        exchange::Notes unheard;  // the model itself tells of them
        mergeItem({how_.toMap, how_.toScene, how_.folder, unheard}, part, base_[record], theirs);
        for (const char* key : {"name", "shape"}) takeFacet(part, theirs, key);
        return part;
    }

    const ThreeWay& how_;
    std::vector<Part>& mine_;
    std::vector<Part> unmerged_;  // what the map makes of a model is no change of the scene's
    std::span<const Digests> base_;
    std::string stem_;
    std::set<std::optional<Digest>> takenNames_;
    NameSource names_{[this](const std::string& name) { return takenNames_.contains(digestOf(name)); }};
    NameSource firstNames_{[](const std::string& /*name*/) { return false; }};
    std::set<std::size_t> claimed_;
    std::vector<Part> added_;
    std::vector<Digests> records_;
};

/// By the name that it has in Tiled, then by what it is, and then in their order.
Counterparts recordsOfParts(std::span<const Digests> given, std::span<const Digests> base) {
    std::vector<Digests> wishes(given.begin(), given.end());
    for (Digests& part : wishes) {
        if (const auto name = part["name"]) part.set("wish", *name);
    }
    Counterparts found(given.size());
    for (const char* key : {"wish", "shape"}) pairBy(key, wishes, base, found);
    const std::set<std::optional<std::size_t>> claimed(found.begin(), found.end());
    std::size_t next = 0;
    for (std::optional<std::size_t>& record : found) {
        while (claimed.contains(next)) ++next;
        if (!record && next < base.size()) record = next++;
    }
    return found;
}

template <class Part>
std::vector<Digests> mergeNamedParts(const ThreeWay& how, std::vector<Part>& mine, std::span<const Digests> base,
                                     std::vector<Part> theirs) {
    std::vector<Digests> given = digestsOfAll(theirs, {});
    const Counterparts records = recordsOfParts(given, base);
    PartsMerge merge(how, mine, base, std::is_same_v<Part, Fixture> ? "shape" : "tile");
    for (std::size_t index = 0; index < theirs.size(); ++index)
        merge.take(std::move(theirs[index]), std::move(given[index]), records[index]);
    return merge.finish();
}

std::vector<Digests> mergeLoops(const ThreeWay& how, std::vector<Fixture>& mine, std::span<const Digests> base,
                                std::vector<Fixture> theirs) {
    std::vector<Digests> given = digestsOfAll(theirs, {});
    PartsMerge merge(how, mine, base, std::string(kLoopName));
    const LoopPairing pairing = pairLoops({base, mine, merge.ofMine, merge.partOfRecord, how.rescale}, theirs, given);
    if (pairing.hasMoved && how.hasOwnBodies)
        how.conflicts.add("The ground has moved as a whole, and the scene's own bodies have stayed where they were",
                          how.name);
    for (std::size_t index = 0; index < theirs.size(); ++index)
        merge.take(std::move(theirs[index]), std::move(given[index]), pairing.same[index], pairing.model[index]);
    return merge.finish();
}

template <class MergeFixtures>
ItemRecord mergeBody(const ThreeWay& how, Body& mine, const ItemRecord& base, Body theirs,
                     MergeFixtures mergeFixtures) {
    ItemRecord record{.fixtures = mergeFixtures(how, mine.fixtures, base.fixtures, std::exchange(theirs.fixtures, {})),
                      .images = mergeNamedParts(how, mine.images, base.images, std::exchange(theirs.images, {}))};
    theirs.name = mine.name;
    record.own = mergeItem(how, mine, base.own, std::move(theirs));
    return record;
}

template <class Part>
bool hasUnrecorded(const std::vector<Part>& parts, std::span<const Digests> records, const Terms& terms) {
    const Counterparts found = partsOfRecords<Part>(records, digestsOfAll(parts, terms));
    return parts.size() + static_cast<std::size_t>(std::ranges::count(found, std::optional<std::size_t>())) >
           found.size();
}

}  // namespace

ItemRecord ThreeWay::merge(Body& mine, const ItemRecord& base, Body theirs) const {
    return mergeBody(*this, mine, base, std::move(theirs), mergeNamedParts<Fixture>);
}

ItemRecord ThreeWay::mergeGround(Body& mine, const ItemRecord& base, Body theirs) const {
    return mergeBody(*this, mine, base, std::move(theirs), mergeLoops);
}

Digests ThreeWay::merge(Image& mine, const Digests& base, Image theirs) const {
    return mergeItem(*this, mine, base, std::move(theirs));
}

Digests ThreeWay::merge(Settings& mine, const Digests& base, Settings theirs) const {
    return mergeItem(*this, mine, base, std::move(theirs));
}

bool ThreeWay::hasOwnParts(const Body& mine, const ItemRecord& base) const {
    return hasUnrecorded(mine.fixtures, base.fixtures, toMap) || hasUnrecorded(mine.images, base.images, toMap);
}

bool ThreeWay::isChanged(const Body& mine, const ItemRecord& base) const {
    const auto anyDeparts = [this]<class Part>(const std::vector<Part>& parts, std::span<const Digests> records) {
        const Counterparts found = partsOfRecords<Part>(records, digestsOfAll(parts, toMap));
        for (std::size_t record = 0; record < found.size(); ++record) {
            if (!found[record] || departsFrom(records[record], parts[*found[record]], *this)) return true;
        }
        return false;
    };
    return mine.path || mine.massData || departsFrom(base.own, mine, *this) ||
           anyDeparts(mine.fixtures, base.fixtures) || anyDeparts(mine.images, base.images);
}

ItemRecord assumedGroundRecord(const Body& mine) {
    ItemRecord record;
    for (const Fixture& fixture : mine.fixtures) {
        if (fixture.name.starts_with(kLoopName))
            record.fixtures.emplace_back(Facets{{"name", digestOf(fixture.name)}, {"shape", {}}});
    }
    return record;
}

void noteConflict(exchange::Notes& conflicts, const std::string& key, const std::string& name) {
    const std::string what =
        key.starts_with("properties.") ? "the property " + quote(key.substr(key.find('.') + 1)) : quote(key);
    conflicts.add(concat("Both the map and the scene have changed ", what, ", and the scene's stays"), name);
}

}  // namespace b2scene::tiled
