#include <nlohmann/json.hpp>

#include "model/edit/collision/categories.h"
#include "model/edit/collision/entry_removal.h"
#include "model/edit/collision/presets.h"
#include "model/edit/collision/sharing.h"
#include "model/edit/collision/tidy.h"
#include "model/edit/copies.h"
#include "model/edit/naming.h"
#include "model/project/sharing.h"
#include "model/yaml/scene_writer.h"
#include "tests/model/project/game.h"
#include "tests/support/file_size_limit.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;

class Project : public testing::Test, public Game {
protected:
    Project() {
        folder.write("matrix.yaml", R"(b2scene: 1
collision:
  categories: [{name: Default}, {name: Hero}, {name: Wall}]
  pairs: [[Default, Hero], [Default, Wall], [Hero, Wall]]
  presets: [{name: Ghost, category: Hero, mask: [Default]}]
)");
        writeLevel("a", {"category: Hero", "category: Wall"});
        writeLevel("b", {"category: Hero", "category: Wall"});
        writeLevel("raw", {"category: 0x2, mask: 0x4", "category: Wall", ""});
    }

    static void rename(Tab& tab, const std::string& old, const std::string& name) {
        tab.make(edit::renameEntry(tab.scope(), tab.entry(old), name, edit::OldName::Keep));
    }
    static void moveWall(Tab& tab) { tab.make(edit::moveCategoryToBit(tab.scene(), tab.entry("Wall").index, 7)); }
    static void nameFirstBody(Tab& tab, const std::string& name) {
        tab.make(edit::rename(tab.scene(), BodyId{}, name));
    }
    static void assign(Tab& tab, const std::string& category) {
        tab.make(edit::assignFilter(tab.scene(), {BodyId{}}, tab.entry(category).index));
    }
    static bool heroMeetsWall(const Tab& tab) { return tab.compiled().matrix().collide(1, 2); }
};

TEST_F(Project, ASaveLeavesOutAReadOnlyLevelAndRefusesToWriteToOne) {
    library.host.isReadOnly = [this](const std::filesystem::path& file) { return file == pathOf("b"); };
    Tab& a = open("a");
    rename(a, "Hero", "Player");
    a.save();
    EXPECT_THAT(folder.read("levels/a.yaml"), HasSubstr("Player"));
    EXPECT_THAT(folder.read("levels/b.yaml"), Not(HasSubstr("Player")));
    EXPECT_THAT([this] { open("b").save(); }, ThrowsMessage<edit::Refusal>(HasSubstr("belongs to the program")));
}

TEST_F(Project, AMatrixWhoseEditsHaveRewrittenLevelsIsSavedToNoOtherFile) {
    Tab& matrix = openFile(folder / "matrix.yaml");
    rename(matrix, "Hero", "Player");
    EXPECT_THAT([&] { project::Save(library, matrix.file(), folder / "other.yaml"); },
                ThrowsMessage<edit::Refusal>(HasSubstr("Save it first")));
}

TEST_F(Project, NothingReachesTheDiskBeforeSaveWhichWritesTheMatrixAlone) {
    const auto before = files();
    Tab& a = open("a");
    const Tab& b = open("b");
    a.make(toggleCell(a.scene(), {1, 2}));
    EXPECT_FALSE(heroMeetsWall(a) || heroMeetsWall(b));
    EXPECT_EQ(files(), before);
    EXPECT_EQ(a.save(), 1U);
    EXPECT_FALSE(collideIn("b"));
}

TEST_F(Project, ARenameReachesClosedLevelsAsOneStepAndKeepsTheirComments) {
    const auto before = files();
    Tab& a = open("a");
    Names closed;
    library.host.approve = [&closed](const project::Step& step) {
        for (const project::Part& part : step.parts)
            closed.push_back(concat(part.document->path().stem().string(), project::countChangedFixtures(part.change)));
    };
    rename(a, "Hero", "Player");
    EXPECT_THAT(closed, ElementsAre("matrix0", "a1", "b1"));
    EXPECT_EQ(a.save(), 3U);
    EXPECT_THAT(readFile(pathOf("b")), AllOf(HasSubstr("Player"), HasSubstr("# Of b"), Not(HasSubstr("Hero"))));
    a.undo();
    a.save();
    EXPECT_EQ(files(), before);
}

