#pragma once

#include <cstddef>
#include <cstdint>

// Every exported header holds these same definitions (model/codegen/box2d_24_text.h), and the linker makes one table of
// them all. Games have copies, so nothing changes under this namespace's name.
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif
namespace b2scene_filters_v1 {

constexpr std::size_t kFirstHandle = 0x5001;
constexpr std::size_t kMostHandles = 0x2000;

struct Bits {
    std::uint64_t category;
    std::uint64_t mask;
};

struct Table {
    std::size_t size;
    Bits entries[kMostHandles];  // NOLINT(modernize-avoid-c-arrays)
};

inline Table& SharedTable() {  // NOLINT(readability-identifier-naming)
    static Table table;
    return table;
}

}  // namespace b2scene_filters_v1
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
