#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Outlining : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
bodies:
  - {name: ground, fixtures: [box: {size: [10, 1]}]}
  - {name: hero, type: dynamic, position: [0, 3], tags: [player], fixtures: [circle: {radius: 1}, {name: feet, box: {size: [1, 1]}}]}
  - {name: crate, type: dynamic, position: [0.2, 6], fixtures: [box: {size: [1, 1]}]}
joints: [{name: leash, type: distance, body_a: ground, body_b: hero, max_length: 9, collide_connected: true}]
)");
        tree = find<QTreeView>("outlineTree");
    }

    QStringList rows() const {
        QStringList names;
        for (int row = 0; row < tree->model()->rowCount(); ++row)
            names << tree->model()->index(row, 0).data().toString();
        return names;
    }

    void clickRow(int row, int column = 0) const {
        clickOn(tree->viewport(), tree->visualRect(tree->model()->index(row, column)).center());
    }

    QTreeView* tree = nullptr;
};

TEST_F(Outlining, ItSharesItsSelectionWithTheViewport) {
    clickRow(3);
    EXPECT_EQ(document().selection(), Selection{jointNamed(scene(), "leash")});
    doubleClick({0.3, 3.3});
    ASSERT_EQ(tree->selectionModel()->selectedRows().size(), 1);
    EXPECT_EQ(tree->selectionModel()->selectedRows().first().data().toString(), "feet");
}

TEST_F(Outlining, HomeGoesToItsFirstRow) {
    clickRow(2);
    keys("Home");
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "ground")});
}

TEST_F(Outlining, SearchFindsNamesTagsAndParts) {
    auto* search = find<QLineEdit>("outlineSearch");
    for (const auto& [text, found] : {std::pair("CRA", "crate"), std::pair("player", "hero"), std::pair("feet", "hero"),
                                      std::pair("distance", "leash")}) {
        search->setText(text);
        EXPECT_EQ(rows(), QStringList{found});
    }
}

TEST_F(Outlining, SearchFindsImagesByAnyPartOfTheirFile) {
    open("images: [{name: far, file: art/blue_sky.png}]\nbodies: [name: a, {name: b, images: [file: art/old_oak.png]}]",
         "art.yaml");
    auto* search = find<QLineEdit>("outlineSearch");
    for (const auto& [text, found] : {std::pair("OAK.png", QStringList{"b"}), std::pair("sky", QStringList{"far"}),
                                      std::pair("art/", QStringList{"b", "far"})}) {
        search->setText(text);
        EXPECT_EQ(rows(), found);
    }
}

TEST_F(Outlining, RenamingALayerLeavesTheKeysInTheOutline) {
    open("layers: [name: Sky]", "layered.yaml");
    clickRow(0);
    keys("F2");
    type("Clouds");
    keys("Return");
    EXPECT_EQ(rows(), QStringList{"Clouds"});
    EXPECT_TRUE(tree->hasFocus());
}

TEST_F(Outlining, RenamingKeepsTheJoints) {
    clickRow(1);
    keys("F2");
    type("knight");
    keys("Return");
    QApplication::processEvents();
    EXPECT_EQ(joint("leash").bodyB, "knight");
}

TEST_F(Outlining, ARenameFromTheViewportOrAnEscapeLeadsBackThere) {
    click({0.2, 6});
    keys("F2");
    type("chest");
    keys("Return");
    QApplication::processEvents();
    keys("Right");
    EXPECT_EQ(body("chest").position.x, 0.45);
    clickOn(field("body.angle"));
    keys("Esc");
    EXPECT_TRUE(viewport().hasFocus());
}

TEST_F(Outlining, ADropReordersTheFile) {
    clickRow(2);
    const std::unique_ptr<QMimeData> data(tree->model()->mimeData({}));
    tree->model()->dropMimeData(data.get(), Qt::MoveAction, 0, 0, {});
    EXPECT_EQ(rows(), (QStringList{"crate", "ground", "hero", "leash"}));
    EXPECT_EQ(scene().bodies().ids().front(), bodyNamed(scene(), "crate"));
    keys("Ctrl+Z");
    EXPECT_EQ(rows().first(), "ground");
}

