#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

TEST_F(MatrixDock, AGamesFolderIsTakenOverAndATypedLineSuppliesWhatWasSkipped) {
    folder.write("game/Bits.kt", "const val SHIP = 1 shl 3\nconst val MINE = 16");
    folder.write("game/Ship.kt",
                 "fun f() { d.filter.categoryBits = SHIP; d.filter.maskBits = MINE\ne.filter.maskBits = team() }");
    run("takeOver");
    answer([this] {
        onFileDialog(folder / "game");
        find<QPushButton>("chooseSourceFolder")->click();
        EXPECT_EQ(find<QListWidget>("skippedLines")->item(0)->text(),
                  "game/Ship.kt:2: It depends on what 'team' returns.");
        EXPECT_THAT(find<QListWidget>("findings")->item(0)->text().toStdString(), HasSubstr("'MINE' is unknown"));
        find<QPlainTextEdit>("filterTable")->setPlainText("MINE MINE SHIP");
        EXPECT_TRUE(becomes([this] { return find<QLabel>("takeOverSummary")->text().contains("Types: 2"); }));
    });
    EXPECT_EQ(matrix().filters()[place("SHIP")].filter, (Filter{8, 16}));
    EXPECT_EQ(matrix().filters()[place("MINE")].filter, (Filter{16, 8}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(MatrixDock, ATakeOverSaysWhichOfItsBitsTheMatrixHasUnderAnotherName) {
    open("collision: {categories: [{name: Hero}, {name: Terrain}]}");
    run("takeOver");
    find<QPlainTextEdit>("filterTable")->setPlainText("Hero 1 3\nEnemy 2 3");
    EXPECT_THAT(find<QListWidget>("findings")->item(0)->text().toStdString(),
                HasSubstr("'Enemy' has the bit of this matrix's 'Terrain'"));
    QApplication::activeModalWidget()->close();
}

TEST_F(MatrixDock, ATakeOverTakesAPasteAlsoOfNothing) {
    run("takeOver");
    answer([] {
        QGuiApplication::clipboard()->clear();
        keys("Ctrl+V");
        QGuiApplication::clipboard()->setText("Hero 2 2");
        keys("Ctrl+V");
    });
    EXPECT_EQ(matrix().filters()[place("Hero")].filter, (Filter{2, 2}));
}

TEST_F(MatrixDock, APasteThatGivesNoFilterSaysWhyAndCannotBeAdded) {
    run("takeOver");
    find<QPlainTextEdit>("filterTable")->setPlainText("def.filter.maskBits = enemy ? 1 : 2;");
    EXPECT_EQ(find<QListWidget>("skippedLines")->item(0)->text(), "Line 1: Its value depends on a condition.");
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    EXPECT_FALSE(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
    dialog->reject();
}

}  // namespace
}  // namespace b2scene::test
