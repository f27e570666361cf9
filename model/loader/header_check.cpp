#include "model/loader/header_check.h"

#include <algorithm>
#include <mutex>
#include <span>

#include "model/physics/filter_table.h"

namespace b2scene::detail {
namespace {

using b2scene_filters_v2::Header;
using b2scene_filters_v2::Module;
using b2scene_filters_v2::Row;

/// A header and a scene's matrix, whose types are paired by name.
class HeaderComparison {
public:
    HeaderComparison(const Header& header, const Matrix& matrix) : header_(header), matrix_(matrix) {
        for (const NamedFilter& named : matrix.filters()) matrixBits_ |= named.filter.category;
    }

    /// Whether they look like one matrix. Unrelated ones often both have a Default on bit 0.
    bool areRelated() const {
        return std::ranges::any_of(rows(), [this](const Row& row) {
            const NamedFilter* named = twinOf(row);
            if (!named) return false;
            return header_.rowCount == 1 || named->name != "Default" || named->filter.category != row.category;
        });
    }

    /// The first thing that the header would get wrong; empty if there is none.
    std::string difference() const {
        for (const auto check : {&HeaderComparison::movedBits, &HeaderComparison::changedMask}) {
            for (const Row& row : rows()) {
                if (std::string found = (this->*check)(row); !found.empty()) return found;
            }
        }
        for (const auto* group = header_.groups; group->name; ++group) {
            if (const int index = matrix_.findGroup(group->name).value_or(group->index); index != group->index)
                return concat("the group ", quote(group->name), " is ", group->index, " there and ", index, " here");
        }
        return {};
    }

private:
    std::span<const Row> rows() const { return {header_.rows, header_.rowCount}; }

    const NamedFilter* twinOf(const Row& row) const {
        const auto index = matrix_.findFilter(row.name);
        return index ? &matrix_.filters()[*index] : nullptr;
    }

    std::string movedBits(const Row& row) const {
        if (const NamedFilter* named = twinOf(row)) {
            if (named->filter.category == row.category) return {};
            return concat(quote(row.name), " has the category bits ", formatBits(row.category), " there and ",
                          formatBits(named->filter.category), " here");
        }
        const Names heirs = row.isPreset ? Names() : matrix_.namesOf(row.category);
        if (heirs.empty()) return {};
        return concat(formatBits(row.category), " is ", quote(row.name), " there and ", quote(heirs.front()), " here");
    }

    /// A scene may know only some of the header's categories. A preset is recognised by its whole mask.
    std::string changedMask(const Row& row) const {
        const NamedFilter* named = twinOf(row);
        if (!named) return {};
        const auto widened = [](Bits mask) { return mask == kPlainBits ? kAllBits : mask; };
        const Bits changed = row.isPreset ? widened(row.mask) ^ widened(named->filter.mask)
                                          : (row.mask ^ named->filter.mask) & matrixBits_;
        if (changed == 0) return {};
        return concat(quote(row.name), " has the mask ", formatBits(row.mask), " there and ",
                      formatBits(matrix_.shownMask(named->filter)), " here");
    }

    const Header& header_;
    const Matrix& matrix_;
    Bits matrixBits_ = 0;
};

/// What is wrong with the headers of a ring of modules; empty if nothing is.
std::string complaintAboutHeaders(const Module& first, const Matrix& matrix) {
    std::map<std::string_view, std::string> differences;  // by namespace
    const Module* module = &first;
    do {
        for (const Header* header = module->headers; header; header = header->next) {
            const HeaderComparison comparison(*header, matrix);
            if (!comparison.areRelated()) continue;
            if (std::string& known = differences[header->nameSpace]; known.empty()) known = comparison.difference();
        }
        module = module->next;
    } while (module != &first);

    // A game with several matrices has a header for each.
    const auto fits = [](const auto& entry) { return entry.second.empty(); };
    if (differences.empty() || std::ranges::any_of(differences, fits)) return {};
    const auto& [nameSpace, difference] = *differences.begin();
    return concat("The game's filter header (namespace ", nameSpace,
                  ") does not match this scene's matrix: ", difference,
                  ". Export the header again and rebuild the game.");
}

struct CheckedPrefabs {
    std::mutex mutex;
    std::set<std::weak_ptr<const PrefabData>, std::owner_less<>> all;
};

CheckedPrefabs& checkedPrefabs() {
    static CheckedPrefabs checked;
    return checked;
}

void checkNewcomer(const Module& newcomer) {
    const std::scoped_lock lock(checkedPrefabs().mutex);
    for (const auto& held : checkedPrefabs().all) {
        const std::shared_ptr<const PrefabData> prefab = held.lock();
        const std::string complaint = prefab ? complaintAboutHeaders(newcomer, prefab->blueprint.matrix()) : "";
        if (!complaint.empty()) b2scene_filters_v2::Stop(concat(prefab->file, ": ", complaint).c_str());
    }
}

}  // namespace

void requireCurrentHeaders(const std::shared_ptr<const PrefabData>& prefab) {
    Module& module = Module::This();
    CheckedPrefabs& checked = checkedPrefabs();
    const std::scoped_lock lock(checked.mutex);
    if (checked.all.contains(prefab)) return;
    if (const std::string complaint = complaintAboutHeaders(module, prefab->blueprint.matrix()); !complaint.empty())
        throwLoadError("stale_header", prefab->file, complaint);
    std::erase_if(checked.all, [](const auto& held) { return held.expired(); });
    checked.all.insert(prefab);
    module.onJoin = checkNewcomer;
}

}  // namespace b2scene::detail
