#include "model/yaml/collision_reader.h"

#include <set>

namespace b2scene::yaml {
namespace {

void readCategories(Node& list, std::vector<Category>& categories, ReadLog& log) {
    constexpr int kNoBit = std::numeric_limits<int>::min();
    readEach("categories", list, log, [&](Node& element, std::size_t index) {
        if (index == kCategoryLimit) {
            throw ReadError(ProblemCode::OverLimit, element.position,
                            concat("A matrix holds at most ", kCategoryLimit, " categories."));
        }
        ItemReader(categories.emplace_back(Category{.bit = kNoBit}), MatrixRef{MatrixList::Categories, index},
                   "a category", log)
            .read(element);
    });

    std::set<int> taken;
    for (const Category& category : categories) taken.insert(category.bit);
    int lowest = 0;
    for (Category& category : categories) {
        if (category.bit != kNoBit) continue;
        while (taken.contains(lowest)) ++lowest;
        category.bit = lowest++;
    }
}

void readPairs(Node& list, std::vector<Pair>& pairs, ReadLog& log) {
    readEach("pairs", list, log, [&](Node& element, std::size_t index) {
        const Node& cell = element.resolved();
        if (cell.kind != Node::Kind::Sequence || cell.children.size() != 2) {
            throw ReadError(ProblemCode::WrongType, element.position,
                            concat("A pair is two categories, as in [Hero, Villain], not ", describe(cell), "."));
        }
        log.sources.add(MatrixRef{MatrixList::Pairs, index}, "", element.position);
        pairs.push_back(
            {readText("pairs", cell.children[0].resolved()), readText("pairs", cell.children[1].resolved())});
        keepComments(pairs.back().comments, "", element);
    });
}

}  // namespace

Collision readCollision(Node& node, ReadLog& log) {
    Collision collision;
    if (node.isVacant()) return collision;
    if (node.kind == Node::Kind::Scalar) {
        collision.link = MatrixLink{withForwardSlashes(node.text)};
        return collision;
    }
    const auto in = [](MatrixList list) { return [list](std::size_t index) { return MatrixRef{list, index}; }; };
    ItemReader(collision, MatrixRef{.index = kCategoryLimit}, "the collision section", log)
        .read(node, {
                        {"categories", [&](Node& list) { readCategories(list, collision.categories, log); }},
                        {"pairs", [&](Node& list) { readPairs(list, collision.pairs, log); }},
                        listKey("presets", "a preset", collision.presets, in(MatrixList::Presets), log),
                        listKey("groups", "a group", collision.groups, in(MatrixList::Groups), log),
                        listKey("materials", "a material", collision.materials, in(MatrixList::Materials), log),
                        listKey("exports", "an export", collision.exports, in(MatrixList::Exports), log),
                    });
    return collision;
}

}  // namespace b2scene::yaml