TEST_F(Project, AnEditThatIsDeclinedChangesNothing) {
    Tab& a = open("a");
    library.host.approve = [](const project::Step& /*step*/) { throw Cancelled(); };
    EXPECT_THROW(moveWall(a), Cancelled);
    EXPECT_EQ(library.stepCount(project::Direction::Undo, a.file()), 0);
    for (const auto& document : library.documents()) EXPECT_FALSE(document->isModified());
}

TEST_F(Project, TidyKeepsTheVerdictsOfAClosedLevel) {
    writeLevel("ghost", {"category: Default, mask: [Hero]", "preset: Ghost"});
    Tab& a = open("a");
    a.make(edit::tidy(a.scope()));
    a.save();
    EXPECT_TRUE(collideIn("ghost"));
}

TEST_F(Project, APlainCrateOfAClosedLevelFollowsDefaultsHeirAndNeverCountsAsTheNextCategory) {
    Tab& a = open("a");
    a.make(edit::removeEntry(a.scene(), a.entry("Default"), a.entry("Hero")));
    a.make(edit::addCategory(a.scope(), "Spikes"));
    a.save();
    EXPECT_EQ(filtersOf("raw")[2].category, 0x2U);
    EXPECT_TRUE(shouldCollide(filtersOf("raw")[2], filtersOf("raw")[1]));
}

TEST_F(Project, ANewBitOrGroupIndexIsFreeInEveryLevel) {
    writeLevel("doll", {"group: -1", "group: -1"});
    writeLevel("car", {"group: -2, category: 0x8"});
    Tab& doll = open("doll");
    doll.make(edit::duplicate(doll.scope(), {BodyId{0}, BodyId{1}}, {5, 0}).change);
    EXPECT_EQ(doll.scene()[FixtureRef{BodyId{2}}].group, GroupChoice(-3));

    Tab& a = open("a");
    a.make(edit::addGroup(a.scope(), "Wheels", edit::GroupRule::NeverCollide));
    a.make(edit::addCategory(a.scope(), "Coin"));
    EXPECT_EQ(a.scene().collision.groups.back().index, -4);
    EXPECT_EQ(a.scene().collision.categories.back().bit, 4);
}

TEST_F(Project, UndoTakesBackTheLastStepOfTheLevelOrOfTheMatrix) {
    Tab& a = open("a");
    Tab& b = open("b");
    nameFirstBody(a, "mine");
    b.make(toggleCell(b.scene(), {1, 2}));
    nameFirstBody(b, "theirs");
    a.undo();
    EXPECT_TRUE(heroMeetsWall(b));
    EXPECT_EQ(a.scene()[BodyId{}].name, "mine");
    a.undo();
    EXPECT_FALSE(a.file().isModified());
    EXPECT_EQ(b.scene()[BodyId{}].name, "theirs");
    a.redo();
    a.redo();
    EXPECT_FALSE(heroMeetsWall(b));
}

TEST_F(Project, AnUndoThatWouldBreakLaterWorkInAnotherLevelIsRefusedByName) {
    Tab& a = open("a");
    Tab& b = open("b");
    a.make(edit::addCategory(a.scope(), "Coin"));
    assign(b, "Coin");
    EXPECT_THAT([&] { a.undo(); }, ThrowsMessage<edit::Refusal>(HasSubstr("'b.yaml'")));
    b.undo();
    a.undo();
    EXPECT_EQ(b.scene().collision.categories.size(), 3U);
    nameFirstBody(a, "new");
    EXPECT_FALSE(library.nextStep(project::Direction::Redo, b.file()));
}

TEST_F(Project, SavingTheRemovalOfANameNamesALevelThatAnotherProgramHasGivenIt) {
    Tab& a = open("a");
    a.make(edit::addCategory(a.scope(), "Ice"));
    a.save();
    writeLevel("rink", {"category: Ice"});
    a.undo();
    EXPECT_THAT(a.prepareSave().dangers(), ElementsAre(AllOf(HasSubstr("rink.yaml"), HasSubstr("'Ice'"))));
}

