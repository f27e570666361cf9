#include "model/edit/collision/entry_removal.h"

#include "model/base/refusal.h"
#include "model/edit/collision/categories.h"
#include "model/edit/collision/materials.h"
#include "model/edit/collision/presets.h"

namespace b2scene::edit {

std::vector<MatrixRef> heirsOf(const Collision& collision, MatrixRef entry) {
    std::vector<MatrixRef> heirs = namedEntriesOf(collision);
    std::erase_if(heirs, [entry](MatrixRef other) {
        const bool suits =
            other.list == entry.list || (entry.list == MatrixList::Presets && other.list == MatrixList::Categories);
        return !suits || other == entry;
    });
    return heirs;
}

Change removeEntry(const Scene& scene, MatrixRef entry, std::optional<MatrixRef> heir) {
    const Collision& collision = scene.collision;
    if (heir && std::ranges::count(heirsOf(collision, entry), *heir) == 0)
        throw Refusal(concat(quote(entryName(collision, *heir)), " cannot take the place of ",
                             quote(entryName(collision, entry)), "."));
    std::optional<std::size_t> place = heir ? std::optional(heir->index) : std::nullopt;
    if (heir && heir->list == MatrixList::Presets) *place += collision.categories.size();
    switch (entry.list) {
        case MatrixList::Categories: return removeCategory(scene, entry.index, place);
        case MatrixList::Presets: return removePreset(scene, entry.index, place);
        case MatrixList::Groups: return removeGroup(scene, entry.index, place);
        default: return removeMaterial(scene, entry.index, place);
    }
}

}  // namespace b2scene::edit
