#include "model/base/flat_map.h"

#include <map>

#include <gmock/gmock.h>

#include "tests/support/property.h"

namespace b2scene::test {
namespace {

struct CollidingHash {
    std::size_t operator()(int key) const { return static_cast<std::size_t>(key / 3); }
};

TEST(FlatMap, HoldsWhatAnOrderedMapHoldsAfterAnyAddingAndErasing) {
    constexpr int kLastKey = 40;
    forAll(100, [] {
        FlatMap<int, int, CollidingHash> flat;
        std::map<int, int> ordered;
        for (int step = 0; step < 100; ++step) {
            const int key = anyInt(0, kLastKey);
            if (oneIn(3)) {
                ASSERT_EQ(flat.erase(key), ordered.erase(key) > 0);
            } else {
                ASSERT_EQ(flat.findOrAdd(key, step), ordered.try_emplace(key, step).first->second);
            }
        }
        EXPECT_EQ(flat.size(), ordered.size());
        EXPECT_EQ(decltype(ordered)(flat.entries().begin(), flat.entries().end()), ordered);
        for (int key = 0; key <= kLastKey; ++key) EXPECT_EQ(flat.find(key) != nullptr, ordered.contains(key));
    });
}

}  // namespace
}  // namespace b2scene::test
