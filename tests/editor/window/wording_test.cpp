#include "app/editor/widgets/dialogs.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using WindowWords = EditorTest;

TEST_F(WindowWords, NewScenesTakeTheLowestFreeNumber) {
    const auto* tabs = find<QTabBar>("tabs");
    run("close");
    run("new");
    run("new");
    run("previousTab");
    run("close");
    run("new");
    EXPECT_EQ((QStringList{tabs->tabText(0), tabs->tabText(1), tabs->tabText(2)}),
              (QStringList{"Untitled", "Untitled 3", "Untitled 2"}));
}

TEST_F(WindowWords, AReplacementIsNamedOnItsButtonAndEnterDeclinesIt) {
    onDialog([](QWidget& dialog) {
        EXPECT_EQ(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Yes)->text(), "&Replace");
        keys("Return");
    });
    EXPECT_FALSE(editor::askToReplace(window.get(), "Replace it?", "It is lost."));
}

}  // namespace
}  // namespace b2scene::test
