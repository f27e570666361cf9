#pragma once

#include <QColor>
#include <QImage>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "model/assets/picture_facts.h"
#include "model/assets/tiled/map.h"
#include "model/base/progress.h"
#include "model/scene/image.h"
#include "render/atlas.h"

namespace b2scene::render {

// Both give it as a viewer shows it, and throw FileError, with the cause, if it is no sound image or is over a limit.
/// In pixels, without decoding it.
QSize measurePicture(const std::filesystem::path& file);
QImage readPicture(const std::filesystem::path& file);

/// Whether its few colours and hard edges suggest that it should be drawn sharp.
bool looksLikePixelArt(const QImage& picture);

/// A map, with what is worked out for drawing it from afar.
struct MapArt {
    tiled::Map map;
    QImage background;                                          // one pixel
    std::map<std::uint32_t, QColor> meanColors;                 // by gid
    std::map<const tiled::CellGrid::Block*, QImage> overviews;  // with a pixel for each cell
};

/// The image files of one scene, each read once. A job may read more while the window paints, but not during
/// dropStale().
class Pictures {
public:
    using Files = std::set<std::string, std::less<>>;

    explicit Pictures(std::filesystem::path folder, const Files& files = {}, const Progress& progress = {});

    /// Decodes now what would otherwise hold up the frame that first shows it.
    void read(const Files& files, const Progress& progress);
    /// How many pixels that would decode.
    double unreadPixels(const Files& files) const;

    struct Entry : PictureFacts {
        /// Premultiplied RGBA. Null if the file does not open, or if the scene's pictures take too much memory already.
        QImage picture;
        std::unique_ptr<MapArt> map;                                               // in its place
        std::map<std::filesystem::path, std::filesystem::file_time_type> written;  // of all that it was read from
    };

    const Entry& entry(const std::string& file) { return entryOf({file, 0}); }
    const QImage& pictureOf(const tiled::Picture& picture) { return entryOf(keyOf(picture)).picture; }
    /// Only for the thread that paints.
    Atlas& atlas() { return atlas_; }

    /// In metres. A missing picture of no given size is one metre square.
    Vec2 sizeOf(const Image& image, double pixelsPerMeter);

    /// Forgets those whose file has changed, come or gone since it was read, and says whether there were any.
    bool dropStale();

private:
    using Key = std::pair<std::string, QRgb>;  // the file, and the colour that is left out of it or 0

    static Key keyOf(const tiled::Picture& picture);
    const Entry& entryOf(const Key& key);
    Entry readEntry(const Key& key, bool hasRoom);
    void readMapInto(Entry& entry, const std::filesystem::path& file);

    std::filesystem::path folder_;
    Atlas atlas_;
    std::map<Key, Entry> entries_;
    qint64 bytesHeld_ = 0;
    mutable std::mutex mutex_;  // of those two
};

}  // namespace b2scene::render
