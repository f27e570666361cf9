#include "model/edit/transform.h"
#include "model/scene/scene_edit.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

/// Boxes two metres apart, in rows of fifty from the origin.
Scene fieldOfBoxes(int count, BodyType type = BodyType::Static, double density = 1) {
    Scene scene;
    for (int index = 0; index < count; ++index) {
        const std::div_t place = std::div(index, 50);
        scene.add(Body{.name = concat(index % 2 == 0 ? "even" : "odd", index),
                       .type = type,
                       .position = {2.0 * place.rem, 2.0 * place.quot},
                       .fixtures = {{.shape = Box{}, .density = density}}});
    }
    return scene;
}

class LargeScene : public EditorTest {
protected:
    void show(Scene scene) {
        bench().workspace().add(std::move(scene));
        lookAt({4, 2});
    }
};

TEST_F(LargeScene, ADragOfThousandsMovesAGhostAndEditsOnRelease) {
    show(fieldOfBoxes(2100));
    run("selectAll");
    const Scene before = scene();
    const Vec2 edgeOfGhost{3.5, 3};
    const QColor empty = colorAt(edgeOfGhost);

    press({2.2, 2.2});
    moveTo({3.2, 3.2});
    EXPECT_TRUE(scene() == before);
    EXPECT_NE(colorAt(edgeOfGhost), empty);
    keys("Esc");
    release({3.2, 3.2});
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_EQ(colorAt(edgeOfGhost), empty);

    drag({2.2, 2.2}, {3.2, 3.2});
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_TRUE(scene() == applied(before, edit::move(before, document().selection(), {1, 1})));
}

TEST_F(LargeScene, FromAfarASelectionShowsAndLeavesTheSceneVisible) {
    show(fieldOfBoxes(2500));
    lookAt({50, 50}, 1.5);
    const auto whitePixels = [this] {
        const QPoint corner = viewport().camera().toScreen({20, 80}).toPoint();
        const QImage patch = viewport().grabFramebuffer().copy({corner, QSize(60, 60)});
        int count = 0;
        for (int index = 0; index < 60 * 60; ++index)
            count += patch.pixelColor(index % 60, index / 60).lightness() > 220 ? 1 : 0;
        return count;
    };
    EXPECT_EQ(whitePixels(), 0);
    run("selectAll");
    EXPECT_THAT(whitePixels(), testing::AllOf(testing::Gt(100), testing::Lt(60 * 60 / 3)));
}

TEST_F(LargeScene, AnEditOfVeryManyIsAJobDuringWhichTheSceneIsWholeAndWhichCanBeCancelled) {
    Scene crowd = fieldOfBoxes(1);
    for (int index = 0; index < 20'000; ++index) crowd.add(Body{.name = concat(index), .position = {50.0 + index, 0}});
    show(std::move(crowd));
    auto& runJob = bench().workspace().library().host.runJob;
    int jobs = 0;
    runJob = [&, usual = runJob](const auto& job) {
        usual(job);
        EXPECT_EQ(scene().bodies().size(), 20'001U);
        if (++jobs == 1) throw Cancelled();
    };

    select({"even0"});
    run("turnLeft");
    EXPECT_EQ(jobs, 0);
    run("selectAll");
    run("delete");
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_EQ(document().selection().size(), 20'001U);
    run("delete");
    EXPECT_TRUE(scene().bodies().empty());
    EXPECT_TRUE(document().index().bodiesNear(scene(), Bounds::around({}, 99)).empty());
}

TEST_F(LargeScene, PicturesAreDecodedBeforeTheyArePaintedAndALargeOneInAJob) {
    for (const auto& [name, side] : {std::pair("small.png", 8), std::pair("large.png", 3000)}) {
        QImage picture(side, side, QImage::Format_Mono);
        picture.fill(0);
        ASSERT_TRUE(picture.save((folder / name).c_str()));
    }
    open("bodies: [{name: afar, position: [900, 0], images: [{file: small.png, size: [1, 1]}]}]");
    EXPECT_EQ(document().pictures().unreadPixels({"small.png", "large.png"}), 3000 * 3000);

    auto& runJob = bench().workspace().library().host.runJob;
    int jobs = 0;
    runJob = [&jobs, usual = runJob](const auto& job) {
        ++jobs;
        usual(job);
    };
    SceneEdit edit(scene());
    edit[bodyNamed(scene(), "afar")].images[0].file = "large.png";
    document().apply("Enlarge", edit.finish());
    EXPECT_EQ(jobs, 1);
    EXPECT_EQ(document().pictures().unreadPixels({"large.png"}), 0);
}

TEST_F(LargeScene, EveryProblemIsCountedAndCanBeScrolledTo) {
    constexpr int kWeightless = 450;
    show(fieldOfBoxes(kWeightless, BodyType::Dynamic, 0));
    auto* dock = find<QDockWidget>("problems");
    dock->raise();
    EXPECT_EQ(dock->windowTitle(), "Problems (450)");
    auto* list = find<QListView>("problemList");
    EXPECT_LT(list->model()->rowCount(), kWeightless);
    EXPECT_TRUE(becomes([list] {
        list->scrollToBottom();
        return list->model()->rowCount() == kWeightless;
    }));
    EXPECT_THAT(list->model()->index(kWeightless - 1, 0).data().toString().toStdString(), testing::HasSubstr("odd449"));

    select({"odd449"});
    run("delete");
    EXPECT_EQ(dock->windowTitle(), "Problems (449)");
    EXPECT_EQ(list->model()->rowCount(), kWeightless - 1);
}

TEST_F(LargeScene, ALongOutlineIsCutIntoFoldersThatOpenForTheSelectionAndStayOpen) {
    show(fieldOfBoxes(2500));
    auto* tree = find<QTreeView>("outlineTree");
    const auto folderRow = [tree](int row) { return tree->model()->index(row, 0); };
    ASSERT_EQ(tree->model()->rowCount(), 3);
    EXPECT_EQ(folderRow(1).data().toString(), "even1000 … odd1999");

    clickOn(tree->viewport(), tree->visualRect(folderRow(2)).center());
    EXPECT_EQ(document().selection().size(), 500U);

    select({"even1000"});
    EXPECT_EQ(tree->selectionModel()->selectedRows(), QModelIndexList{tree->model()->index(0, 0, folderRow(1))});
    EXPECT_TRUE(tree->isExpanded(folderRow(1)));
    run("moveUp");
    EXPECT_EQ(scene()[scene().bodies().ids()[999]].name, "even1000");
    run("delete");
    EXPECT_TRUE(tree->isExpanded(folderRow(1)));
    EXPECT_EQ(folderRow(1).data().toString(), "odd1001 … even2000");
    run("undo");
    run("undo");
    EXPECT_EQ(folderRow(1).data().toString(), "even1000 … odd1999");
}

TEST_F(LargeScene, TheOutlineShowsAScatteredSelectionAndJoinsNeighbouringRows) {
    show(fieldOfBoxes(300));
    const auto* tree = find<QTreeView>("outlineTree");
    clickOn(find("outlineSearch"));
    type("odd");
    keys("Return");
    find<QLineEdit>("outlineSearch")->clear();
    EXPECT_EQ(document().selection().size(), 150U);
    for (int row = 0; row < 300; ++row) EXPECT_EQ(tree->selectionModel()->isRowSelected(row), row % 2 == 1) << row;
    run("selectAll");
    EXPECT_EQ(tree->selectionModel()->selection().size(), 1);
    EXPECT_EQ(tree->selectionModel()->selectedRows().size(), 300);
}

}  // namespace
}  // namespace b2scene::test
