#include <gmock/gmock.h>

#include "model/codegen/export.h"
#include "tests/support/matrices.h"
#include "tests/support/scratch_folder.h"

// libGDX has no runtime, so its export runs with Java's own tools alone.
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

}  // namespace
}  // namespace b2scene::test