TEST_F(Outlining, MovingDownInASearchGoesJustPastTheNextMatch) {
    find<QLineEdit>("outlineSearch")->setText("ro");
    ASSERT_EQ(rows(), (QStringList{"ground", "hero"}));
    select({"ground"});
    run("moveDown");
    find<QLineEdit>("outlineSearch")->clear();
    EXPECT_EQ(rows(), (QStringList{"hero", "ground", "crate", "leash"}));
}

TEST_F(Outlining, HidingAndLockingNeverChangeASimulation) {
    const b2Vec2 before = Played(scene(), 120).body("crate").GetPosition();
    const QColor shown = colorAt({-0.7, 3.2});
    clickRow(1, 2);
    clickRow(0, 1);
    EXPECT_TRUE(body("hero").hidden);
    EXPECT_TRUE(body("ground").locked);
    EXPECT_TRUE(document().selection().empty());
    EXPECT_NE(colorAt({-0.7, 3.2}), shown);
    EXPECT_TRUE(Played(scene(), 120).body("crate").GetPosition() == before);
}

TEST_F(Outlining, CopyingInAListWithNoCurrentRowCopiesNothing) {
    const auto views = window->findChildren<QAbstractItemView*>();
    ASSERT_GE(views.size(), 4);
    for (QAbstractItemView* view : views) {
        QApplication::clipboard()->setText("kept");
        view->setCurrentIndex({});
        QKeyEvent copy(QEvent::KeyPress, Qt::Key_C, Qt::ControlModifier);
        QApplication::sendEvent(view, &copy);
        EXPECT_EQ(QApplication::clipboard()->text(), "kept") << view->metaObject()->className();
    }
}

TEST_F(Outlining, AProblemIsListedLeadsToItsItemAndCanBeSilenced) {
    select({"crate"});
    enter("fixture.density", "0");
    document().select({});
    find<QDockWidget>("problems")->raise();
    auto* list = window->findChild<QListView*>("problemList");
    ASSERT_EQ(list->model()->rowCount(), 1);
    const QPoint row = list->visualRect(list->model()->index(0, 0)).center();
    clickOn(list->viewport(), row);
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "crate")});

    QTimer::singleShot(0, [] {
        QWidget* menu = QApplication::activePopupWidget();
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
    });
    Q_EMIT list->customContextMenuRequested(row);
    EXPECT_EQ(list->model()->rowCount(), 0);
    EXPECT_EQ(body("crate").metadata.ignoreWarnings.size(), 1U);
}

TEST_F(Outlining, ALayerMovesByKeysAndByItsMenu) {
    open("layers: [name: a, name: b, name: c, {name: sky, locked: true}]", "layers.yaml");
    clickRow(3);
    EXPECT_EQ(viewport().tool().hint(), "A hidden or locked layer takes no new items.");
    keys("Ctrl+[");
    EXPECT_EQ(rows(), (QStringList{"a", "b", "sky", "c"}));
    keys("Alt+Shift+Down");
    EXPECT_EQ(rows(), (QStringList{"a", "b", "c", "sky"}));
    keys("Ctrl+]");
    EXPECT_EQ(notice(), "There is no row of its kind to pass.");
    run("sendLayerToBack");
    EXPECT_EQ(rows(), (QStringList{"sky", "a", "b", "c"}));
    Q_EMIT tree->customContextMenuRequested({});
    auto* menu = find<QMenu>("contextMenu");
    for (const char* name : {"moveUp", "moveDown", "sendLayerToBack"})
        EXPECT_TRUE(menu->actions().contains(window->findChild<QAction*>(name))) << name;
    menu->close();
}

TEST_F(Outlining, UnnamedImagesAreToldApartByTheirPart) {
    open("images: [{file: art/a.png, source: [16, 32, 8, 8]}, {file: b.tmx, map_layer: Cave}, file: c.png]",
         "art.yaml");
    EXPECT_EQ(rows(), (QStringList{"a.png [16, 32]", "b.tmx: Cave", "c.png"}));
}

TEST_F(Outlining, PropertiesStartsAtItsTopForANewBody) {
    select({"hero"});
    QApplication::processEvents();
    QScrollBar& bar = *find<QScrollArea>("inspector")->verticalScrollBar();
    ASSERT_TRUE(becomes([&bar] { return bar.maximum() > 0; }));
    bar.setValue(bar.maximum());
    keys("C");
    drag({-5, 4}, {-4, 4});
    EXPECT_EQ(bar.value(), 0);
}

}  // namespace
}  // namespace b2scene::test
