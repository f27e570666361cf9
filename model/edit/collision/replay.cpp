#include "model/edit/collision/replay.h"

#include <bit>

#include "model/edit/collision/pairs.h"
#include "model/edit/collision/references.h"

namespace b2scene::edit {
namespace {

template <class Entry>
using Entries = std::vector<Entry> Collision::*;

/// Where an entry of one version of a list is in another: under its name, or else before or after a rename.
template <class Entry>
std::optional<std::size_t> counterpart(const std::vector<Entry>& own, std::size_t index,
                                       const std::vector<Entry>& other) {
    const auto bore = [](const Entry& entry, const std::string& name) {
        return std::ranges::find(entry.formerly, name) != entry.formerly.end();
    };
    auto found = std::ranges::find(other, own[index].name, &Entry::name);
    if (found == other.end()) {
        found = std::ranges::find_if(other, [&](const Entry& candidate) {
            return (bore(candidate, own[index].name) || bore(own[index], candidate.name)) &&
                   std::ranges::find(own, candidate.name, &Entry::name) == own.end();
        });
    }
    return found == other.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - other.begin()));
}

template <class Value>
void follow(const Value& before, const Value& after, Value& current) {
    if (current == before) current = after;
}

class Replay {
public:
    Replay(const Replacement<Collision>& step, const Collision& current)
        : before_(step.before), after_(step.after), edit_(noLevel_), result_(edit_.collision() = current) {}

    Collision run() {
        removeEntries(&Collision::presets);
        removeEntries(&Collision::groups);
        removeEntries(&Collision::categories);
        updateEntries(&Collision::categories, MatrixList::Categories);
        updateEntries(&Collision::presets, MatrixList::Presets);
        updateEntries(&Collision::groups, MatrixList::Groups);
        updateCells();
        updateOrder();
        follow(before_.exports, after_.exports, result_.exports);
        return result_;
    }

private:
    template <class Entry>
    void removeEntries(Entries<Entry> list) {
        for (std::size_t index = 0; index < (before_.*list).size(); ++index) {
            const auto now = counterpart(before_.*list, index, result_.*list);
            if (!now || counterpart(before_.*list, index, after_.*list)) continue;
            if ((result_.*list)[*now] != (before_.*list)[index]) continue;
            if constexpr (std::is_same_v<Entry, Category>) {
                if (wasBuiltOn(index, *now)) continue;
                setCells(result_, rowOf(result_, *now), Verdict::Pass);
            }
            (result_.*list).erase((result_.*list).begin() + static_cast<std::ptrdiff_t>(*now));
        }
    }

    /// Whether a category's cells were clicked since, or a preset names it.
    bool wasBuiltOn(std::size_t then, std::size_t now) const {
        const Matrix earlier(before_);
        const Matrix later(result_);
        for (std::size_t other = 0; other < result_.categories.size(); ++other) {
            const auto otherThen = counterpart(result_.categories, other, before_.categories);
            if (later.collide(now, other) != (!otherThen || earlier.collide(then, *otherThen))) return true;
        }
        const Names names = namesOf(result_, {MatrixList::Categories, now});
        return std::ranges::any_of(result_.presets, [&](const Preset& preset) {
            Preset without = preset;
            replaceNames(without.category, names, std::nullopt);
            replaceNames(without.mask, names, std::nullopt);
            return without != preset && std::ranges::find(before_.presets, preset) == before_.presets.end();
        });
    }

