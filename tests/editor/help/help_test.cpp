#include "app/editor/help/manual_window.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/examples.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Each row's columns, joined by " | ".
Names rowsOfList(QTreeWidget& list) {
    Names rows;
    for (QTreeWidgetItemIterator item(&list); *item; ++item) {
        Names columns;
        for (int column = 0; column < (*item)->columnCount(); ++column)
            columns.push_back((*item)->text(column).toStdString());
        rows.push_back(join(columns, " | "));
    }
    return rows;
}

class Help : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open("bodies: [{name: crate, fixtures: [box: {size: [1, 1]}]}]");
    }

    Names searchCommands(const QString& words) const {
        keys("Ctrl+Shift+P");
        type(words);
        return rowsOfList(*find<QTreeWidget>("commandList"));
    }

    static void pressAndSettle(const QString& key) {
        keys(key);
        QApplication::processEvents();
    }
};

TEST_F(Help, TheCommandSearchTakesWordsInAnyOrderAndRunsTheChosenCommand) {
    select({"crate"});
    EXPECT_EQ(searchCommands("RIGHT  turn").at(0), "Turn Right | Scene | Z");
    pressAndSettle("Return");
    EXPECT_EQ(body("crate").angle, -90);
    EXPECT_EQ(undoSteps(), 1) << "the letters that were typed are no shortcuts";
    EXPECT_TRUE(viewport().hasFocus());

    EXPECT_EQ(searchCommands("turn").at(1), "Turn Left | Scene | Shift+Z");
    keys("Down");
    pressAndSettle("Return");
    EXPECT_EQ(body("crate").angle, 0);
}

TEST_F(Help, TheCommandSearchHoldsEveryCommandAndRunsNoneThatIsDisabled) {
    const std::string all = join(searchCommands(""), "\n");
    for (const QAction* action : window->actions())
        EXPECT_THAT(all, HasSubstr(action->text().remove('&').trimmed().toStdString()));
    EXPECT_THAT(all, HasSubstr("AABBs | Simulation › Overlays"));
    type("duplicate");
    EXPECT_EQ(rowsOfList(*find<QTreeWidget>("commandList")).at(0), "Duplicate (not available) | Edit | Ctrl+D");
    pressAndSettle("Return");
    EXPECT_TRUE(isShown("commandSearch"));
    type(" zebra");
    EXPECT_TRUE(find("commandList")->findChild<QLabel*>("emptyHint")->isVisible());
    for (const char* key : {"Down", "Up", "PgDown", "Return", "Esc"}) pressAndSettle(key);
    EXPECT_FALSE(isShown("commandSearch"));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Help, AnExampleOpensFromTheHelpMenu) {
    EXPECT_THAT(searchCommands("villain example").at(0), HasSubstr("Help › Examples › Collision"));
    keys("Return");
    EXPECT_TRUE(becomes([this] { return document().path() == editor::firstExample(); }));
}

TEST_F(Help, TheShortcutsAreThoseOfTheCommandsTheMouseAndPlay) {
    keys("Ctrl+/");
    QTreeWidget& list = *find<QTreeWidget>("shortcutList");
    for (const QAction* action : window->actions()) {
        QStringList listed;
        for (const QTreeWidgetItem* row :
             list.findItems(editor::withoutMnemonic(action->text()).trimmed(), Qt::MatchRecursive))
            listed << row->text(1).split(", ");
        for (const QKeySequence& key : action->shortcuts())
            EXPECT_TRUE(listed.contains(key.toString(QKeySequence::NativeText))) << action->text().toStdString();
    }
    EXPECT_THAT(rowsOfList(list), Contains("Zoom about the pointer | Wheel"));
    EXPECT_THAT(rowsOfList(list), Contains("Pan | Left, Right, Up, Down"));
    find<QLineEdit>("shortcutWords")->setText("bomb drop");
    EXPECT_THAT(rowsOfList(list),
                testing::ElementsAre(HasSubstr("While playing"), "Drop a bomb at the pointer | Space"));
    QTest::keyClick(find("shortcutWords"), Qt::Key_Return);
    EXPECT_TRUE(isShown("shortcutList"));
}

TEST_F(Help, TheManualStartsWithTheTutorialListsEveryPageAndFollowsLinks) {
    keys("F1");
    auto* text = find<QTextBrowser>("manualText");
    auto* pages = find<QListWidget>("manualPages");
    EXPECT_EQ(text->source().fileName(), "tutorial.md");
    QStringList listed;
    for (int row = 0; row < pages->count(); ++row) listed << pages->item(row)->data(Qt::UserRole).toUrl().fileName();
    for (const QString& page : QDir(editor::manualFolder() / "docs").entryList({"*.md"}))
        EXPECT_TRUE(listed.contains(page)) << page.toStdString();

    const QTextBlockFormat heading = text->document()->begin().blockFormat();
    Q_EMIT text->anchorClicked(QUrl("editing.md#panels"));
    EXPECT_EQ(pages->currentItem()->text(), "Editing");
    EXPECT_TRUE(text->toPlainText().startsWith("Editing"));
    EXPECT_TRUE(becomes([text] { return text->verticalScrollBar()->value() > 0; }));
    find<QPushButton>("manualBack")->click();
    EXPECT_EQ(pages->currentItem()->text(), "Tutorial");
    EXPECT_EQ(text->document()->begin().blockFormat().topMargin(), heading.topMargin());
}

TEST_F(Help, TheManualsSearchListsSectionsAndMarksTheWords) {
    keys("F1");
    auto* text = find<QTextBrowser>("manualText");
    auto* words = find<QLineEdit>("manualWords");
    words->setText("SOLID layers look");
    EXPECT_EQ(find<QListWidget>("manualFound")->currentItem()->text(), "Tiled maps: Which layers look solid");
    EXPECT_EQ(text->source().fragment(), "which-layers-look-solid");
    EXPECT_THAT(text->extraSelections(), testing::Not(testing::IsEmpty()));
    words->setText("solid zeppelin");
    EXPECT_EQ(find<QListWidget>("manualFound")->currentItem(), nullptr);
    words->clear();
    EXPECT_EQ(find<QListWidget>("manualPages")->currentItem()->text(), "Tiled maps");
    EXPECT_THAT(text->extraSelections(), testing::IsEmpty());
}

TEST_F(Help, AManualThatIsMissingSaysWhereItBelongs) {
    const editor::ManualWindow manual(folder / "nowhere", window.get());
    EXPECT_THAT(manual.findChild<QLabel*>("emptyHint")->text().toStdString(), HasSubstr("nowhere"));
}

}  // namespace
}  // namespace b2scene::test
