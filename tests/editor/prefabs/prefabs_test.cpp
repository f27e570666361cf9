#include <QDropEvent>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QToolButton>

#include "model/scene/shape_points.h"
#include "tests/editor/prefabs/platformer_test.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class UsingPrefabs : public PlatformerTest {
protected:
    QListView& palette() const {
        bench().showDock("prefabs");
        auto& view = *find<QListView>("palette");
        EXPECT_TRUE(becomes([&view] { return rowOf(view, "crate").isValid(); }));
        return view;
    }

    void useMark(const QString& field, int entry) const {
        find<QToolButton>(field + ".override")->menu()->actions().at(entry)->trigger();
    }
};

TEST_F(UsingPrefabs, AnInstanceIsPickedAndMovedWholeAndADoubleClickGoesInside) {
    drag({-13, 0.8}, {-13, 3.8});
    EXPECT_THAT(selectedInstances(), ElementsAre("hero"));
    EXPECT_NEAR(instance("hero").position.y, 3.8, 0.3);
    EXPECT_TRUE(instance("hero").overrides.empty());
    doubleClick(body("hero/body").position);
    EXPECT_EQ(document().selection(), Selection{bodyNamed(scene(), "hero/body")});
    keys("Shift+I");
    EXPECT_THAT(selectedInstances(), ElementsAre("hero"));
}

TEST_F(UsingPrefabs, AFieldInsideIsMarkedAsAnOverrideToRevertOrApply) {
    select({"crate1/crate"});
    EXPECT_FALSE(isShown("fixture.density.override"));
    enter("fixture.density", "4");
    enter("fixture.friction", "0.9");
    EXPECT_THAT(yaml(), HasSubstr("{fixture: crate/0, density: 4, friction: 0.9}"));
    EXPECT_EQ(body("crate2/crate").fixtures[0].density, 0.5);
    useMark("fixture.friction", 0);
    useMark("fixture.density", 1);
    EXPECT_TRUE(instance("crate1").overrides.empty());
    EXPECT_FALSE(isShown("fixture.density.override"));
    keys("Ctrl+S");
    const Scene other = sceneAt(folder / "level2.yaml");
    EXPECT_EQ(other[bodyNamed(other, "crate1/crate")].fixtures[0].density, 4);
    EXPECT_EQ(other[bodyNamed(other, "crate1/crate")].fixtures[0].friction, 0.4);
}

TEST_F(UsingPrefabs, AnOverrideIsRevertedThoughThePressOnItFirstCommitsAnother) {
    document().select({instanceId("coin4")});
    clickOn(field("contents.tags"));
    type("shiny");
    auto* mark = find("overrides")->findChild<QToolButton*>("override");
    const auto revert = [mark] {
        mark->menu()->close();
        mark->menu()->actions().front()->trigger();
    };
    QObject::connect(mark->menu(), &QMenu::aboutToShow, mark, revert, Qt::QueuedConnection);
    clickOn(mark);
    EXPECT_EQ(body("coin4/coin").metadata.tags, Names{"shiny"});
    EXPECT_EQ(body("coin4/coin").metadata.properties.at(0).value, PropertyValue(std::int64_t{1}));
}

