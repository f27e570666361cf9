#include "render/pictures.h"

namespace b2scene::render {

Vec2 Pictures::sizeOf(const Image& image, double pixelsPerMeter) {
    if (image.size) return *image.size;
    const QSizeF pixels = entry(image.file).pixels;
    return pixels.isEmpty() || pixelsPerMeter <= 0 ? Vec2{1, 1}
                                                   : Vec2{pixels.width(), pixels.height()} / pixelsPerMeter;
}

bool Pictures::dropStale() {
    return std::erase_if(entries_,
                         [this](const auto& entry) { return entry.second.written != lastWritten(entry.first); }) > 0;
}

std::filesystem::file_time_type Pictures::lastWritten(const std::string& file) const {
    std::error_code missing;
    return std::filesystem::last_write_time(folder_ / file, missing);
}

const Pictures::Entry& Pictures::entry(const std::string& file) {
    constexpr int kLargestSide = 4096;
    const auto [at, isNew] = entries_.try_emplace(file);
    if (isNew) at->second.written = lastWritten(file);
    std::error_code error;
    // Reading a pipe would hang.
    if (isNew && std::filesystem::is_regular_file(folder_ / file, error)) {
        QImage image(QString::fromStdString((folder_ / file).string()));
        const QSize pixels = image.size();
        if (std::max(pixels.width(), pixels.height()) > kLargestSide)
            image = image.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        at->second.picture = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        at->second.pixels = pixels;
    }
    return at->second;
}

}  // namespace b2scene::render
