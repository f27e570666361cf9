#include "render/pictures.h"

#include <QImageReader>
#include <QTransform>
#include <mutex>

#include "model/assets/image_file.h"
#include "model/assets/tiled/map_picture.h"
#include "model/assets/tiled/map_reader.h"
#include "model/base/files.h"
#include "render/theme.h"

namespace b2scene::render {
namespace {

constexpr qint64 kMostPictureBytes = qint64{2} << 30;  // of one scene, decoded

/// Qt's own limit on memory would refuse a picture of half the pixels that ours allows.
void raiseQtsLimit() {
    constexpr double kMostBytesOfAPixel = 8;
    QImageReader::setAllocationLimit(static_cast<int>(kMostImagePixels * kMostBytesOfAPixel / (1 << 20)));
}

struct DecodedPicture {
    QImage picture;
    QSize pixels;
    std::optional<std::string> fault;
};

enum class Decoding { SizeOnly, Whole };

/// Not by QImageReader::setAutoTransform, so that it agrees with the size that the model reads.
QImage upright(QImage stored, Orientation orientation) {
    if (orientation.swapsAxes) stored = stored.transformed(QTransform().rotate(90)).mirrored(true, false);
    return std::move(stored).mirrored(orientation.mirrorsX, orientation.mirrorsY);
}

DecodedPicture decodePicture(const std::filesystem::path& file, Decoding decoding) {
    static std::once_flag raised;
    std::call_once(raised, raiseQtsLimit);
    if (auto fault = imageFileFault(file)) return {.fault = std::move(fault)};
    QImageReader reader(QString::fromStdString(file.string()));
    const Orientation orientation = pictureOrientation(file);
    const QSize size = orientation.swapsAxes ? reader.size().transposed() : reader.size();
    if (size.isEmpty()) return {.fault = "it is not a PNG or JPEG image"};
    // Qt reads more formats than the model knows the headers of.
    if (auto fault = imageSizeFault({1.0 * size.width(), 1.0 * size.height()})) return {.fault = std::move(fault)};
    if (decoding == Decoding::SizeOnly) return {.pixels = size};
    QImage stored = reader.read();
    if (stored.isNull()) return {.pixels = size, .fault = "it is damaged"};
    return {upright(std::move(stored), orientation), size};
}

DecodedPicture decodeOrThrow(const std::filesystem::path& file, Decoding decoding) {
    DecodedPicture decoded = decodePicture(file, decoding);
    if (!decoded.fault) return decoded;
    throw FileError(concat("Cannot read ", quote(file.filename().string()), ": ", *decoded.fault, "."));
}

std::filesystem::file_time_type lastWritten(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

QImage without(QRgb color, QImage picture) {
    picture.convertTo(QImage::Format_ARGB32);
    for (int row = 0; row < picture.height(); ++row)
        std::ranges::replace(
            std::span(reinterpret_cast<QRgb*>(picture.scanLine(row)), static_cast<std::size_t>(picture.width())), color,
            QRgb{0});
    return picture;
}

}  // namespace

bool looksLikePixelArt(const QImage& picture) {
    constexpr std::size_t kFewestColors = 3;  // with fewer, it is a placeholder or a mask
    constexpr std::size_t kMostColors = 128;
    std::set<QRgb> colors;
    for (int y = 0; y < picture.height() && colors.size() <= kMostColors; ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb color = picture.pixel(x, y);
            if (qAlpha(color) % 255 != 0) return false;
            if (qAlpha(color) != 0) colors.insert(color);
        }
    }
    return colors.size() >= kFewestColors && colors.size() <= kMostColors;
}

QSize measurePicture(const std::filesystem::path& file) {
    return decodeOrThrow(file, Decoding::SizeOnly).pixels;
}

QImage readPicture(const std::filesystem::path& file) {
    return decodeOrThrow(file, Decoding::Whole).picture;
}

Pictures::Pictures(std::filesystem::path folder, const Files& files, const Progress& progress)
    : folder_(std::move(folder)) {
    read(files, progress);
}

void Pictures::read(const Files& files, const Progress& progress) {
    std::size_t done = 0;
    for (const std::string& file : files) {
        entry(file);
        progress.report(++done, files.size());
    }
}

double Pictures::unreadPixels(const Files& files) const {
    const std::scoped_lock lock(mutex_);
    double pixels = 0;
    for (const std::string& file : files) {
        if (const auto size = entries_.contains({file, 0}) ? std::nullopt : pictureSize(folder_ / file))
            pixels += size->x * size->y;
    }
    return pixels;
}

Vec2 Pictures::sizeOf(const Image& image, double pixelsPerMeter) {
    if (image.size) return *image.size;
    const Vec2 pixels = entry(image.file).pixels;
    return (pixels == Vec2{} && !image.source) || pixelsPerMeter <= 0 ? Vec2{1, 1}
                                                                      : naturalSizeOf(image, pixels, pixelsPerMeter);
}

bool Pictures::dropStale() {
    const auto isStale = [this](const auto& entry) {
        const bool stale = std::ranges::any_of(entry.second.written,
                                               [](const auto& file) { return file.second != lastWritten(file.first); });
        if (stale) bytesHeld_ -= entry.second.picture.sizeInBytes();
        return stale;
    };
    if (std::erase_if(entries_, isStale) == 0) return false;
    atlas_ = {};
    return true;
}

Pictures::Key Pictures::keyOf(const tiled::Picture& picture) {
    return {picture.file.string(), picture.transparent ? toQColor(*picture.transparent).rgb() : 0};
}

const Pictures::Entry& Pictures::entryOf(const Key& key) {
    std::unique_lock lock(mutex_);
    if (const auto known = entries_.find(key); known != entries_.end()) return known->second;
    const bool hasRoom = bytesHeld_ <= kMostPictureBytes;
    lock.unlock();
    Entry entry = readEntry(key, hasRoom);
    lock.lock();
    const auto [at, isNew] = entries_.try_emplace(key, std::move(entry));
    if (isNew) bytesHeld_ += at->second.picture.sizeInBytes();
    return at->second;
}

Pictures::Entry Pictures::readEntry(const Key& key, bool hasRoom) {
    const std::filesystem::path file = folder_ / key.first;
    Entry entry;
    entry.written[file] = lastWritten(file);
    if (std::error_code missing; isMapFile(file) && is_regular_file(file, missing)) {
        readMapInto(entry, absolute(file));
        return entry;
    }
    auto [image, pixels, fault] = decodePicture(file, hasRoom ? Decoding::Whole : Decoding::SizeOnly);
    if (!pixels.isEmpty()) entry.pixels = {1.0 * pixels.width(), 1.0 * pixels.height()};
    entry.fault = std::move(fault);
    if (key.second != 0) image = without(key.second, std::move(image));
    entry.picture = std::move(image).convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    return entry;
}

void Pictures::readMapInto(Entry& entry, const std::filesystem::path& file) {
    const auto noting = [&entry](const std::filesystem::path& source) {
        entry.written.try_emplace(source, lastWritten(source));
        return readFile(source);
    };
    try {
        entry.map = std::make_unique<MapArt>(MapArt{tiled::readMap(file, {}, noting)});
    } catch (const tiled::MapError& error) {
        entry.fault = tiled::faultOf(error);
        return;
    }
    static_cast<PictureFacts&>(entry) = tiled::factsOf(entry.map->map, [&](const tiled::Picture& picture) {
        entry.written.try_emplace(picture.file, lastWritten(picture.file));
        return static_cast<const PictureFacts&>(entryOf(keyOf(picture)));
    });
}

}  // namespace b2scene::render