TEST_F(UsingPrefabs, ThePaletteStampsAlongTheGridOnTheCurrentLayer) {
    choose("currentLayer", "Actors");
    clickRow(palette(), "crate");
    click({-8, 9});
    drag({2, 9}, {6.1, 9.1});
    EXPECT_THAT(selectedInstances(), ElementsAre("crate5", "crate6", "crate7", "crate8", "crate9"));
    EXPECT_EQ(instance("crate9").position, (Vec2{6, 9}));
    EXPECT_EQ(instance("crate9").layer, "Actors");
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(UsingPrefabs, OneIsDraggedFromThePalette) {
    const std::unique_ptr<QMimeData> data(palette().model()->mimeData({rowOf(palette(), "coin")}));
    drop(*data, {-6, 9});
    EXPECT_EQ(instance("coin").position, (Vec2{-6, 9}));
}

TEST_F(UsingPrefabs, AnEditInThePrefabsTabShowsInTheLevelUnsavedAndADeletionAsksFirst) {
    const editor::Document& level = document();
    click(instance("coin1").position);
    keys("Ctrl+Shift+O");
    select({"coin"});
    enter("fixture.circle.radius", "*2");
    EXPECT_EQ(std::get<Circle>(level.scene()[bodyNamed(level.scene(), "coin4/coin")].fixtures[0].shape).radius, 0.9);
    onMessage(QMessageBox::Cancel);
    keys("Delete");
    EXPECT_EQ(scene().bodies().size(), 1U);
    keys("Ctrl+Z");
}

TEST_F(UsingPrefabs, MakePrefabReplacesTheCopiesOfBothLevelsAndUnpackTakesOneBack) {
    select({"ledge1"});
    onDialog([](QWidget& /*dialog*/) { keys("Return"); });
    keys("Ctrl+G");
    EXPECT_THAT(selectedInstances(), ElementsAre("ledge1"));
    keys("Ctrl+Shift+G");
    keys("Ctrl+S");
    EXPECT_EQ(body("ledge1").position, (Vec2{-9, 1.85}));
    EXPECT_EQ(body("ledge1").layer, "Ground");
    EXPECT_EQ(instance("ledge2").scene, "ledge.yaml");
    EXPECT_EQ(sceneAt(folder / "level2.yaml").instancesByFile().all("ledge.yaml").size(), 4U);
}

TEST_F(UsingPrefabs, APrefabThatGoesFromTheDiskLeavesPlaceholdersUntilItIsBack) {
    const std::string before = yaml();
    std::filesystem::rename(folder / "crate.yaml", folder / "away");
    ASSERT_TRUE(becomes([this] { return scene().isPlaceholder(instanceId("crate1")); }));
    click(instance("crate1").position);
    EXPECT_THAT(selectedInstances(), ElementsAre("crate1"));
    EXPECT_FALSE(document().compiled().errors().empty());
    EXPECT_EQ(yaml(), before);
    std::filesystem::rename(folder / "away", folder / "crate.yaml");
    EXPECT_TRUE(becomes([this] { return document().compiled().errors().empty(); }));
}

TEST_F(UsingPrefabs, AFieldThatBodiesAndInstancesShareChangesBoth) {
    document().select({bodyNamed(scene(), "ledge1"), instanceId("crate1")});
    enter("body.angle", "+=10");
    EXPECT_EQ(body("ledge1").angle, 10);
    EXPECT_EQ(instance("crate1").angle, 10);
    EXPECT_TRUE(isShown("instance.scale"));
    EXPECT_FALSE(isShown("instance.angle"));
    select({"ledge1"});
    EXPECT_TRUE(isShown("body.angle"));
}

TEST_F(UsingPrefabs, NoLayerIsPaintedBeforeAllHaveHeardOfAnotherTab) {
    int painted = 0;
    int paintedTooEarly = 0;
    const auto layer = std::make_shared<std::function<void()>>([&] { ++painted; });
    bench().viewport().addLayer(
        [count = std::weak_ptr(layer)](render::Canvas& /*canvas*/, const render::SceneView& /*view*/) {
            if (const auto alive = count.lock()) (*alive)();
        });
    const QObject listener;
    QObject::connect(&bench().workspace(), &editor::Workspace::currentChanged, &listener, [&] {
        painted = 0;
        bench().viewport().grabFramebuffer();
        paintedTooEarly += painted;
    });
    select({"crate1/crate"});
    ASSERT_TRUE(window->files().open(folder / "coin.yaml"));
    EXPECT_EQ(paintedTooEarly, 0);
    EXPECT_TRUE(becomes([&painted] { return painted > 0; }));
}

TEST_F(UsingPrefabs, TwoInstancesAreExplained) {
    document().select({instanceId("coin1"), instanceId("crate1")});
    keys("Ctrl+8");
    EXPECT_THAT(find("reasons")->accessibleDescription().toStdString(),
                HasSubstr("coin1/coin and crate1/crate cannot touch"));
}

}  // namespace
}  // namespace b2scene::test
