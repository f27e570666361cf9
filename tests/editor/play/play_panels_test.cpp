#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

#include "app/editor/play/run_plot.h"
#include "tests/editor/play/play_test.h"

namespace b2scene::test {
namespace {

class PlayPanels : public PlayTest {
protected:
    QStringList contactRows() const {
        const QAbstractItemModel& model = *find<QTableView>("contactTable")->model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << model.index(row, column).data().toString();
            rows << cells.join('|');
        }
        return rows;
    }

    QString liveValue(const QString& name) const {
        for (const QLabel* label : find("liveValues")->findChildren<QLabel*>()) {
            if (label->isVisible() && label->accessibleName() == name) return label->text();
        }
        return {};
    }
};

const std::string kCoinDrop = R"(
collision: {categories: [{name: Floor}, {name: Player}, {name: Loot}], pairs: [[Floor, Player], [Player, Loot]]}
world: {gravity: [0, 0]}
bodies:
  - {name: ground, position: [0, -0.5], fixtures: [{box: {size: [9, 1]}, category: Floor}]}
  - {name: coin, position: [0, 3], fixtures: [{circle: {radius: 0.25}, sensor: true, category: Loot}]}
  - {name: hero, type: dynamic, position: [0, 5], linear_velocity: [0, -6], fixtures: [{name: feet, box: {size: [1, 1]}, category: Player}]}
)";

TEST_F(PlayPanels, ContactsAreListedAndFilteredAndAClickGoesToOne) {
    open(kCoinDrop);
    raise("contacts");
    simulate(90);
    EXPECT_EQ(contactRows(),
              (QStringList{"14|Begin|coin|hero/feet|Loot × Player|sensor", "29|End|coin|hero/feet|Loot × Player|sensor",
                           "45|Begin|ground|hero/feet|Floor × Player|6.00 N·s"}));
    find<QComboBox>("contactKinds")->setCurrentText("Sensors");
    EXPECT_EQ(contactRows().size(), 2);
    find<QComboBox>("contactKinds")->setCurrentText("All events");
    clickOn(find("contactFilter"));
    type("floor");
    ASSERT_EQ(contactRows().size(), 1);

    auto* table = find<QTableView>("contactTable");
    clickOn(table->viewport(), table->visualRect(table->model()->index(0, 2)).center());
    EXPECT_EQ(theRun().cursor(), 45);
    EXPECT_EQ(document().selection(),
              (Selection{FixtureRef{bodyNamed(scene(), "ground"), 0}, FixtureRef{bodyNamed(scene(), "hero"), 0}}));
}

TEST_F(PlayPanels, ContactsOfADroppedFutureLeaveTheList) {
    open(kCoinDrop);
    raise("contacts");
    simulate(90);
    player().seek(20);
    untick("Floor", "Player");
    simulate(70);
    EXPECT_EQ(contactRows().size(), 2);
    run("stop");
    EXPECT_EQ(contactRows().size(), 0);
}

TEST_F(PlayPanels, TheMatrixIsToldHowManyContactsEachPairHas) {
    open(kCoinDrop);
    simulate(90);
    EXPECT_EQ(bench().workspace().contactCounts(), (ContactCounts{{{0, 1}, 1}}));
    player().seek(20);
    EXPECT_EQ(bench().workspace().contactCounts(), (ContactCounts{{{1, 2}, 1}}));
    run("stop");
    EXPECT_EQ(bench().workspace().contactCounts(), ContactCounts());
}

TEST_F(PlayPanels, TheInspectorShowsAndPlotsABodysVelocityAndAJointsForce) {
    open(kYard);
    simulate(30);
    click(placeOf("villain"));
    EXPECT_EQ(liveValue("Velocity y"), "-5.00 m/s");
    auto* plot = find<editor::RunPlot>("runPlot");
    ASSERT_EQ(plot->trace().size(), 31U);
    EXPECT_NEAR(plot->trace()[12].most, 2, 1e-4);
    clickOn(plot);
    EXPECT_EQ(liveValue("Speed"), "2.50 m/s");

    click({-10, 5});
    EXPECT_EQ(liveValue("Force"), "31.42 N");
    run("stop");
    EXPECT_FALSE(isShown("liveValues"));
}

TEST_F(PlayPanels, TheBrowserGoesThroughAFolderInOneTabAndPlaysOn) {
    folder.write("level10.yaml", "b2scene: 1\n");
    folder.write("level2.yaml", "b2scene: 1\n");
    open(kYard, "level1.yaml");
    keys("F5");
    keys("]");
    EXPECT_EQ(document().title(), "level2.yaml");
    keys("]");
    EXPECT_EQ(document().title(), "level10.yaml");
    EXPECT_TRUE(player().isPlaying());
    EXPECT_EQ(bench().workspace().documents().size(), 2U);
    keys("[");
    EXPECT_EQ(document().title(), "level2.yaml");
}

TEST_F(PlayPanels, AClickInTheBrowserOpensAnExampleAndNeverClosesAnEditedScene) {
    auto* browser = find<QTreeWidget>("sceneBrowser");
    const auto openExample = [browser](const QString& name) {
        QApplication::processEvents();
        const QTreeWidgetItem* item = browser->findItems(name, Qt::MatchRecursive).at(0);
        browser->scrollToItem(item);
        clickOn(browser->viewport(), browser->visualItemRect(item).center());
    };
    openExample("Run and jump");
    EXPECT_EQ(scene().settings.follow, "hero");
    untick("Hero", "Coin");
    openExample("Pyramid");
    EXPECT_EQ(document().title(), "pyramid.yaml");
    EXPECT_EQ(bench().workspace().documents().size(), 2U);
}

TEST_F(PlayPanels, TheBrowserTellsAnExampleFromAFolderOfItsName) {
    std::filesystem::create_directory(folder / "platformer");
    open(kYard, "platformer/level1.yaml");
    QApplication::processEvents();
    for (const char* heading : {"Platformer", "Platformer (example)"})
        EXPECT_EQ(find<QTreeWidget>("sceneBrowser")->findItems(heading, Qt::MatchExactly).size(), 1) << heading;
}

}  // namespace
}  // namespace b2scene::test
