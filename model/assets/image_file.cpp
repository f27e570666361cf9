#include "model/assets/image_file.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "model/base/files.h"
#include "model/base/text.h"

namespace b2scene {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::string_view kJpegSignature = "\xFF\xD8";
constexpr std::string_view kExifSignature{"Exif\0\0", 6};
constexpr std::string_view kLfsSignature = "version https://git-lfs";

constexpr const char* kCutShort = "it is cut short";
constexpr const char* kDamaged = "it is damaged";

enum class ByteOrder { BigEndian, LittleEndian };

std::uint32_t readUnsigned(std::istream& bytes, unsigned count, ByteOrder order = ByteOrder::BigEndian) {
    std::uint32_t number = 0;
    for (unsigned index = 0; index < count; ++index) {
        const std::uint32_t byte = static_cast<unsigned char>(bytes.get());
        number |= byte << 8 * (order == ByteOrder::BigEndian ? count - 1 - index : index);
    }
    return number;
}

/// Fewer at the end of the file.
std::string readBytes(std::istream& bytes, std::size_t count) {
    std::string text(count, '\0');
    bytes.read(text.data(), static_cast<std::streamsize>(count));
    text.resize(static_cast<std::size_t>(bytes.gcount()));
    return text;
}

/// If it does, the stream is left after the signature.
bool hasSignature(std::istream& bytes, std::string_view signature) {
    bytes.clear();
    bytes.seekg(0);
    return readBytes(bytes, signature.size()) == signature;
}

std::uint32_t pngChecksum(std::string_view chunk) {
    static constexpr auto kTable = [] {
        std::array<std::uint32_t, 256> table{};
        for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
            std::uint32_t sum = byte;
            for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
            table[byte] = sum;
        }
        return table;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : chunk) sum = kTable[(sum ^ static_cast<unsigned char>(byte)) & 0xFFU] ^ (sum >> 8U);
    return ~sum;
}

/// A PNG file is a run of chunks, each with its length, name, data and checksum.
std::optional<std::string> faultInPng(std::istream& bytes) {
    for (bool hasPixels = false;;) {
        const std::size_t length = readUnsigned(bytes, 4);
        if (!bytes) return kCutShort;
        if (length > kLargestImageFile) return kDamaged;
        const std::string chunk = readBytes(bytes, 4 + length);
        if (chunk == "IEND") return hasPixels ? std::nullopt : std::optional(kDamaged);
        const std::uint32_t checksum = readUnsigned(bytes, 4);
        if (!bytes) return kCutShort;
        // Decoders pass over a damaged chunk whose name starts in lower case.
        if (chunk[0] < 'a' && checksum != pngChecksum(chunk)) return kDamaged;
        hasPixels = hasPixels || chunk.starts_with("IDAT");
    }
}

/// A JPEG file is a run of these, with compressed pixels after each that starts a scan.
struct JpegSegment {
    static constexpr int kEndOfImage = 0xD9;
    static constexpr int kStartOfScan = 0xDA;
    static constexpr int kExif = 0xE1;

    int marker = 0;
    std::string data;

    bool startsFrame() const { return marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC; }
};

/// Nothing at the end of the file.
std::optional<JpegSegment> nextJpegSegment(std::istream& bytes) {
    while (bytes.ignore(std::numeric_limits<std::streamsize>::max(), 0xFF)) {
        const int marker = bytes.peek();
        const bool restarts = marker >= 0xD0 && marker <= 0xD7;
        if (marker < 0xC0 || marker == 0xFF || restarts) continue;  // pixels, or padding
        bytes.ignore();
        if (marker == JpegSegment::kEndOfImage) return JpegSegment{marker};
        const std::size_t length = std::max(readUnsigned(bytes, 2), 2U);
        return JpegSegment{marker, readBytes(bytes, length - 2)};
    }
    return std::nullopt;
}

std::optional<std::string> faultInJpeg(std::istream& bytes) {
    bool hasFrame = false;
    bool hasPixels = false;
    while (const auto segment = nextJpegSegment(bytes)) {
        if (segment->marker == JpegSegment::kEndOfImage) return hasPixels ? std::nullopt : std::optional(kDamaged);
        hasFrame = hasFrame || segment->startsFrame();
        hasPixels = hasPixels || (hasFrame && segment->marker == JpegSegment::kStartOfScan);
    }
    return kCutShort;
}

