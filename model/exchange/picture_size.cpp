#include "model/exchange/picture_size.h"

#include "model/base/files.h"

namespace b2scene::exchange {
namespace {

/// 0 past the end.
std::size_t bigEndianAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::size_t value = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), size))
        value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

std::optional<Vec2> pixelsOf(std::size_t width, std::size_t height) {
    if (width == 0 || height == 0) return std::nullopt;
    return Vec2{static_cast<double>(width), static_cast<double>(height)};
}

/// A JPEG file is a run of segments, each with a marker and its length. The start of a frame holds the size.
std::optional<Vec2> jpegSize(std::string_view bytes) {
    for (std::size_t at = 2; bigEndianAt(bytes, at, 1) == 0xFF; at += 2 + bigEndianAt(bytes, at + 2, 2)) {
        const std::size_t marker = bigEndianAt(bytes, at + 1, 1);
        if (marker >= 0xC0 && marker <= 0xC3)
            return pixelsOf(bigEndianAt(bytes, at + 7, 2), bigEndianAt(bytes, at + 5, 2));
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> pictureSize(const std::filesystem::path& file) {
    try {
        const std::string bytes = readFile(file);
        if (bytes.starts_with("\x89PNG")) return pixelsOf(bigEndianAt(bytes, 16, 4), bigEndianAt(bytes, 20, 4));
        return bytes.starts_with("\xFF\xD8") ? jpegSize(bytes) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

}  // namespace b2scene::exchange