TEST_F(Project, LevelsThatAnotherProgramAddsOrChangesBeforeTheSaveAreRewrittenToo) {
    Tab& a = open("a");
    moveWall(a);
    writeLevel("late", {"category: 0x4", "category: Hero"});
    writeLevel("raw", {"category: Wall", "category: Hero, mask: 0x4"});
    a.save();
    EXPECT_TRUE(collideIn("late") && collideIn("raw"));
    EXPECT_EQ(filtersOf("raw").size(), 2U);
}

TEST_F(Project, ALevelThatTurnsUpAfterASavedMoveIsNamedWhenTheUndoIsSaved) {
    Tab& a = open("a");
    moveWall(a);
    a.save();
    writeLevel("late", {"category: 0x80"});
    a.undo();
    EXPECT_THAT(a.prepareSave().dangers(), ElementsAre(HasSubstr("late.yaml")));
}

TEST_F(Project, DiscardingALevelKeepsWhatTheMatrixDidToIt) {
    Tab& a = open("a");
    Tab& raw = open("raw");
    nameFirstBody(raw, "discarded");
    moveWall(a);
    EXPECT_THAT(library.unsavedWithout(raw.file()), ElementsAre(&raw.file()));
    library.close(raw.file());
    EXPECT_EQ(library.unsavedWithout(a.file()).size(), 2U);
    a.save();
    EXPECT_TRUE(collideIn("raw"));
    EXPECT_THAT(readFile(pathOf("raw")), Not(HasSubstr("discarded")));
    library.close(a.file());
    EXPECT_THAT(library.documents(), IsEmpty());
}

TEST_F(Project, DiscardingTheTabOfAMatrixKeepsWhatItsEditsDidToItsOwnFixtures) {
    folder.write("matrix.yaml",
                 readFile(folder / "matrix.yaml") + "bodies: [{fixtures: [{circle: {radius: 1}, category: 0x4}]}]");
    Tab& owner = openFile(folder / "matrix.yaml");
    Tab& a = open("a");
    nameFirstBody(owner, "discarded");
    moveWall(owner);
    library.close(owner.file());
    a.save();
    EXPECT_EQ(filtersOf("../matrix").at(0).category, 0x80U);
    EXPECT_THAT(readFile(folder / "matrix.yaml"), Not(HasSubstr("discarded")));
}

TEST_F(Project, AnUnsavedEditReachesALateLevelAlsoAfterASavedStepIsUndone) {
    Tab& a = open("a");
    a.make(toggleCell(a.scene(), {0, 1}));
    a.save();
    a.undo();
    moveWall(a);
    writeLevel("late", {"category: 0x4"});
    a.save();
    EXPECT_EQ(filtersOf("late").at(0).category, 0x80U);
}

TEST_F(Project, SaveAsNamesTheFileThatItLeavesBehindBroken) {
    writeLevel("b", {"category: Wall"});
    writeLevel("raw", {"category: Wall"});
    Tab& a = open("a");
    assign(a, "Wall");
    a.make(edit::removeEntry(a.scene(), a.entry("Hero"), std::nullopt));
    EXPECT_THAT(project::Save(library, a.file(), pathOf("copy")).dangers(), ElementsAre(HasSubstr("'a.yaml'")));
}

TEST_F(Project, SaveAsOverARewrittenLevelWritesThatFileOnce) {
    Tab& raw = open("raw");
    rename(raw, "Hero", "Player");
    project::Save save(library, raw.file(), pathOf("b"));
    save.write();
    save.finish();
    EXPECT_EQ(filtersOf("b").size(), 3U);
    EXPECT_EQ(files().size(), 4U);
}

TEST_F(Project, ALevelThatHasLeftItOnlyInMemoryIsSavedAlong) {
    writeLevel("a", {"category: Wall"});
    writeLevel("raw", {"category: Wall"});
    Tab& a = open("a");
    Tab& b = open("b");
    b.make(edit::makeMatrixLocal(b.scene()));
    a.make(edit::removeEntry(a.scene(), a.entry("Hero"), std::nullopt));
    a.save();
    EXPECT_TRUE(collideIn("b"));
}

