#include "render/pictures.h"

#include <QImageReader>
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

FileError unreadablePicture(const std::filesystem::path& file, const std::string& cause) {
    return FileError{concat("Cannot read ", quote(file.filename().string()), ": ", cause, ".")};
}

}  // namespace

QSize measurePicture(const std::filesystem::path& file) {
    if (const auto fault = imageFileFault(file)) throw unreadablePicture(file, *fault);
    const QSize size = QImageReader(QString::fromStdString(file.string())).size();
    if (size.isEmpty()) throw unreadablePicture(file, "it is not a PNG or JPEG image");
    // Qt reads more formats than the model knows the headers of.
    if (const auto fault = imageSizeFault({1.0 * size.width(), 1.0 * size.height()}))
        throw unreadablePicture(file, *fault);
    return size;
}

Pictures::Pictures(std::filesystem::path folder, const Files& files, const Progress& progress)
    : folder_(std::move(folder)) {
    static std::once_flag raised;
    std::call_once(raised, raiseQtsLimit);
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
    return pixels.isEmpty() || pixelsPerMeter <= 0 ? Vec2{1, 1}
                                                   : Vec2{pixels.width(), pixels.height()} / pixelsPerMeter;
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
    const auto [at, isNew] = entries_.try_emplace(file);
    Entry& entry = at->second;
    if (!isNew) return entry;
    entry.written = lastWritten(file);
    try {
        entry.pixels = measurePicture(folder_ / file);
        if (bytesHeld_ > kMostPictureBytes) return entry;
        QImage image(QString::fromStdString((folder_ / file).string()));
        if (std::max(image.width(), image.height()) > kLargestSide)
            image = image.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        entry.picture = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        bytesHeld_ += entry.picture.sizeInBytes();
    } catch (const FileError&) {
        // It is drawn as a placeholder, and the scene's warnings give the cause.
    }
    return entry;
}

}  // namespace b2scene::render
