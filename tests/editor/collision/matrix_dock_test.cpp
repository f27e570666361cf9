#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QToolButton>

#include "app/editor/collision/matrix_panel.h"
#include "model/edit/collision/sharing.h"
#include "model/yaml/scene_writer.h"
#include "tests/editor/collision/matrix_test.h"
#include "tests/support/matrices.h"

namespace b2scene::test {
namespace {

using testing::HasSubstr;

constexpr const char* kGateLevel = R"(
collision:
  categories: [{name: Ground}, {name: Hero}, {name: Villain}, {name: Gate}]
  pairs: [[Ground, Hero], [Ground, Villain], [Hero, Gate]]
bodies:
  - {name: gate, position: [0, 0], fixtures: [{box: {size: [6, 1]}, category: Gate}]}
  - {name: hero, type: dynamic, position: [-2, 3], fixtures: [{box: {size: [2, 2]}, category: Hero}]}
  - {name: villain, type: dynamic, position: [2, 3], fixtures: [{box: {size: [2, 2]}, category: Villain}]}
)";

TEST_F(MatrixDock, ByClicksAloneACircleAndABoxCollideAPolygonIgnoresBothAndAllRestOnTheFloor) {
    open(R"(
bodies:
  - {name: floor, position: [0, -0.5], fixtures: [{box: {size: [20, 1]}}]}
  - {name: Box, type: dynamic, position: [0, 1], fixtures: [{box: {size: [1, 1]}}]}
  - {name: Circle, type: dynamic, position: [0, 3], fixtures: [{circle: {radius: 0.5}}]}
  - {name: Polygon, type: dynamic, position: [0, 5], fixtures: [{polygon: {points: [[-1, 0], [1, 0], [0, 1]]}}]}
)");
    for (const std::string name : {"Box", "Circle", "Polygon"}) {
        addCategory(editor::toQt(name));
        select({name});
        mouse(QTest::MouseClick, partPoint(name, Part::Mark));
    }
    clickCell("Polygon", "Box");
    clickCell("Polygon", "Circle");
    const Played played(scene(), 180);
    EXPECT_NEAR(played.body("Box").GetPosition().y, 0.5, 0.03);
    EXPECT_NEAR(played.body("Circle").GetPosition().y, 1.5, 0.05);
    EXPECT_NEAR(played.body("Polygon").GetPosition().y, 0, 0.03);
}

TEST_F(MatrixDock, TheArrowsAndSpaceToggleAPairAndLeaveTheSelectionWhereItIs) {
    open(kGateLevel);
    select({"hero"});
    clickCell("Villain", "Ground");
    for (const char* key : {"Down", "Right", "Right", "Space"}) keys(key);
    EXPECT_TRUE(collide("Gate", "Villain"));
    EXPECT_EQ(body("hero").position, (Vec2{-2, 3}));
    EXPECT_THAT(grid().model()->headerData(3, Qt::Vertical, Qt::AccessibleTextRole).toString().toStdString(),
                HasSubstr("category 0x0008, mask 0x0006"));
    keys("Ctrl+Z");
    EXPECT_FALSE(collide("Gate", "Villain"));
}

TEST_F(MatrixDock, DuringPlayACellCountsItsContactsAndAClickEndsThem) {
    open(kGateLevel);
    const auto contacts = [this] { return grid().matrixModel().contactsOf({place("Gate"), place("Hero")}); };
    for (int step = 0; step < 45; ++step) run("step");
    EXPECT_EQ(contacts(), 1);
    clickCell("Gate", "Hero");
    run("step");
    EXPECT_EQ(contacts(), 0);
}

TEST_F(MatrixDock, ADragPaintsEveryCellOnItsWayAsOneStepAndEscAbandonsIt) {
    open(kGateLevel);
    for (const bool abandoned : {true, false}) {
        mouse(QTest::MousePress, cellPoint("Gate", "Ground"));
        mouse(QTest::MouseMove, cellPoint("Gate", "Gate"));
        EXPECT_EQ(grid().matrixModel().matrix().filters()[3].filter.mask, 0xFU);
        if (abandoned) keys("Esc");
        mouse(QTest::MouseRelease, cellPoint("Gate", "Gate"));
        EXPECT_EQ(matrix().filters()[3].filter.mask, abandoned ? 0x2U : 0xFU);
    }
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(MatrixDock, EnterAcceptsAColourWhereverTheFocusIsAndEscDeclinesIt) {
    open(kGateLevel);
    int red = 0;
    for (const char* focused : {"", "QPushButton", "QSpinBox", "QLineEdit"}) {
        for (const QString key : {"Return", "Esc"}) {
            mouse(QTest::MouseClick, partPoint("Hero", Part::Swatch));
            activateAtOnce(*QApplication::activeModalWidget());
            auto* picker = find<QColorDialog>({});
            picker->setCurrentColor(key == "Esc" ? QColor(Qt::blue) : QColor(++red, 0, 0));
            for (QWidget* part : picker->findChildren<QWidget*>()) {
                if (part->inherits(focused)) part->setFocus();
            }
            keys(key);
            ASSERT_FALSE(QApplication::activeModalWidget()) << focused;
            activateAtOnce(*window);
            EXPECT_EQ(matrix().filters()[place("Hero")].color, Color::fromRgb(static_cast<unsigned>(red) << 16U));
        }
    }
}

TEST_F(MatrixDock, ARowIsRenamedReorderedRecolouredMovedAndCleared) {
    open(kGateLevel);
    mouse(QTest::MouseDClick, partPoint("Hero", Part::Name));
    answer([] { type("Gate"); });
    EXPECT_THAT(notice().toStdString(), HasSubstr("taken"));
    answer([] { type("keeper"); });
    mouse(QTest::MousePress, partPoint("Gatekeeper", Part::Name));
    mouse(QTest::MouseMove, partPoint("Gate", Part::Name));
    mouse(QTest::MouseRelease, partPoint("Gate", Part::Name));
    mouse(QTest::MouseClick, partPoint("Gatekeeper", Part::Swatch));
    answer([this] { find<QColorDialog>({})->setCurrentColor(Qt::red); });
    chooseForRow("Gatekeeper", "Move to Another Bit…");
    answer([this] { find<QComboBox>("bit")->setCurrentText("15  (0x8000)"); });

    const NamedFilter last = matrix().filters().back();
    EXPECT_EQ(last.name, "Gatekeeper");
    EXPECT_EQ(last.color, Color::fromRgb(0xFF0000));
    EXPECT_EQ(last.filter, (Filter{0x8000, 0x9}));
    chooseForRow("Gatekeeper", "Collide with Nothing");
    EXPECT_EQ(matrix().filterOf(body("hero").fixtures[0]), (Filter{0x8000, 0}));
}

TEST_F(MatrixDock, RemovingACategoryInUseAsksWhatItsFixturesBecome) {
    open(kGateLevel);
    chooseForRow("Ground", "Remove Category…");
    EXPECT_EQ(matrix().categories().size(), 3U);
    chooseForRow("Villain", "Remove Category…");
    answer([this] { find<QComboBox>("replacement")->setCurrentText("Hero"); });
    EXPECT_EQ(body("villain").fixtures[0].category, CategorySet(Names{"Hero"}));
    EXPECT_EQ(grid().matrixModel().countOf(place("Hero")).value().fixtures, 2);
}

TEST_F(MatrixDock, SearchShowsAWholeRowOfSixtyFourAndTheDockSaysWhatWideBitsNeed) {
    Scene wide;
    wide.collision = patternedMatrix(16);
    open(writeScene(wide).substr(11));
    EXPECT_EQ(notice(), "");
    addCategory("Extra");
    EXPECT_THAT(notice().toStdString(), HasSubstr("ShouldCollide"));
    const auto noticeFor = [this](Engine engine) {
        document().apply("", edit::chooseEngine(scene(), engine));
        return window->findChild<editor::MatrixPanel*>()->findChild<QLabel*>("notice")->text().toStdString();
    };
    EXPECT_EQ(noticeFor(Engine::Box2D3), "");
    EXPECT_THAT(noticeFor(Engine::Planck), HasSubstr("planck has bits up to 31"));
    EXPECT_THAT(noticeFor(Engine::Love), HasSubstr("LÖVE has no such bits"));
    EXPECT_THAT(noticeFor(Engine::Libgdx), HasSubstr("libGDX has no such bits"));

    wide.collision = patternedMatrix(64);
    open(writeScene(wide).substr(11), "wide.yaml");
    clickOn(find("matrixSearch"));
    type("kind7");
    ASSERT_EQ(grid().model()->rowCount(), 1);
    const bool before = collide("Kind7", "Kind63");
    clickCell("Kind7", "Kind63");
    EXPECT_NE(collide("Kind7", "Kind63"), before);
}

TEST_F(MatrixDock, HoveringACellLightsItsFixturesAndASelectionDimsWhatItCannotTouch) {
    open(kGateLevel);
    const auto brightness = [this](double x) { return colorAt({x + 0.5, 2.5}).value(); };
    const int hero = brightness(-2);
    const int villain = brightness(2);
    mouse(QTest::MouseMove, cellPoint("Gate", "Villain"));
    EXPECT_LT(brightness(-2), hero - 30);
    EXPECT_EQ(brightness(2), villain);

    moveTo({0, 6});
    select({"gate"});
    clickOn(find("dimUntouchableButton"));
    EXPECT_EQ(brightness(-2), hero);
    EXPECT_LT(brightness(2), villain - 30);
}

TEST_F(MatrixDock, WhyNotCollideNamesTheCellAndOneClickMendsIt) {
    open(kGateLevel);
    select({"gate", "villain"});
    run("explain");
    QApplication::processEvents();
    EXPECT_EQ(find<QLabel>("verdict")->text(), "gate and villain cannot touch.");
    clickOn(find("fix"));
    QApplication::processEvents();
    EXPECT_TRUE(collide("Gate", "Villain"));
    EXPECT_EQ(find<QLabel>("verdict")->text(), "gate and villain can touch.");
}

TEST_F(MatrixDock, APresetIsMadeByNameAndShowsVerdictsThatAClickCannotChange) {
    open(kGateLevel);
    run("addPreset");
    answer([this] {
        type("Ghost");
        find<QListWidget>("categories")->item(1)->setCheckState(Qt::Checked);
        find<QListWidget>("partners")->item(0)->setCheckState(Qt::Checked);
    });
    EXPECT_EQ(scene().collision.presets.at(0), (Preset{"Ghost", Names{"Hero"}, Names{"Ground"}}));
    clickCell("Ghost", "Gate");
    EXPECT_TRUE(collide("Ghost", "Ground"));
    EXPECT_FALSE(collide("Ghost", "Gate"));
}

TEST_F(MatrixDock, AGroupIsMadeAndJoinedByName) {
    open(kGateLevel);
    select({"hero", "villain"});
    QMenu& groups = *entryOf(*window->findChild<QMenu*>("collisionMenu"), "&Groups")->menu();
    entryOf(groups, "Add Group…")->trigger();
    answer([] { type("Team"); });
    entryOf(*entryOf(groups, "Team")->menu(), "Put the Selection in This Group")->trigger();
    EXPECT_EQ(matrix().filterOf(body("villain").fixtures[0]).group, -1);
}

TEST_F(MatrixDock, FixturesThatDepartFromTheMatrixAreCountedAndSelectedInOneClick) {
    open(concat(kGateLevel, R"(
  - {name: same, fixtures: [{circle: {radius: 1}, category: Gate, mask: [Hero]}]}
  - {name: own, fixtures: [{circle: {radius: 1}, category: Gate, mask: [Villain]}]}
  - {name: raw, fixtures: [{circle: {radius: 1}, category: 8}]}
)"));
    EXPECT_EQ(find<QToolButton>("departingFixtures")->text(), "≠ 2");
    clickOn(find("departingFixtures"));
    EXPECT_EQ(document().selection(), (Selection{bodyNamed(scene(), "own"), bodyNamed(scene(), "raw")}));
    mouse(QTest::MouseClick, partPoint("Gate", Part::Mark));
    EXPECT_FALSE(isShown("departingFixtures"));
}

TEST_F(MatrixDock, AGamesNumbersArePastedReportedOnAndTidied) {
    run("takeOver");
    answer([this] {
        find<QPlainTextEdit>("filterTable")->setPlainText("hero 1 0x10\nzone 0x0016 1");
        EXPECT_THAT(find<QListWidget>("findings")->item(0)->text().toStdString(), HasSubstr("3 bits"));
    });
    EXPECT_EQ(matrix().filters()[place("zone")].filter, (Filter{0x16, 1}));
    run("tidy");
    answer([] {});
    EXPECT_EQ(matrix().categories().size(), 2U);
    EXPECT_TRUE(collide("hero", "zone"));
}

TEST_F(MatrixDock, ExportsAreRememberedMarkedStaleAndAllWrittenByCtrlE) {
    open(kGateLevel);
    keys("Ctrl+E");
    answer([this] {
        EXPECT_THAT(find<QPlainTextEdit>("code")->toPlainText().toStdString(), HasSubstr("FixtureType::Villain"));
    });
    run("exportHeader");
    answer([this] { find<QComboBox>("target")->setCurrentText("LÖVE (Lua)"); });
    EXPECT_EQ(find<QToolButton>("exportState")->text(), "Exported");

    clickCell("Gate", "Villain");
    EXPECT_EQ(find<QToolButton>("exportState")->text(), "2 exports are stale");
    keys("Ctrl+E");
    EXPECT_EQ(find<QToolButton>("exportState")->text(), "Exported");
    EXPECT_THAT(folder.read("collision.h"), HasSubstr(R"({"Gate", 0x0008, 0x0006)"));
    EXPECT_THAT(folder.read("collision.lua"), HasSubstr(R"("Gate", category = 0x0008, mask = 0x0006)"));
}

TEST_F(MatrixDock, AClickOnAProblemOfTheMatrixGoesToItsRow) {
    open("collision: {categories: [{name: Ground}, {name: Hero, bit: 1}, {name: Gate, bit: 1}]}");
    window->findChild<QDockWidget*>("problems")->raise();
    auto* list = window->findChild<QListView*>("problemList");
    QApplication::processEvents();
    clickOn(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
    EXPECT_TRUE(grid().hasFocus());
    EXPECT_EQ(grid().currentIndex().row(), rowOf("Gate"));
}

TEST_F(MatrixDock, APresetsCategoryIsTickedByAClickOnItsNameOrItsBox) {
    open(kGateLevel);
    run("addPreset");
    auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>();
    QApplication::processEvents();
    const QRect row = list->visualItemRect(list->item(0));
    clickOn(list->viewport(), row.center());
    EXPECT_EQ(list->item(0)->checkState(), Qt::Checked);
    clickOn(list->viewport(), QPoint(row.left() + 9, row.center().y()));
    EXPECT_EQ(list->item(0)->checkState(), Qt::Unchecked);
}

TEST_F(MatrixDock, AnExportAsksBeforeItReplacesAFileThatItDidNotWrite) {
    open(kGateLevel);
    folder.write("collision.h", "// by hand");
    run("exportHeader");
    answer([this] { onMessage(QMessageBox::Cancel); });
    EXPECT_EQ(folder.read("collision.h"), "// by hand");
}

}  // namespace
}  // namespace b2scene::test