TEST_F(Project, AnEditOfAllIsRefusedWhileAListedFolderIsMissing) {
    folder.write("matrix.yaml", readFile(folder / "matrix.yaml") + "  folders: [dlc]\n");
    Tab& a = open("a");
    EXPECT_THAT([&] { moveWall(a); }, ThrowsMessage<edit::Refusal>(HasSubstr("'dlc' is missing")));
}

TEST_F(Project, NoCategoryTakesOverALevelsMaskAll) {
    writeLevel("b", {"category: Hero, mask: \"all\""});
    Tab& a = open("a");
    EXPECT_THAT([&] { rename(a, "Wall", "all"); }, ThrowsMessage<edit::Refusal>(HasSubstr("mask 'all'")));
}

TEST_F(Project, AJsonLevelStaysJsonAndAFoldedLinkIsFollowed) {
    folder.write("levels/made.json", R"({"b2scene":
        1, "collision": "../matrix.yaml", "bodies": [{"name": "true", "properties": {"a": 1.0, "b": "7"},
        "fixtures": [{"circle": {"radius": 1}, "category": "Hero", "mask": 4}]}]})");
    folder.write("the end/last.yaml",
                 "b2scene: 1\ncollision: ../the\n  end/../matrix.yaml\nbodies: [{fixtures: [{circle: {radius: 1}, "
                 "category: Hero}]}]");
    Tab& a = open("a");
    rename(a, "Hero", "Player");
    a.save();
    const nlohmann::json body = nlohmann::json::parse(readFile(folder / "levels/made.json")).at("bodies").at(0);
    EXPECT_EQ(body.at("name"), "true");
    EXPECT_EQ(body.at("properties").dump(), R"({"a":1.0,"b":"7"})");
    EXPECT_EQ(body.at("fixtures").at(0).dump(), R"({"category":"Player","circle":{"radius":1},"mask":4})");
    EXPECT_THAT(readFile(folder / "the end/last.yaml"), HasSubstr("Player"));
}

TEST_F(Project, TidyMakesNoNameThatIsSpelledLikeAnother) {
    writeLevel("b", {"name: hero, category: 0x6"});
    Tab& a = open("a");
    a.make(edit::tidy(a.scope()));
    EXPECT_TRUE(edit::findEntry(a.scene().collision, MatrixList::Categories, "hero2"));
}

TEST_F(Project, ALevelWhoseFileStillUsesARemovedNameIsSavedAlong) {
    writeLevel("raw", {"category: Wall"});
    writeLevel("a", {"category: Wall"});
    Tab& a = open("a");
    Tab& b = open("b");
    assign(b, "Wall");
    a.make(edit::removeEntry(a.scene(), a.entry("Hero"), std::nullopt));
    a.save();
    EXPECT_EQ(filtersOf("b")[0].category, 0x4U);
}

TEST_F(Project, ALevelThatDoesNotReadStopsAnEditOfAllButNotAToggle) {
    folder.write("levels/torn.yaml", "b2scene: 1\ncollision: ../matrix.yaml\nbodies: [{name: a");
    Tab& a = open("a");
    EXPECT_THAT([&] { rename(a, "Hero", "Player"); }, ThrowsMessage<edit::Refusal>(HasSubstr("torn.yaml")));
    a.make(toggleCell(a.scene(), {1, 2}));
    a.make(edit::addCategory(a.scope(), "Coin"));
    EXPECT_EQ(a.save(), 1U);
}

TEST_F(Project, ItsLevelsAreFoundInAnySpellingButNotInHiddenFoldersOrBuildTrees) {
    const std::string level = readFile(pathOf("a"));
    for (const char* passedOver : {".git/a.yaml", "build/a.yaml", "build/CMakeCache.txt", "other/notes.txt"})
        folder.write(passedOver, level);
    folder.write("deep/er/c.json", R"({"b2scene": 1, "collision": "..\\..\\matrix.yaml"})");
    folder.write("d.YML", "b2scene: 1\r\ncollision:\r\n  ./matrix.yaml\r\n");
    folder.write("other/e.yaml", "b2scene: 1\ncollision: matrix.yaml\n[");
    folder.write("ci.yaml", "run: b2scene-cli check matrix.yaml # collision\n[");
    std::filesystem::create_directory_symlink(folder.path(), folder / "levels/loop");
    project::Document& owner = library.load(folder / "matrix.yaml");
    library.lookAgain(owner);
    Names found;
    for (const project::Document* document : library.levelsOf(owner)) found.push_back(document->path().stem().string());
    EXPECT_THAT(found, ElementsAre("d", "c", "a", "b", "raw"));
}

