#include "model/scene/scene_edit.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

class Inspecting : public EditorTest {
protected:
    void SetUp() override {
        EditorTest::SetUp();
        open(R"(
collision:
  categories: [{name: Default}, {name: "<b>R&D"}, {name: Wall}]
  pairs: [[Default, Default], [Default, Wall]]
bodies:
  - {name: a, type: dynamic, position: [1.23456789, 2], fixtures: [{box: {size: [2, 1]}, friction: 0.125, category: Default}]}
  - {name: b, type: dynamic, position: [5, 2], fixtures: [{circle: {radius: 1}, friction: 0.7, category: Default}]}
joints: [{name: rod, type: distance, body_a: a, body_b: b}]
)");
    }

    const Fixture& fixture(const std::string& name) const { return body(name).fixtures.at(0); }
};

TEST_F(Inspecting, WithNothingSelectedItEditsTheWorld) {
    enter("scene.world.gravity", "-1.62", 1);
    EXPECT_EQ(scene().settings.world.gravity, (Vec2{0, -1.62}));
}

TEST_F(Inspecting, ALongDescriptionShowsWhole) {
    open("description: " + join(Names(40, "word"), " "), "long.yaml");
    const auto* text = find("scene.description")->findChild<QPlainTextEdit*>();
    EXPECT_TRUE(becomes([text] { return text->verticalScrollBar()->maximum() == 0; }));
    EXPECT_GT(text->document()->lineCount(), 3);
}

TEST_F(Inspecting, ADescriptionTakesAPasteAlsoOfNothing) {
    open("name: level", "bare.yaml");
    clickOn(find("scene.description")->findChild<QPlainTextEdit*>());
    QGuiApplication::clipboard()->clear();
    keys("Ctrl+V");
    QGuiApplication::clipboard()->setText("pasted");
    keys("Ctrl+V");
    EXPECT_EQ(scene().settings.description, "pasted");
}

TEST_F(Inspecting, ABoxStaysUnderTheMouseWhenItsTickHidesRowsAboveIt) {
    select({"a"});
    QWidget* box = find("fixture.sensor")->findChild<QCheckBox*>();
    auto* inspector = find<QScrollArea>("inspector");
    QCoreApplication::processEvents(QEventLoop::AllEvents, 1000);
    inspector->verticalScrollBar()->setValue(box->mapTo(inspector->widget(), QPoint()).y() - 60);
    ASSERT_GT(inspector->verticalScrollBar()->value(), 0);
    const QPoint place = box->mapToGlobal(QPoint());
    for (const bool isSensor : {true, false}) {
        clickOn(box, QPoint(8, box->height() / 2));
        QCoreApplication::processEvents(QEventLoop::AllEvents, 1000);
        EXPECT_EQ(fixture("a").sensor, isSensor);
        EXPECT_NE(isShown("fixture.friction"), isSensor);
        EXPECT_EQ(box->mapToGlobal(QPoint()), place);
    }
}

TEST_F(Inspecting, LookingAtFieldsChangesNothing) {
    select({"a"});
    clickOn(field("body.position"));
    EXPECT_EQ(field("body.position")->text(), "1.23456789");
    keys("Return");
    for (int i = 0; i < 30; ++i) keys("Tab");
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Inspecting, SteppingKeepsTheOtherDigitsAndIsOneUndoStep) {
    select({"a"});
    clickOn(field("body.position"));
    for (int i = 0; i < 3; ++i) keys("Up");
    EXPECT_EQ(body("a").position.x, 1.53456789);
    EXPECT_EQ(undoSteps(), 1);
    keys("Ctrl+Z");
    EXPECT_EQ(body("a").position.x, 1.23456789);
}

TEST_F(Inspecting, ValuesThatDifferAreMixedAndOneUndoGivesEachItsOwnBack) {
    select({"a", "b"});
    EXPECT_EQ(field("fixture.friction")->placeholderText(), "mixed");
    EXPECT_EQ(field("body.position", 0)->text(), "");
    EXPECT_EQ(field("body.position", 1)->text(), "2");
    enter("fixture.friction", "0.5");
    EXPECT_EQ(fixture("a").friction, 0.5);
    EXPECT_EQ(fixture("b").friction, 0.5);
    keys("Ctrl+Z");
    EXPECT_EQ(fixture("a").friction, 0.125);
    EXPECT_EQ(fixture("b").friction, 0.7);

    enter("body.position", "7", 1);
    EXPECT_EQ(body("a").position, (Vec2{1.23456789, 7}));
    EXPECT_EQ(body("b").position, (Vec2{5, 7}));
}

