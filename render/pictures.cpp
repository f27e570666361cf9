#include "render/pictures.h"

#include <QImageReader>
#include <QTransform>
#include <mutex>

#include "model/base/files.h"
#include "model/scene/image_file.h"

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

}  // namespace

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
        if (const auto size = entries_.contains(file) ? std::nullopt : pictureSize(folder_ / file))
            pixels += size->x * size->y;
    }
    return pixels;
}

Vec2 Pictures::sizeOf(const Image& image, double pixelsPerMeter) {
    if (image.size) return *image.size;
    const QSizeF pixels = entry(image.file).pixels;
    return pixels.isEmpty() || pixelsPerMeter <= 0
               ? Vec2{1, 1}
               : Vec2{pixels.width(), pixels.height()} * image.scale / pixelsPerMeter;
}

bool Pictures::dropStale() {
    return std::erase_if(entries_, [this](const auto& entry) {
               const bool stale = entry.second.written != lastWritten(entry.first);
               if (stale) bytesHeld_ -= entry.second.picture.sizeInBytes();
               return stale;
           }) > 0;
}

std::filesystem::file_time_type Pictures::lastWritten(const std::string& file) const {
    std::error_code missing;
    return std::filesystem::last_write_time(folder_ / file, missing);
}

const Pictures::Entry& Pictures::entry(const std::string& file) {
    constexpr int kLargestSide = 4096;
    std::unique_lock lock(mutex_);
    if (const auto known = entries_.find(file); known != entries_.end()) return known->second;
    const Decoding decoding = bytesHeld_ > kMostPictureBytes ? Decoding::SizeOnly : Decoding::Whole;
    lock.unlock();

    Entry entry;
    entry.written = lastWritten(file);
    auto [image, pixels, fault] = decodePicture(folder_ / file, decoding);
    entry.pixels = pixels;
    entry.fault = std::move(fault);
    if (std::max(image.width(), image.height()) > kLargestSide)
        image = image.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    entry.picture = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);

    lock.lock();
    const auto [at, isNew] = entries_.try_emplace(file, std::move(entry));
    if (isNew) bytesHeld_ += at->second.picture.sizeInBytes();
    return at->second;
}

}  // namespace b2scene::render
