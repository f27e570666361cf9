#include <zlib.h>
#include <zstd.h>

#include "model/assets/tiled/reading.h"

namespace b2scene::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

std::string fromBase64(std::string_view text, const Element& at) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t pending = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\t') continue;
        const std::size_t digit = kDigits.find(letter);
        if (digit == std::string_view::npos) throw at.error("The layer's data is not base64.", ProblemCode::BadSyntax);
        pending = pending << 6U | digit;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes.push_back(static_cast<char>(pending >> bits & 0xFFU));
    }
    return bytes;
}

/// Takes zlib and gzip. Nothing unless it ends within `bytes`.
std::optional<std::size_t> inflateInto(std::string& bytes, std::string& packed) {
    constexpr int kEitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool ended =
        inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    const std::size_t size = stream.total_out;
    inflateEnd(&stream);
    return ended ? std::optional(size) : std::nullopt;
}

/// Never more than the layer's size asks for, whatever the data would unpack to.
std::string unpacked(std::string packed, const std::string& compression, std::size_t size, const Element& at) {
    if (compression.empty()) return packed;
    std::string bytes(size, '\0');
    std::optional<std::size_t> made;
    if (compression == "zlib" || compression == "gzip") {
        made = inflateInto(bytes, packed);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (ZSTD_isError(result) == 0) made = result;
    } else {
        throw at.error(concat("The compression ", quote(compression), " is none of zlib, gzip and zstd."));
    }
    if (!made) {
        throw at.error(concat("The layer's ", compression, " data is damaged, or holds more cells than the layer."),
                       ProblemCode::BadSyntax);
    }
    bytes.resize(*made);
    return bytes;
}

Gids fromLittleEndian(const std::string& bytes) {
    Gids gids(bytes.size() / 4);
    for (std::size_t index = 0; index < gids.size() * 4; ++index)
        gids[index / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << (index % 4 * 8);
    return gids;
}

Gids fromCsv(std::string_view text, const Element& at) {
    constexpr std::string_view kSeparators = ", \t\n";
    Gids gids;
    for (std::size_t start = text.find_first_not_of(kSeparators); start != std::string_view::npos;) {
        const auto [end, error] = std::from_chars(&text[start], text.data() + text.size(), gids.emplace_back());
        if (error != std::errc()) {
            const std::string_view word = text.substr(start, text.find_first_of(kSeparators, start) - start);
            throw at.error(concat("The layer's data has ", quote(word), ", which is no tile's number."));
        }
        start = text.find_first_not_of(kSeparators, static_cast<std::size_t>(end - text.data()));
    }
    return gids;
}

/// `format` has the encoding and the compression, which a chunk takes from its layer.
Gids readGids(const Element& holder, const Element& format, std::size_t count) {
    constexpr std::int64_t kLargestGid = std::numeric_limits<std::uint32_t>::max();
    const std::string encoding = format.text("encoding").value_or("");
    if (encoding == "base64") {
        const std::string_view text = holder.xml() ? holder.xml()->child_value() : (*holder.json())["data"].text();
        return fromLittleEndian(
            unpacked(fromBase64(text, holder), format.text("compression").value_or(""), count * 4, holder));
    }
    if (!encoding.empty() && encoding != "csv")
        throw format.error(concat("The encoding ", quote(encoding), " is neither csv nor base64."));
    if (holder.xml() && encoding == "csv") return fromCsv(holder.xml()->child_value(), holder);

    Gids gids;
    for (const Element& cell : holder.children("tile", "data")) {
        const std::int64_t gid =
            cell.json() ? cell.json()->integer() : cell.wholeNumber("gid", 0, kLargestGid).value_or(0);
        if (gid < 0 || gid > kLargestGid) throw cell.error(concat(gid, " is no tile's number."));
        gids.push_back(static_cast<std::uint32_t>(gid));
    }
    return gids;
}

class CellReader {
public:
    CellReader(const Element& format, const Tilesets& tilesets, Reading& reading)
        : format_(format), tilesets_(tilesets), reading_(reading) {}

    /// `sized` tells the width and the height.
    void read(const Element& holder, const Element& sized, Cell corner) {
        const int width = sized.integer("width", 0, 0, kFarthestCell);
        const int height = sized.integer("height", 0, 0, kFarthestCell);
        const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
        // As the blocks that it may fill, since a thin strip takes as much memory as a thick one.
        const auto padded = [](int start, int size) {
            const int blocks = ((start + size - 1) >> CellGrid::kBlockShift) - (start >> CellGrid::kBlockShift) + 1;
            return static_cast<std::size_t>(blocks) * CellGrid::kBlockSide;
        };
        reading_.cells.add(padded(corner.x, width) * padded(corner.y, height), sized.offset());
        reading_.reportAt(holder);

        const Gids gids = readGids(holder, format_, count);
        if (gids.size() != count) {
            throw holder.error(
                concat("The layer has data for ", gids.size(), " cells, but it is ", width, " by ", height, "."),
                ProblemCode::BadSyntax);
        }
        auto gid = gids.begin();
        for (Cell cell = corner; cell.y < corner.y + height; ++cell.y) {
            for (cell.x = corner.x; cell.x < corner.x + width; ++cell.x) set(cell, *gid++, holder);
        }
    }

    CellGrid cells;

private:
    void set(Cell cell, std::uint32_t gid, const Element& holder) {
        if ((gid & kGidNumberBits) == 0) return;
        if (std::exchange(checked_, gid) != gid) requireTile(tilesets_, gid, holder);
        cursor_[cell] = gid;
    }

    const Element& format_;
    const Tilesets& tilesets_;
    Reading& reading_;
    CellGrid::Cursor cursor_{cells};
    std::uint32_t checked_ = 0;
};

}  // namespace

CellGrid readCells(const Element& layer, const Tilesets& tilesets, bool infinite, Reading& reading) {
    const Element data = layer.xml() ? layer.child("data") : layer;
    CellReader reader(data, tilesets, reading);
    for (const Element& chunk : data.children("chunk", "chunks")) {
        reader.read(chunk, chunk,
                    {chunk.integer("y", 0, -kFarthestCell, kFarthestCell),
                     chunk.integer("x", 0, -kFarthestCell, kFarthestCell)});
    }
    if (!infinite && data.children("chunk", "chunks").empty()) reader.read(data, layer, {});
    return std::move(reader.cells);
}

}  // namespace b2scene::tiled