    template <class Entry>
    void updateEntries(Entries<Entry> list, MatrixList kind) {
        std::vector<Entry>& entries = result_.*list;
        for (std::size_t index = 0; index < (after_.*list).size(); ++index) {
            const Entry& wanted = (after_.*list)[index];
            const auto then = counterpart(after_.*list, index, before_.*list);
            if (!then) {
                if (isFree(kind, wanted.name) && hasRoomFor(wanted))
                    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(std::min(index, entries.size())),
                                   placed(wanted));
                continue;
            }
            const auto now = counterpart(before_.*list, *then, entries);
            if (!now) continue;
            const Entry& earlier = (before_.*list)[*then];
            updateValues(earlier, wanted, entries[*now]);
            if (entries[*now].name != earlier.name) continue;
            follow(earlier.formerly, wanted.formerly, entries[*now].formerly);
            if (!isFree(kind, wanted.name)) continue;
            entries[*now].name = wanted.name;
            redirect(edit_, kind, {earlier.name}, wanted.name);
        }
    }

    void updateValues(const Category& before, const Category& after, Category& current) const {
        follow(before.color, after.color, current.color);
        if (!isTaken(after.bit)) follow(before.bit, after.bit, current.bit);
    }
    static void updateValues(const Preset& before, const Preset& after, Preset& current) {
        follow(before.category, after.category, current.category);
        follow(before.mask, after.mask, current.mask);
    }
    static void updateValues(const Group& before, const Group& after, Group& current) {
        follow(before.index, after.index, current.index);
    }

    bool isFree(MatrixList kind, const std::string& name) const {
        const auto lacks = [&name](const auto& entries) {
            return std::ranges::none_of(entries, [&name](const auto& entry) { return entry.name == name; });
        };
        return kind == MatrixList::Groups ? lacks(result_.groups) : lacks(result_.categories) && lacks(result_.presets);
    }

    /// A matrix with errors may have any number for a bit.
    bool isTaken(int bit) const { return std::ranges::count(result_.categories, bit, &Category::bit) > 0; }

    Bits takenBits() const {
        const Matrix matrix(result_);
        Bits bits = 0;
        for (const NamedFilter& category : matrix.categories()) bits |= category.filter.category;
        return bits;
    }

    template <class Entry>
    bool hasRoomFor(const Entry& /*entry*/) const {
        return !std::is_same_v<Entry, Category> || takenBits() != kAllBits;
    }

    /// A category that comes back finds another bit if its own was given away.
    template <class Entry>
    Entry placed(Entry entry) const {
        if constexpr (std::is_same_v<Entry, Category>) {
            if (isTaken(entry.bit)) entry.bit = std::countr_one(takenBits());
        }
        return entry;
    }

    void updateCells() {
        const Matrix earlier(before_);
        const Matrix wanted(after_);
        std::vector<std::optional<std::size_t>> then;
        std::vector<std::optional<std::size_t>> now;
        for (std::size_t index = 0; index < after_.categories.size(); ++index) {
            then.push_back(counterpart(after_.categories, index, before_.categories));
            now.push_back(counterpart(after_.categories, index, result_.categories));
        }
        std::vector<Cell> ticked;
        std::vector<Cell> cleared;
        for (std::size_t a = 0; a < now.size(); ++a) {
            for (std::size_t b = a; b < now.size(); ++b) {
                const bool collided = then[a] && then[b] && earlier.collide(*then[a], *then[b]);
                if (now[a] && now[b] && collided != wanted.collide(a, b))
                    (collided ? cleared : ticked).push_back({*now[a], *now[b]});
            }
        }
        setCells(result_, ticked, Verdict::Collide);
        setCells(result_, cleared, Verdict::Pass);
    }

    /// The places in the result of the categories that two versions have in common, in the order of the first.
    std::vector<std::size_t> placesOf(const Collision& version, const Collision& other) const {
        std::vector<std::size_t> places;
        for (std::size_t index = 0; index < version.categories.size(); ++index) {
            const auto now = counterpart(version.categories, index, result_.categories);
            if (now && counterpart(version.categories, index, other.categories)) places.push_back(*now);
        }
        return places;
    }

    void updateOrder() {
        const std::vector<std::size_t> earlier = placesOf(before_, after_);
        const std::vector<std::size_t> later = placesOf(after_, before_);
        if (!std::ranges::is_permutation(earlier, later)) return;
        std::vector<std::size_t> places;
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < earlier.size(); ++i) {
            if (earlier[i] == later[i]) continue;
            places.push_back(earlier[i]);
            wanted.push_back(later[i]);
        }
        if (!std::ranges::is_sorted(places)) return;
        const std::vector<Category> categories = result_.categories;
        for (std::size_t i = 0; i < places.size(); ++i) result_.categories[places[i]] = categories[wanted[i]];
    }

    const Collision& before_;
    const Collision& after_;
    Scene noLevel_;
    SceneEdit edit_;
    Collision& result_;
};

template <class Entry>
void keepFormerNamesOf(const std::vector<Entry>& earlier, std::vector<Entry>& next) {
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        const auto place = counterpart(earlier, index, next);
        if (!place || next[*place].name == earlier[index].name) continue;
        Entry& entry = next[*place];
        std::erase(entry.formerly, entry.name);
        if (std::ranges::count(entry.formerly, earlier[index].name) == 0) entry.formerly.push_back(earlier[index].name);
    }
}

template <class Entry>
void keepUsedEntriesOf(const Scene& level, Entries<Entry> list, MatrixList kind, Collision& next, Names& kept) {
    const Matrix known(next);
    const std::vector<Entry>& entries = level.collision.*list;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::string& name = entries[index].name;
        if (kind == MatrixList::Groups ? known.findGroup(name).has_value() : known.findFilter(name).has_value())
            continue;
        SceneEdit trial(level);
        redirect(trial, kind, namesOf(level.collision, {kind, index}), name + " elsewhere");
        if (trial.finish().bodies.empty()) continue;
        (next.*list)
            .insert((next.*list).begin() + static_cast<std::ptrdiff_t>(std::min(index, (next.*list).size())),
                    entries[index]);
        kept.push_back(name);
    }
}

}  // namespace

void keepFormerNames(const Collision& earlier, Collision& next) {
    keepFormerNamesOf(earlier.categories, next.categories);
    keepFormerNamesOf(earlier.presets, next.presets);
    keepFormerNamesOf(earlier.groups, next.groups);
}

Names keepEntriesInUse(const Scene& level, Collision& next) {
    Names kept;
    keepUsedEntriesOf(level, &Collision::categories, MatrixList::Categories, next, kept);
    const Matrix known(next);
    std::ranges::copy_if(level.collision.pairs, std::back_inserter(next.pairs), [&](const Pair& pair) {
        return std::ranges::count(kept, pair.first) + std::ranges::count(kept, pair.second) > 0 &&
               known.findCategory(pair.first) && known.findCategory(pair.second);
    });
    keepUsedEntriesOf(level, &Collision::presets, MatrixList::Presets, next, kept);
    keepUsedEntriesOf(level, &Collision::groups, MatrixList::Groups, next, kept);
    return kept;
}

Collision replay(const Replacement<Collision>& step, const Collision& current) {
    return current == step.before ? step.after : Replay(step, current).run();
}

}  // namespace b2scene::edit
