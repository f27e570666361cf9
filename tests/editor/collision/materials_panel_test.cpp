#include <QTableWidget>

#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {
namespace {

class MaterialsPage : public MatrixDock {
protected:
    void SetUp() override {
        MatrixDock::SetUp();
        open(
            "bodies: [{name: rink, fixtures: [{box: {size: [4, 1]}, friction: 0.05}]},\n"
            "         {name: mud, position: [6, 0], fixtures: [{box: {size: [4, 1]}, friction: 0.9}]}]");
        select({"rink"});
        run("makeMaterial");
        answer([] { type("Ice"); });
    }

    void typeFriction(const QString& text) const {
        auto* table = find<QTableWidget>("materialTable");
        table->setFocus();
        table->setCurrentCell(0, 2);
        type(text);
        keys("Return");
        QApplication::processEvents();
    }

    double frictionOf(const std::string& name) const { return matrix().substanceOf(body(name).fixtures[0]).friction; }
};

TEST_F(MaterialsPage, AValueThatIsTypedThereReachesTheFixturesAndABadOneIsRefused) {
    EXPECT_EQ(body("rink").fixtures[0].material, "Ice");
    typeFriction("0.01");
    EXPECT_EQ(frictionOf("rink"), 0.01);
    typeFriction("-1");
    EXPECT_TRUE(notice().contains("at least 0"));
    EXPECT_EQ(find<QTableWidget>("materialTable")->item(0, 2)->text(), "0.01");
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(MaterialsPage, TheInspectorChoosesOneAndMarksAndResetsAnOverride) {
    select({"mud"});
    choose("fixture.material", "Ice");
    EXPECT_EQ(field("fixture.friction")->placeholderText(), "inherited (0.05)");
    EXPECT_FALSE(isShown("fixture.friction.reset"));
    enter("fixture.friction", "0.2");
    EXPECT_EQ(frictionOf("mud"), 0.2);
    clickOn(find("fixture.friction.reset"));
    EXPECT_EQ(frictionOf("mud"), 0.05);
}

}  // namespace
}  // namespace b2scene::test
