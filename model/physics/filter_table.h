#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

#include <box2d/box2d.h>

// What the loader and the exported headers of a process agree on. The build copies the text between the two lint marks
// into every header for Box2D 2.4, so it is C++11. Games keep copies, so nothing changes under a namespace's name.

// NOLINTBEGIN
// A filter that does not fit a b2Filter is kept in a table. A fixture refers to it by a handle: category bits 0, and
// mask bits from kFirstHandle up.
#ifndef B2SCENE_FILTERS_V1
#define B2SCENE_FILTERS_V1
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
    Bits entries[kMostHandles];
};

inline Table& SharedTable() {
    static Table table;
    return table;
}

// Mask 0xFFFF means all 64 categories.
inline Bits Widen(std::uint16_t category, std::uint16_t mask) {
    return Bits{category, mask == 0xFFFF ? ~std::uint64_t{0} : mask};
}

inline Bits Decode(const b2Filter& filter) {
    const std::size_t index = filter.maskBits - kFirstHandle;
    if (filter.categoryBits == 0 && index < SharedTable().size) return SharedTable().entries[index];
    return Widen(filter.categoryBits, filter.maskBits);
}

inline bool Collide(const Bits& a, const Bits& b) {
    return (a.mask & b.category) != 0 && (b.mask & a.category) != 0;
}

}  // namespace b2scene_filters_v1
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#endif

// A plugin or a DLL has its own copy of every variable here, so the modules of a process meet at the one object that
// they do share: Box2D's default contact filter. It is replaced by one that gives the same verdicts and knows handles.
#ifndef B2SCENE_FILTERS_V2
#define B2SCENE_FILTERS_V2
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif
namespace b2scene_filters_v2 {

using b2scene_filters_v1::Bits;
using b2scene_filters_v1::kFirstHandle;
using b2scene_filters_v1::kMostHandles;
using b2scene_filters_v1::Table;

constexpr std::size_t kSkippedHandles = 64;

[[noreturn]] inline void Stop(const char* reason) {
    std::fprintf(stderr, "b2scene: %s\n", reason);
    std::abort();
}

[[noreturn]] inline void StopForOldHeader() {
    Stop("A plugin or DLL sets filters with a header of b2scene 1. Export its header again.");
}

inline bool IsHandle(const Bits& bits) {
    return bits.category == 0 && bits.mask - kFirstHandle < kMostHandles;
}

// Sets a filter's category and mask, and adds to the table if need be. False if that is full.
inline bool Encode(const Bits& bits, Table& table, b2Filter& filter) {
    Bits stored = bits;
    if (bits.category > 0xFFFF || (bits.mask >= 0xFFFF && bits.mask != ~std::uint64_t{0}) || IsHandle(bits)) {
        std::size_t index = 0;
        while (index < table.size && std::memcmp(&table.entries[index], &bits, sizeof bits) != 0) ++index;
        if (index == kMostHandles) return false;
        if (index == table.size) table.entries[table.size++] = bits;
        stored = Bits{0, kFirstHandle + index};
    }
    filter.categoryBits = static_cast<std::uint16_t>(stored.category);
    filter.maskBits = static_cast<std::uint16_t>(stored.mask);
    return true;
}

struct Row {
    const char* name;
    std::uint64_t category;
    std::uint64_t mask;
    bool isPreset;
};

struct Group {
    const char* name;
    int index;
};

// An exported header, as one source file includes it.
struct Header {
    template <std::size_t kRowCount>
    Header(const char* space, bool wide, const Row (&allRows)[kRowCount], const Group* allGroups)
        : nameSpace(space), isWide(wide), rows(allRows), rowCount(kRowCount), groups(allGroups), next(Newest()) {
        Newest() = this;
    }

    static const Header*& Newest() {
        static const Header* newest;
        return newest;
    }

    const char* nameSpace;
    bool isWide;
    const Row* rows;
    std::size_t rowCount;
    const Group* groups;  // the last has no name
    const Header* next;
};

// A program, shared library or DLL. Those that use one Box2D form a ring, and keep their tables equal.
struct Module {
    // Joins the ring on the first call.
    static Module& This() {
        static Module module;
        return module;
    }