TEST_F(Inspecting, TypingTriggersNoShortcutIsOneStepAndKeepsTheJoints) {
    select({"a"});
    enter("body.name", "rich x");
    EXPECT_EQ(joint("rod").bodyA, "rich x");
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_TRUE(window->findChild<QAction*>("selectTool")->isChecked());
}

TEST_F(Inspecting, AHalfTypedValueGoesToItsOwnItemAndIntoASave) {
    select({"a"});
    clickOn(field("fixture.friction"));
    type("0.9");
    click({5, 2.5});
    EXPECT_EQ(fixture("a").friction, 0.9);
    EXPECT_EQ(fixture("b").friction, 0.7);
    clickOn(field("fixture.friction"));
    type("0.35");
    keys("Ctrl+S");
    EXPECT_THAT(folder.read("scene.yaml"), testing::HasSubstr("friction: 0.35"));
}

TEST_F(Inspecting, BadInputIsRefusedWithItsCause) {
    select({"a"});
    for (const auto& [name, text, cause] :
         {std::tuple("fixture.friction", "-1", "at least 0"), std::tuple("fixture.friction", "lots", "not a number"),
          std::tuple("body.name", "b", "'b'")}) {
        const QString before = field(name)->text();
        enter(name, text);
        EXPECT_TRUE(notice().contains(cause)) << notice().toStdString();
        EXPECT_EQ(field(name)->text(), before);
    }
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Inspecting, ADecimalCommaLocaleTakesBothMarksAndSavesAPoint) {
    QLocale::setDefault(QLocale(QLocale::German));
    select({"a"});
    enter("fixture.friction", "0,5");
    enter("fixture.restitution", "0.25");
    EXPECT_EQ(field("fixture.restitution")->text(), "0,25");
    EXPECT_THAT(yaml(), testing::HasSubstr("friction: 0.5\n        restitution: 0.25\n"));
}

TEST_F(Inspecting, AnAutoValueIsShownSetAndCleared) {
    select({"a"});
    EXPECT_EQ(field("fixture.density")->placeholderText(), "auto (1)");
    EXPECT_EQ(find<QLabel>("massReading")->text(), "2 kg");
    enter("fixture.density", "3");
    EXPECT_EQ(find<QLabel>("massReading")->text(), "6 kg");
    enter("fixture.density", "");
    EXPECT_EQ(fixture("a").density, std::nullopt);
}

TEST_F(Inspecting, TheMassOverrideStartsFromTheComputedValues) {
    select({"a"});
    clickOn(find("overrideMass"), QPoint(7, 8));
    EXPECT_EQ(body("a").massData, (MassData{2, {}, 0.83333}));
    enter("body.mass_data.mass", "40");
    EXPECT_EQ(Played(scene()).body("a").GetMass(), 40);
}

TEST_F(Inspecting, CategoriesAndMasksAreChosenByName) {
    select({"a", "b"});
    choose("fixture.mask", "Wall");
    EXPECT_EQ(fixture("b").mask, CategorySet(Names{"Default"})) << "it starts from the matrix's row, and unticks Wall";
    choose("fixture.category", "<b>R&&D");
    EXPECT_EQ(fixture("b").category, CategorySet(Names{"<b>R&D"}));
}

TEST_F(Inspecting, SeveralItemsKeepTheirOwnTagsAndShareAMixedProperty) {
    open(
        "bodies: [{name: a, tags: [red, big], properties: {hp: 3}}, {name: b, tags: [blue, big], properties: {hp: 5}}]",
        "two.yaml");
    select({"a", "b"});
    EXPECT_EQ(field("body.tags")->text(), "big");
    enter("body.tags", "enemy");
    EXPECT_EQ(body("a").metadata.tags, (Names{"enemy", "red"}));
    EXPECT_EQ(body("b").metadata.tags, (Names{"enemy", "blue"}));
    EXPECT_EQ(field("propertyValue")->placeholderText(), "mixed");
    enter("propertyValue", "9");
    EXPECT_THAT(yaml(), testing::ContainsRegex("hp: 9.*hp: 9"));
}

