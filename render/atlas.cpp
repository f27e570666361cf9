#include "render/atlas.h"

#include <algorithm>
#include <cstring>

namespace b2scene::render {
namespace {

constexpr int kSharedSheetSide = 1024;  // pixels
constexpr int kLargestPacked = 300;
constexpr int kLargestSheetSide = 4096;
constexpr qint64 kMostAtlasBytes = qint64{512} << 20;

/// Halved until it is drawn at two thirds of its size or more, which a linear filter does well.
int reducedSide(int pixels, double shown) {
    while (pixels > 1 && (pixels > kLargestSheetSide || pixels > 1.5 * shown)) pixels = (pixels + 1) / 2;
    return pixels;
}

/// With its outermost pixels repeated around it, since the filter reaches that far.
void copyWithBorder(const QImage& picture, QImage& sheet, QPoint corner) {
    constexpr std::size_t kPixelBytes = 4;
    const std::size_t rowBytes = static_cast<std::size_t>(picture.width()) * kPixelBytes;
    for (int row = -1; row <= picture.height(); ++row) {
        const uchar* from = picture.constScanLine(std::clamp(row, 0, picture.height() - 1));
        uchar* to = sheet.scanLine(corner.y() + row) + static_cast<std::size_t>(corner.x()) * kPixelBytes;
        std::memcpy(to - kPixelBytes, from, kPixelBytes);
        std::memcpy(to, from, rowBytes);
        std::memcpy(to + rowBytes, from + rowBytes - kPixelBytes, kPixelBytes);
    }
}

}  // namespace

const Sprite& Atlas::sprite(const QImage& picture, PixelRect part, Vec2 shown) {
    const QSize size(reducedSide(part.width, shown.x), reducedSide(part.height, shown.y));
    const auto [known, isNew] = sprites_.try_emplace({picture.cacheKey(), part, size.width(), size.height()});
    if (!isNew) return known->second;
    const QRect rect(part.x, part.y, part.width, part.height);
    const QImage cut = rect == picture.rect() ? picture : picture.copy(rect);
    return known->second = pack(cut.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                    .convertToFormat(QImage::Format_RGBA8888_Premultiplied));
}

void Atlas::trim() {
    if (bytesHeld_ > kMostAtlasBytes) *this = {};
}

Sprite Atlas::pack(const QImage& picture) {
    if (std::max(picture.width(), picture.height()) > kLargestPacked) {
        bytesHeld_ += picture.sizeInBytes();
        return {std::make_shared<const QImage>(picture)};
    }
    const QSize room = picture.size() + QSize(2, 2);
    if (next_.x() + room.width() > kSharedSheetSide) next_ = {0, next_.y() + std::exchange(rowHeight_, 0)};
    if (!open_ || next_.y() + room.height() > kSharedSheetSide) {
        open_ = std::make_shared<QImage>(kSharedSheetSide, kSharedSheetSide, picture.format());
        open_->fill(Qt::transparent);
        bytesHeld_ += open_->sizeInBytes();
        next_ = {};
        rowHeight_ = 0;
    }
    const QPoint corner = next_ + QPoint(1, 1);
    copyWithBorder(picture, *open_, corner);
    next_.rx() += room.width();
    rowHeight_ = std::max(rowHeight_, room.height());
    const Vec2 lower = Vec2{1.0 * corner.x(), 1.0 * corner.y()} / kSharedSheetSide;
    return {open_, {lower, lower + Vec2{1.0 * picture.width(), 1.0 * picture.height()} / kSharedSheetSide}};
}

}  // namespace b2scene::render
