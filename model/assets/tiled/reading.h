#pragma once

#include <functional>

#include "model/assets/quota.h"
#include "model/assets/tiled/element.h"
#include "model/assets/tiled/limits.h"
#include "model/assets/tiled/map.h"
#include "model/yaml/scene_file.h"

// The parts of the map reader. They throw SourceError, which Reading::open turns into a MapError.
namespace b2scene::tiled {

/// What the parts share while one map is read.
class Reading {
public:
    Reading(const FileSource& source, const Progress& progress) : source_(source), progress_(progress) {}

    /// Parses a file as XML or JSON, by its content, and hands its root to `read`. Throws MapError.
    void open(const std::filesystem::path& file, const std::function<void(const Element&)>& read);
    /// As the innermost open file means it.
    std::filesystem::path resolve(const std::string& path) const;
    /// Tells how far into the map's own file this is.
    void reportAt(const Element& element) const;

    /// Adds the properties that `own` lacks.
    void inherit(PropertyMap& own, const PropertyMap& from, const Element& at);
    void inheritFromClass(PropertyMap& own, const std::string& name, const Element& at);

    std::vector<std::filesystem::path> files;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> externalTilesets;
    std::map<std::filesystem::path, Object> templates;
    std::map<std::string, PropertyMap> classes;

    Quota cells{kMostCells, "cells"};
    Quota objects{kMostObjects, "objects"};
    Quota points{kMostPoints, "points"};
    Quota tileEntries{kMostTileEntries, "tiles with shapes, pictures or properties of their own"};
    Quota propertyBytes{kMostPropertyBytes, "bytes of properties"};

private:
    struct OpenFile {
        std::filesystem::path path;
        std::size_t size = 0;
    };

    const FileSource& source_;
    const Progress& progress_;
    std::vector<OpenFile> open_;
    Quota bytes_{kMostMapBytes, "bytes in the map and its tilesets and templates"};
};

PropertyMap readProperties(const Element& owner, Reading& reading);
/// A JSON object of names and values.
PropertyMap readPlainProperties(const JsonValue& dictionary);
/// From the Tiled project that the map belongs to, and from objecttypes.xml.
void readClasses(const std::filesystem::path& map, Reading& reading);

/// Of a map or a template.
Tilesets readTilesets(const Element& owner, Reading& reading);
/// Of a tileset, a tile or an image layer.
std::optional<Picture> readPicture(const Element& owner, const Reading& reading);
/// Refuses a gid whose tileset is missing.
TileUse requireTile(const Tilesets& tilesets, std::uint32_t gid, const Element& at);

/// With what it inherits from its template, its tile and its class.
Object readObject(const Element& element, const Tilesets& tilesets, Reading& reading);

CellGrid readCells(const Element& layer, const Tilesets& tilesets, bool infinite, Reading& reading);

}  // namespace b2scene::tiled