TEST_F(Project, AFolderOutsideIsAddedAndItsOtherLevelsThenFollow) {
    folder.write("data/shared.yaml", folder.read("matrix.yaml"));
    for (const char* name : {"x", "y"})
        folder.write(concat("maps/", name, ".yaml"),
                     "b2scene: 1\ncollision: ../data/shared.yaml\nbodies: [{fixtures: [{circle: {radius: 1}, category: "
                     "Hero}]}]");
    Tab& x = openFile(folder / "maps/x.yaml");
    EXPECT_TRUE(project::addFolderOf(library, x.file(), "Add", x.file().path()));
    EXPECT_FALSE(project::addFolderOf(library, x.file(), "Add", x.file().path()));
    rename(x, "Hero", "Player");
    x.save();
    EXPECT_THAT(folder.read("maps/y.yaml"), HasSubstr("Player"));
    EXPECT_THAT(folder.read("data/shared.yaml"), AllOf(HasSubstr("b2scene: 2"), HasSubstr("folders: [../maps]")));
}

TEST_F(Project, AFullDiskLeavesEveryFileAsItWasAndTheWorkUnsaved) {
    writeLevel("b", Names(100, "category: Hero"));
    const auto before = files();
    Tab& a = open("a");
    rename(a, "Hero", "Player");
    {
        const FileSizeLimit fullDisk(2000);
        EXPECT_THAT([&] { a.save(); }, ThrowsMessage<FileError>(HasSubstr("b.yaml")));
    }
    EXPECT_EQ(files(), before);
    EXPECT_EQ(a.save(), 3U);
}

TEST_F(Project, AFileThatChangesDuringTheSaveStopsAllOfIt) {
    Tab& a = open("a");
    rename(a, "Hero", "Player");
    project::Save save = a.prepareSave();
    writeLevel("b", {"category: Wall"});
    const auto before = files();
    EXPECT_THROW(save.write(), project::ChangedByAnother);
    EXPECT_EQ(files(), before);
}

TEST_F(Project, AMatrixMovesOutWithItsExportsAndTheLevelsThatSharedIt) {
    folder.write("levels/one.yaml", "b2scene: 1\ncollision: {categories: [{name: A}], exports: [{file: a.h}]}\n");
    folder.write("levels/two.yaml", "b2scene: 1\ncollision: one.yaml\n");
    folder.write("game.yaml", "b2scene: 1\n# Mine\nname: Game\n");
    Tab& one = open("one");
    EXPECT_THROW(project::moveMatrixOut(library, one.file(), "Move", folder / "matrix.yaml"), edit::Refusal);
    EXPECT_THROW(project::linkMatrix(library, one.file(), "Link", folder / "matrix.yaml"), edit::Refusal);
    project::moveMatrixOut(library, one.file(), "Move", folder / "game.yaml");
    EXPECT_EQ(one.save(), 3U);
    EXPECT_THAT(folder.read("game.yaml"), AllOf(HasSubstr("# Mine\nname: Game"), HasSubstr("file: levels/a.h")));
    EXPECT_THAT(folder.read("levels/two.yaml"), HasSubstr("collision: ../game.yaml"));
    one.undo();
    one.save();
    EXPECT_EQ(folder.read("levels/two.yaml"), "b2scene: 1\ncollision: one.yaml\n");
}

TEST_F(Project, ANewLevelKeepsTheMatrixTheWorldAndThePixelsPerMetre) {
    const std::string kept = "pixels_per_meter: 16\nworld:\n  gravity: [0, -30]\n\ncollision: ../matrix.yaml\n";
    folder.write("levels/a.yaml", "b2scene: 1\nname: One\nbodies: [{name: hero}]\n" + kept);
    EXPECT_EQ(writeScene(project::newLevelLike(open("a").file())), "b2scene: 1\n" + kept);
}

}  // namespace
}  // namespace b2scene::test
