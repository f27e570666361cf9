#include "model/edit/collision/categories.h"
#include "model/edit/collision/entry_removal.h"
#include "model/edit/collision/tidy.h"
#include "tests/model/project/game.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

constexpr int kGameCategories = 4;
constexpr std::array kGameLevels{"open", "other", "closed"};

std::string anyGameCategory() {
    return concat("C", anyInt(0, kGameCategories - 1));
}

/// Bits 4 and 5 have no name.
std::string anyGameSet() {
    if (oneIn(3)) return formatBits(static_cast<Bits>(anyInt(0, 63)));
    return oneIn(3) ? concat("[", anyGameCategory(), ", ", anyGameCategory(), "]") : anyGameCategory();
}

std::string anyGameFilter(bool mayNamePreset) {
    Names keys;
    if (mayNamePreset && oneIn(4)) {
        keys.push_back("preset: " + anyOf<std::string>({"P0", "P1", anyGameCategory()}));
    } else if (!oneIn(4)) {
        keys.push_back("category: " + anyGameSet());
    }
    if (oneIn(3))
        keys.push_back("mask: " + anyOf<std::string>({anyGameSet(), anyGameSet(), "all", "0xFFFF", "0xFFFD"}));
    if (mayNamePreset && oneIn(4)) keys.push_back("group: " + anyOf<std::string>({"G0", "G1", "-1", "7"}));
    return join(keys, ", ");
}

void writeAnyGame(const Game& game) {
    std::string matrix =
        "b2scene: 1\ncollision:\n  groups: [{name: G0, index: -1}, {name: G1, index: 1}]\n  categories:\n";
    for (int index = 0; index < kGameCategories; ++index) matrix += concat("  - {name: C", index, "}\n");
    matrix += concat("  presets: [{name: P0, ", anyGameFilter(false), "}, {name: P1, ", anyGameFilter(false),
                     "}]\n  pairs:\n");
    for (int count = anyInt(0, 8); count > 0; --count)
        matrix += concat("  - [", anyGameCategory(), ", ", anyGameCategory(), "]\n");
    game.folder.write("matrix.yaml", matrix);
    for (const char* level : kGameLevels) {
        Names fixtures(static_cast<std::size_t>(anyInt(1, 4)));
        for (std::string& keys : fixtures) keys = anyGameFilter(true);
        game.writeLevel(level, fixtures);
    }
}

/// Of all levels in one list, since a game may spawn one level's things in another.
std::vector<Filter> filtersOnDisk(const Game& game) {
    std::vector<Filter> filters;
    for (const char* level : kGameLevels) std::ranges::copy(game.filtersOf(level), std::back_inserter(filters));
    return filters;
}

/// Which of those fixtures have the entry.
std::vector<bool> findHolders(const Game& game, const Collision& collision, MatrixRef entry) {
    const Matrix matrix(collision);
    std::vector<bool> holders;
    for (const char* level : kGameLevels) {
        const Scene scene = openSceneFile(game.pathOf(level)).content.scene.value();
        Scope(scene).forEachFixture([&](const Body& /*body*/, const Fixture& fixture) {
            const Filter filter = matrix.filterOf(fixture);
            if (entry.list == MatrixList::Categories)
                holders.push_back((filter.category >> collision.categories[entry.index].bit & 1U) != 0);
            if (entry.list == MatrixList::Presets)
                holders.push_back(fixture.preset == collision.presets[entry.index].name);
            if (entry.list == MatrixList::Groups)
                holders.push_back(filter.group == collision.groups[entry.index].index);
        });
    }
    return holders;
}

/// Returns the fixtures whose verdicts it may change; none for most edits.
std::vector<bool> makeAnyProjectEdit(const Game& game, Tab& tab, const std::string& freshName) {
    const Collision collision = tab.scene().collision;
    const MatrixRef entry = anyOf(edit::namedEntriesOf(collision));
    const auto category = static_cast<std::size_t>(anyInt(0, static_cast<int>(collision.categories.size()) - 1));
    switch (anyInt(0, 6)) {
        case 0: tab.make(edit::renameEntry(tab.scope(), entry, freshName, edit::OldName::Keep)); break;
        case 1: tab.make(edit::forgetOldNames(tab.scene(), entry)); break;
        case 2: tab.make(edit::tidy(tab.scope())); break;
        case 3: tab.make(edit::duplicateCategory(tab.scope(), category, freshName)); break;
        case 4:
            if (const int bit = anyOf({0, 4, 5, 15, 16, 63});
                std::ranges::count(collision.categories, bit, &Category::bit) == 0)
                tab.make(edit::moveCategoryToBit(tab.scene(), category, bit));
            break;
        default:
            const std::vector<MatrixRef> heirs = edit::heirsOf(collision, entry);
            if (heirs.empty()) break;
            std::vector<bool> holders = findHolders(game, collision, entry);
            tab.make(edit::removeEntry(tab.scene(), entry, oneIn(4) ? std::nullopt : std::optional(anyOf(heirs))));
            return holders;
    }
    return {};
}

void expectVerdictsKept(const std::vector<Filter>& before, const std::vector<Filter>& after,
                        std::vector<bool> excused) {
    ASSERT_EQ(after.size(), before.size());
    excused.resize(before.size());
    for (std::size_t a = 0; a < before.size(); ++a) {
        for (std::size_t b = a; b < before.size(); ++b) {
            if (excused[a] || excused[b]) continue;
            ASSERT_EQ(shouldCollide(after[a], after[b]), shouldCollide(before[a], before[b])) << a << " and " << b;
        }
    }
}

void saveIfModified(Tab& tab) {
    if (std::ranges::none_of(tab.library().documents(), &project::Document::isModified)) return;
    project::Save save = tab.prepareSave();
    save.write();
    save.finish();
}

TEST(AnyProject, KeepsItsVerdictsThroughAnyEditsAndItsBytesAfterUndoAndSave) {
    forAll(80, [] {
        Game game;
        writeAnyGame(game);
        const auto original = game.files();
        const std::array tabs{&game.open("open"), &game.open("other")};
        for (int count = anyInt(1, 4); count > 0; --count) {
            const std::vector<Filter> before = filtersOnDisk(game);
            const std::vector<bool> excused = makeAnyProjectEdit(game, *anyOf(tabs), concat("New", count));
            saveIfModified(*anyOf(tabs));
            expectVerdictsKept(before, filtersOnDisk(game), excused);
            for (const Tab* tab : tabs) EXPECT_TRUE(tab->scene() == openSceneFile(tab->file().path()).content.scene);
        }
        while (game.library.nextStep(project::Direction::Undo, tabs[0]->file())) tabs[0]->undo();
        saveIfModified(*tabs[0]);
        EXPECT_EQ(game.files(), original);
    });
}

}  // namespace
}  // namespace b2scene::test
