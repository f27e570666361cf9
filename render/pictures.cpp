#include "render/pictures.h"

namespace b2scene::render {

Vec2 Pictures::sizeOf(const Image& image, double pixelsPerMeter) {
    if (image.size) return *image.size;
    const QSizeF pixels = entry(image.file).pixels;
    return pixels.isEmpty() || pixelsPerMeter <= 0 ? Vec2{1, 1}
                                                   : Vec2{pixels.width(), pixels.height()} / pixelsPerMeter;
}

const Pictures::Entry& Pictures::entry(const std::string& file) {
    constexpr int kLargestSide = 4096;
    const auto [at, isNew] = entries_.try_emplace(file);
    std::error_code error;
    // Reading a pipe would hang.
    if (isNew && std::filesystem::is_regular_file(folder_ / file, error)) {
        QImage image(QString::fromStdString((folder_ / file).string()));
        const QSize pixels = image.size();
        if (std::max(pixels.width(), pixels.height()) > kLargestSide)
            image = image.scaled(kLargestSide, kLargestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        at->second = {image.convertToFormat(QImage::Format_RGBA8888_Premultiplied), pixels};
    }
    return at->second;
}

}  // namespace b2scene::render
