#include "model/scene/image_file.h"

#include <fstream>

#include "model/base/text.h"

namespace b2scene {
namespace {

std::uint32_t readBigEndian(std::istream& bytes, int count) {
    std::uint32_t number = 0;
    for (; count > 0; --count) number = number << 8U | static_cast<unsigned char>(bytes.get());
    return number;
}

Vec2 sizeInPng(std::istream& bytes) {
    bytes.seekg(16);  // past the signature, and the length and name of the first chunk
    const double width = readBigEndian(bytes, 4);
    const double height = readBigEndian(bytes, 4);
    return {width, height};
}

/// A JPEG file is a run of segments, each with a marker and its length. The start of a frame holds the size.
Vec2 sizeInJpeg(std::istream& bytes) {
    constexpr int kMostSegments = 1000;
    for (int segment = 0; segment < kMostSegments && bytes.get() == 0xFF; ++segment) {
        const int marker = bytes.get();
        const std::streamoff length = readBigEndian(bytes, 2);
        if (marker >= 0xC0 && marker <= 0xC3) {
            bytes.ignore();  // the bits of a sample
            const double height = readBigEndian(bytes, 2);
            const double width = readBigEndian(bytes, 2);
            return {width, height};
        }
        bytes.seekg(length - 2, std::ios::cur);
    }
    return {};
}

}  // namespace

std::optional<Vec2> pictureSize(const std::filesystem::path& file) {
    // Opening a pipe would hang.
    if (std::error_code error; !is_regular_file(file, error)) return std::nullopt;
    std::ifstream bytes(file, std::ios::binary);
    const std::uint32_t signature = readBigEndian(bytes, 2);
    Vec2 size;
    if (signature == 0x8950) size = sizeInPng(bytes);
    if (signature == 0xFFD8) size = sizeInJpeg(bytes);
    return bytes && size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

std::optional<std::string> imageFileFault(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (!exists(status)) return "there is no such file";
    if (is_directory(status)) return "it is a directory";
    if (!is_regular_file(status)) return "it is a pipe or a device, not a regular file";
    if (file_size(file, error) > kLargestImageFile)
        return concat("it is larger than the limit of ", kLargestImageFile >> 20, " MB");
    return imageSizeFault(pictureSize(file).value_or(Vec2{}));
}

std::optional<std::string> imageSizeFault(Vec2 pixels) {
    if (pixels.x * pixels.y <= kMostImagePixels) return std::nullopt;
    return concat("it has ", pixels.x, " by ", pixels.y, " pixels, and the limit is ", kMostImagePixels, " in all");
}

}  // namespace b2scene