TEST_F(Inspecting, AJointGivenAnotherBodyKeepsItsAnchorInPlace) {
    open(
        "bodies: [name: a, {name: b, position: [1, 0]}, {name: c, position: [9, 2]}]\njoints: [{name: pin, type: weld, "
        "body_a: a, body_b: b}]",
        "two.yaml");
    document().select({jointNamed(scene(), "pin")});
    field("joint.body_b")->setText("c");
    field("joint.body_b")->setModified(true);
    Q_EMIT field("joint.body_b")->editingFinished();
    EXPECT_EQ(anchorsOf(joint("pin"))->b, (Vec2{-8, -2}));
}

TEST_F(Inspecting, TagsAndTypedPropertiesAreEdited) {
    select({"a"});
    enter("body.tags", "enemy, big boss");
    choose("addProperty", "Integer");
    type("lives");
    keys("Return");
    enter("propertyValue", "3");
    EXPECT_THAT(yaml(), testing::HasSubstr("tags: [enemy, big boss]\n    properties:\n      lives: 3\n"));
    enter("propertyValue", "2.5");
    EXPECT_TRUE(notice().contains("whole"));
    EXPECT_EQ(body("a").metadata.properties.at(0).value, PropertyValue(std::int64_t{3}));
}

TEST_F(Inspecting, TenThousandPropertiesGetAPageOfRowsAndEachIsInReach) {
    SceneEdit edit(scene());
    for (std::int64_t index = 0; index < 10'000; ++index)
        edit.settings().properties.push_back({concat("p", index), index});
    document().apply("Add", edit.finish());
    EXPECT_EQ(window->findChildren<QWidget*>("propertyValue").size(), 25);
    clickOn(find("nextProperties"));
    EXPECT_EQ(field("propertyValue")->text(), "25");
    find<QLineEdit>("propertySearch")->setText("P9998");
    enter("propertyValue", "-1");
    EXPECT_EQ(scene().settings.properties.at(9998).value, PropertyValue(std::int64_t{-1}));
    choose("addProperty", "Text");
    type("last");
    keys("Return");
    EXPECT_EQ(scene().settings.properties.at(10'000).name, "last");
}

TEST_F(Inspecting, APropertyIsRemovedThoughThePressOnItsCrossFirstShiftsThePage) {
    SceneEdit edit(scene());
    for (std::int64_t index = 0; index < 30; ++index) edit.settings().properties.push_back({concat("p", index), index});
    document().apply("Add", edit.finish());
    find<QLineEdit>("propertySearch")->setText("P2");
    QCoreApplication::processEvents();
    const auto rowNamed = [this](const QString& name) {
        for (const QLineEdit* one : find("scene.properties")->findChildren<QLineEdit*>()) {
            if (one->isVisible() && one->text() == name) return one->parentWidget();
        }
        throw std::runtime_error("no row of " + name.toStdString());
    };
    clickOn(rowNamed("p2")->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly));
    type("other");
    auto* cross = rowNamed("p20")->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly);
    cross->setFocus(Qt::MouseFocusReason);
    cross->click();
    EXPECT_THAT(yaml(), testing::HasSubstr("other: 2\n"));
    EXPECT_THAT(yaml(), testing::HasSubstr("p21: 21\n"));
    EXPECT_THAT(yaml(), testing::Not(testing::HasSubstr("p20:")));
}

TEST_F(Inspecting, NoOtherPropertyIsRemovedIfThePressOnACrossFirstEmptiesThePage) {
    SceneEdit edit(scene());
    for (std::int64_t index = 0; index < 26; ++index) edit.settings().properties.push_back({concat("p", index), index});
    document().apply("Add", edit.finish());
    find<QLineEdit>("propertySearch")->setText("p");
    clickOn(find("nextProperties"));
    const QWidget* row = find("propertyValue")->parentWidget();
    clickOn(row->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly));
    type("other");
    auto* cross = row->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly);
    cross->setFocus(Qt::MouseFocusReason);
    cross->click();
    EXPECT_THAT(yaml(), testing::HasSubstr("p0: 0\n"));
    EXPECT_THAT(yaml(), testing::HasSubstr("other: 25\n"));
}

TEST_F(Inspecting, EnterAcceptsAColour) {
    open("images: [file: a.png]", "tinted.yaml");
    document().select({ImageRef{}});
    onDialog([](QWidget& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::red);
        keys("Return");
    });
    clickOn(find("image.tint"));
    EXPECT_EQ(scene().settings.images.at(0).tint, Color::fromRgb(0xFF0000));
}

}  // namespace
}  // namespace b2scene::test
