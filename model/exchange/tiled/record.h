#pragma once

#include <map>

#include "model/scene/references.h"

// A scene keeps digests of what its map last gave. They tell whether a value that differs was changed in the map or in
// the scene. Both the digests and their text are a part of format 2.
namespace b2scene::tiled {

enum class Digest : std::uint32_t {};

Digest digestOf(std::string_view text);
std::string textOf(Digest digest);

/// What of an item can change by itself, with the digest of its value: each field that is not at its default, "shape",
/// "tags.boss", "properties.lives".
using Facets = std::map<std::string, Digest>;

/// The same with the digests of the keys.
class Digests {
public:
    Digests() = default;
    explicit Digests(const Facets& facets);

    std::optional<Digest> operator[](std::string_view key) const;
    void set(std::string_view key, Digest value);

    std::vector<std::pair<Digest, Digest>> entries;  // sorted
};

struct ItemRecord {
    Digests own;
    std::vector<Digests> fixtures;
    std::vector<Digests> images;
};

/// By keys without spaces.
using Record = std::map<std::string, ItemRecord>;

/// A line for each item. Throws edit::Refusal for one that is damaged.
Record parseRecord(std::string_view text);
std::string formatRecord(const Record& record);

/// Turns a scene's names of bodies, layers and files into the map's, so that a rename or Save As changes no digest.
using Terms = std::map<NameKind, NameMap>;

/// For a body without its parts, a fixture, an image, or the settings.
template <class Item>
Facets facetsOf(const Item& item, const Terms& terms = {});

/// Gives `item` what `source` has under that key, or lacks.
template <class Item>
void takeFacet(Item& item, const Item& source, const std::string& key);

}  // namespace b2scene::tiled