/// EXIF data is a TIFF file, whose first directory has entries of a tag, a type, a count and a value.
Orientation orientationInExif(const std::string& tiff) {
    constexpr std::uint32_t kOrientationTag = 0x0112;
    std::istringstream bytes(tiff);
    const ByteOrder order = readBytes(bytes, 4).starts_with("II") ? ByteOrder::LittleEndian : ByteOrder::BigEndian;
    bytes.seekg(readUnsigned(bytes, 4, order));
    for (std::uint32_t entries = readUnsigned(bytes, 2, order); entries > 0 && bytes; --entries) {
        const std::uint32_t tag = readUnsigned(bytes, 2, order);
        const std::uint32_t value = readUnsigned(bytes.ignore(6), 2, order);
        bytes.ignore(2);
        if (tag != kOrientationTag || value < 1 || value > 8) continue;
        return {.swapsAxes = value >= 5, .mirrorsX = value % 4 >= 2, .mirrorsY = value % 4 == 3 || value % 4 == 0};
    }
    return {};
}

struct PictureHeader {
    Vec2 size;  // pixels, as they are stored; zero if it is unknown
    Orientation orientation;
};

PictureHeader headerOfJpeg(std::istream& bytes) {
    PictureHeader header;
    while (const auto segment = nextJpegSegment(bytes)) {
        if (segment->marker == JpegSegment::kStartOfScan) break;
        if (segment->marker == JpegSegment::kExif && segment->data.starts_with(kExifSignature))
            header.orientation = orientationInExif(segment->data.substr(kExifSignature.size()));
        if (!segment->startsFrame()) continue;
        std::istringstream frame(segment->data);
        const double height = readUnsigned(frame.ignore(), 2);  // past the bits of a sample
        const double width = readUnsigned(frame, 2);
        if (frame) header.size = {width, height};
    }
    return header;
}

PictureHeader headerOfPicture(const std::filesystem::path& file) {
    // Opening a pipe would hang.
    if (std::error_code error; !is_regular_file(file, error) || file_size(file, error) > kLargestImageFile) return {};
    std::ifstream bytes(file, std::ios::binary);
    if (hasSignature(bytes, kJpegSignature)) return headerOfJpeg(bytes);
    if (!hasSignature(bytes, kPngSignature)) return {};
    const double width = readUnsigned(bytes.ignore(8), 4);  // past the length and name of the first chunk
    const double height = readUnsigned(bytes, 4);
    return {bytes ? Vec2{width, height} : Vec2{}};
}

std::optional<std::string> faultInContent(const std::filesystem::path& file) {
    std::ifstream bytes(file, std::ios::binary);
    if (!bytes) return "it may not be read";
    if (bytes.peek() == std::ifstream::traits_type::eof()) return "it is empty";
    if (hasSignature(bytes, kPngSignature)) return faultInPng(bytes);
    if (hasSignature(bytes, kJpegSignature)) return faultInJpeg(bytes);
    if (hasSignature(bytes, kLfsSignature)) return "it is a Git LFS pointer, and 'git lfs pull' fetches the picture";
    // A game may well read other formats.
    const std::string type = lowercase(utf8Of(file.extension()));
    if (type == ".png" || type == ".jpg" || type == ".jpeg") return "it is not a PNG or JPEG image";
    return std::nullopt;
}

}  // namespace

Orientation pictureOrientation(const std::filesystem::path& file) {
    return headerOfPicture(file).orientation;
}

bool isMapFile(const std::filesystem::path& file) {
    const std::string type = lowercase(utf8Of(file.extension()));
    return type == ".tmx" || type == ".tmj" || type == ".json" || type == ".xml";
}

std::optional<Vec2> pictureSize(const std::filesystem::path& file) {
    const auto [size, orientation] = headerOfPicture(file);
    if (size.x == 0 || size.y == 0) return std::nullopt;
    return orientation.swapsAxes ? Vec2{size.y, size.x} : size;
}

std::optional<std::string> imageFileFault(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (!exists(status)) return whyMissing(file);
    if (is_directory(status)) return "it is a directory";
    if (!is_regular_file(status)) return "it is a pipe or a device, not a regular file";
    if (file_size(file, error) > kLargestImageFile)
        return concat("it is larger than the limit of ", kLargestImageFile >> 20, " MB");
    if (auto fault = imageSizeFault(pictureSize(file).value_or(Vec2{}))) return fault;
    return faultInContent(file);
}

std::optional<std::string> imageSizeFault(Vec2 pixels) {
    if (pixels.x * pixels.y <= kMostImagePixels) return std::nullopt;
    return concat("it has ", pixels.x, " by ", pixels.y, " pixels, and the limit is ", kMostImagePixels, " in all");
}

}  // namespace b2scene
