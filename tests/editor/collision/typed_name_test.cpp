#include "tests/editor/collision/matrix_test.h"

namespace b2scene::test {
namespace {

class TypedName : public MatrixDock {
protected:
    void SetUp() override {
        MatrixDock::SetUp();
        open(R"(collision:
  categories: [{name: enemy bullet}, {name: Hero}]
  presets: [{name: Ghost, category: Hero}]
  groups: [{name: enemy bullet, index: -1}, {name: Team, index: 1}])");
    }

    QMenu& collisionMenu() const { return *window->findChild<QMenu*>("collisionMenu"); }
    QMenu& groupsMenu() const { return *entryOf(collisionMenu(), "&Groups")->menu(); }

    /// In the dialog that is open, with no press of its button.
    void expectRefusalWhileTyping() const {
        QWidget* dialog = QApplication::activeModalWidget();
        ASSERT_TRUE(dialog);
        activateAtOnce(*dialog);
        const auto* refusal = dialog->findChild<QLabel*>("notice");
        QPushButton* button = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        type("EnemyBullet");
        EXPECT_TRUE(refusal->isVisible() && !button->isEnabled());
        EXPECT_THAT(refusal->text().toStdString(), testing::HasSubstr("'enemy bullet'"));
        type("s");
        EXPECT_TRUE(!refusal->isVisible() && button->isEnabled());
        answer([] {});
        EXPECT_THAT(yaml(), testing::HasSubstr("EnemyBullets"));
    }
};

TEST_F(TypedName, OfANewCategoryIsRefusedIfCodeWouldSpellItLikeAnother) {
    clickOn(find("addCategoryButton"));
    expectRefusalWhileTyping();
}

TEST_F(TypedName, OfARenamedCategory) {
    chooseForRow("Hero", "Rename…");
    expectRefusalWhileTyping();
}

TEST_F(TypedName, OfAPreset) {
    mouse(QTest::MouseDClick, partPoint("Ghost", Part::Name));
    expectRefusalWhileTyping();
}

TEST_F(TypedName, OfANewGroup) {
    entryOf(groupsMenu(), "Add Group…")->trigger();
    expectRefusalWhileTyping();
}

TEST_F(TypedName, OfARenamedGroup) {
    entryOf(*entryOf(groupsMenu(), "Team")->menu(), "Rename…")->trigger();
    expectRefusalWhileTyping();
}

}  // namespace
}  // namespace b2scene::test
