#include <gmock/gmock.h>

#include "model/codegen/export.h"
#include "tests/support/matrices.h"
#include "tests/support/scratch_folder.h"

// Each runs an export with its language's own tools, which the other tests do not need.
namespace b2scene::test {
namespace {

TEST(Languages, JavaGivesEveryVerdictFromSignedShorts) {
    const ScratchFolder folder;
    const Matrix matrix(awkwardMatrix());
    folder.write("Filters.java", codegen::generate(matrix, {ExportTarget::Libgdx, "Filters.java", "com.game"}));
    folder.write("Game.java", R"(
        import com.game.Filters;
        import com.game.Filters.FixtureType;
        public class Game {
            public static void main(String[] arguments) throws Exception {
                java.io.PrintStream out = new java.io.PrintStream(System.out, true, "UTF-8");
                if (FixtureType.ERRNO.categoryBits != Short.MIN_VALUE || Filters.GROUP_RAG_DOLL != -32768) System.exit(1);
                for (FixtureType a : FixtureType.values()) {
                    if (!a.matches(a.categoryBits, a.maskBits)) System.exit(2);
                    out.print(a.label + "\t");
                    for (FixtureType b : FixtureType.values()) out.print(a.collidesWith(b) ? 1 : 0);
                    out.print("\n");
                }
            }
        })");
    const Outcome built =
        folder.run({"javac", "-encoding", "ascii", "-Xlint:all", "-Werror", "-d", ".", "Filters.java", "Game.java"});
    ASSERT_EQ(built.status, 0) << built.err;
    const Outcome game = folder.run({"java", "-cp", ".", "Game"});
    EXPECT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(game.out, verdictsOf(matrix));
}

TEST(Languages, LuaGivesEveryVerdictAndKeepsAFixturesGroup) {
    const ScratchFolder folder;
    const Matrix matrix(awkwardMatrix());
    folder.write("collision.lua", codegen::generate(matrix, {ExportTarget::Love}));
    folder.write("game.lua", R"(
        local collision = require("collision")
        local function fixtureOf(fixtureType)
          local fixture = { group = 5 }
          function fixture:getGroupIndex() return self.group end
          function fixture:getFilterData() return self.category, self.mask, self.group end
          function fixture:setFilterData(...) self.category, self.mask, self.group = ... end
          collision.setupFilter(fixture, fixtureType)
          return fixture
        end
        assert(collision.groups["rag doll"] == -32768 and collision.groups.class == 2)
        local hero, null = fixtureOf(collision.types["Герой"]), fixtureOf(collision.types.NULL)
        assert(collision.matchContact(hero, null, collision.types.NULL, collision.types["Герой"]) == null)
        for _, a in ipairs(collision.list) do
          assert(fixtureOf(a).group == 5 and collision.fixtureIsOfType(fixtureOf(a), a))
          io.write(a.name, "\t")
          for _, b in ipairs(collision.list) do io.write(collision.shouldCollide(a, b) and 1 or 0) end
          io.write("\n")
        end)");
    const Outcome game = folder.run({"lua5.1", "game.lua"});
    EXPECT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(game.out, verdictsOf(matrix));
}

TEST(Languages, StrictTypeScriptGivesEveryVerdictUpToBitThirtyOne) {
    const ScratchFolder folder;
    folder.write("game.ts", R"(
        import { fixtureTypes, shouldCollide } from "./collision";
        for (const a of fixtureTypes) {
          console.log("%s", a.name + "\t" + fixtureTypes.map((b) => (shouldCollide(a, b) ? 1 : 0)).join(""));
        })");
    for (const Matrix& matrix : {Matrix(awkwardMatrix()), Matrix(patternedMatrix(32))}) {
        folder.write("collision.ts", codegen::generate(matrix, {ExportTarget::Planck}));
        const Outcome built = folder.run({"tsc", "--strict", "--skipLibCheck", "game.ts"});
        ASSERT_EQ(built.status, 0) << built.out << built.err;
        EXPECT_EQ(folder.run({"node", "game.js"}).out, verdictsOf(matrix));
    }
}

}  // namespace
}  // namespace b2scene::test
