#pragma once

#include <QImage>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "model/base/progress.h"
#include "model/scene/image.h"

namespace b2scene::render {

// Both give it as a viewer shows it, and throw FileError, with the cause, if it is no sound image or is over a limit.
/// In pixels, without decoding it.
QSize measurePicture(const std::filesystem::path& file);
QImage readPicture(const std::filesystem::path& file);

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

    /// Premultiplied RGBA, scaled down if it is larger than a texture can be. Null if the file does not open, or
    /// if the scene's pictures take too much memory already.
    const QImage& picture(const std::string& file) { return entry(file).picture; }
    /// Why the file does not open, as in "it is empty", or nothing.
    const std::optional<std::string>& faultOf(const std::string& file) { return entry(file).fault; }
    /// In metres. A missing picture of no given size is one metre square.
    Vec2 sizeOf(const Image& image, double pixelsPerMeter);

    /// Forgets those whose file has changed, come or gone since it was read, and says whether there were any.
    bool dropStale();

private:
    struct Entry {
        QImage picture;
        QSize pixels;  // in the file
        std::optional<std::string> fault;
        std::filesystem::file_time_type written;
    };

    const Entry& entry(const std::string& file);
    std::filesystem::file_time_type lastWritten(const std::string& file) const;

    std::filesystem::path folder_;
    std::map<std::string, Entry> entries_;
    qint64 bytesHeld_ = 0;
    mutable std::mutex mutex_;  // of those two
};

}  // namespace b2scene::render