    static b2ContactFilter* DefaultFilter() {
        // Box2D does not export it, but a new contact manager points to it.
        static b2ContactFilter* const filter = b2ContactManager().m_contactFilter;
        return filter;
    }

    void Store(const Bits& bits, b2Filter& filter) {
        Share();
        if (!Encode(bits, table, filter)) Stop("More than 8192 different filters use bits above 15.");
        Share();
    }

    Bits Decode(const b2Filter& filter) {
        if (IsUnknown(filter)) Share();
        if (IsUnknown(filter) && table.size > 0) {
            Stop("A fixture's filter was set in a plugin or DLL with a Box2D of its own. Share one Box2D among them.");
        }
        const Bits bits = b2scene_filters_v1::Decode(filter);
        if (filter.maskBits != 0 && bits.category == 0 && bits.mask == 0) StopForOldHeader();
        return bits;
    }

    bool ShouldCollide(const b2Filter& a, const b2Filter& b) {
        if (a.groupIndex != 0 && a.groupIndex == b.groupIndex) return a.groupIndex > 0;
        return b2scene_filters_v1::Collide(Decode(a), Decode(b));
    }

    // A plugin with a header of b2scene 1 cannot join, and counts its handles from the first. Those are left empty, so
    // that they stop the program and are not taken for other filters.
    void SkipFirstHandles() {
        Share();
        while (table.size < kSkippedHandles) table.entries[table.size++] = Bits{0, 0};
    }

    // Gives every table of the ring the entries of the longest.
    void Share() {
        for (Module* other = next; other != this; other = other->next) Extend(table, other->table);
        for (Module* other = next; other != this; other = other->next) Extend(other->table, table);
    }

    Table& table = b2scene_filters_v1::SharedTable();
    const Header* const& headers = Header::Newest();
    Module* next = this;
    void (*onJoin)(const Module& newcomer) = nullptr;  // the loader's, which compares headers with its levels

private:
    // A fixture without a body. Box2D's own filter gives it a verdict, and the replacement tells it of the ring.
    struct Greeting : b2Fixture {
        Module* ring = nullptr;
    };

    struct Replacement : b2ContactFilter {
        bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
            if (a->GetBody()) return This().ShouldCollide(a->GetFilterData(), b->GetFilterData());
            static_cast<Greeting*>(a)->ring = &This();
            return false;
        }
    };

    Module() {
        Greeting greeting;
        DefaultFilter()->ShouldCollide(&greeting, &greeting);
        if (greeting.ring) {
            next = greeting.ring->next;
            greeting.ring->next = this;
        } else {
            replaceFilter();
        }
        // Rows take their handles in the matrix's order, so that modules agree on them even if they never meet.
        b2Filter unused;
        for (const Header* header = headers; header; header = header->next) {
            if (!header->isWide) continue;
            SkipFirstHandles();
            for (std::size_t row = 0; row < header->rowCount; ++row)
                Store(Bits{header->rows[row].category, header->rows[row].mask}, unused);
        }
        for (Module* other = next; other != this; other = other->next) {
            if (other->onJoin) other->onJoin(*this);
        }
    }

    // A plugin's code goes when it is unloaded, so another module's takes over.
    ~Module() {
        Share();
        Module* previous = this;
        while (previous->next != this) previous = previous->next;
        previous->next = next;
        if (next == this) {
            ::new (DefaultFilter()) b2ContactFilter;
        } else {
            next->replaceFilter();
        }
    }

    static void ReplaceFilter() {
        static_assert(sizeof(Replacement) == sizeof(b2ContactFilter), "It takes the other's place in memory.");
        ::new (DefaultFilter()) Replacement;
    }

    static void Extend(Table& shorter, const Table& longer) {
        if (shorter.size > longer.size) return;
        if (std::memcmp(shorter.entries, longer.entries, shorter.size * sizeof(Bits)) != 0) StopForOldHeader();
        for (; shorter.size < longer.size; ++shorter.size) shorter.entries[shorter.size] = longer.entries[shorter.size];
    }

    bool IsUnknown(const b2Filter& filter) const {
        return IsHandle(Bits{filter.categoryBits, filter.maskBits}) && filter.maskBits - kFirstHandle >= table.size;
    }

    void (*const replaceFilter)() = ReplaceFilter;
};

}  // namespace b2scene_filters_v2
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#endif
// NOLINTEND
