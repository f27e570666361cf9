#include "app/editor/play/player.h"
#include "tests/editor/help/window_tour.h"

namespace b2scene::test {
namespace {

std::string pathToWidget(const QWidget& widget) {
    const std::string own = concat(widget.metaObject()->className(), "#", widget.objectName().toStdString());
    return widget.isWindow() ? own : concat(pathToWidget(*widget.parentWidget()), " > ", own);
}

/// What is in view and takes input. A header, its corner or a scroll bar is part of its view.
QWidgetList shownControls(const QWidget& top) {
    QWidgetList controls = top.findChildren<QWidget*>();
    controls.removeIf([&top](const QWidget* widget) {
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") ||
                               widget->inherits("QAbstractSlider") || widget->inherits("QTabBar");
        const bool isBehindATab = widget->window() == &top && widget->mapTo(&top, QPoint()).x() < 0;
        return !isControl || !widget->isVisible() || widget->window() != &top || isBehindATab || widget->focusProxy() ||
               widget->inherits("QHeaderView") || widget->inherits("QTableCornerButton") ||
               widget->inherits("QScrollBar") || widget->inherits("QLabel");
    });
    return controls;
}

/// A small button inside a field, a tab or a dock's title, whose job typing or a command does too.
bool isMouseShortcut(const QWidget& control) {
    const QWidget* parent = control.parentWidget();
    return control.inherits("QAbstractButton") &&
           (parent->inherits("QLineEdit") || parent->inherits("QTabBar") || parent->inherits("QDockWidget"));
}

QSet<QWidget*> stopsOfTab(QWidget& top, Qt::Key key) {
    QSet<QWidget*> stops;
    const auto press = [&] {
        constexpr int kMostLinks = 100;  // in a page of the manual, Tab goes through those first
        const QWidget* from = top.focusWidget();
        for (int count = 0; count < kMostLinks && top.focusWidget() == from; ++count)
            QTest::keyClick(from ? top.focusWidget() : &top, key);
        return top.focusWidget();
    };
    QWidget* first = press();
    for (QWidget* stop = press(); !stops.contains(stop); stop = press()) stops << stop;
    EXPECT_TRUE(stops.contains(first)) << "the focus is trapped in " << pathToWidget(*top.focusWidget());
    return stops;
}

class KeyboardReach : public WindowTour {
protected:
    static void expectDescribed(QWidget& control) {
        EXPECT_FALSE(QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name).isEmpty())
            << "no accessible name: " << pathToWidget(control);
        if (control.objectName() == "viewport") return;  // a tooltip would cover the scene; the status line explains it
        const auto* tabs = qobject_cast<QTabBar*>(&control);
        EXPECT_FALSE((tabs ? tabs->tabToolTip(0) : control.toolTip()).isEmpty())
            << "no tooltip: " << pathToWidget(control);
    }

    void expectTabReaches(QWidget& top, const QWidgetList& controls) const {
        // During play the viewport takes Tab for itself, as the testbed does.
        const QSet<QWidget*> stops = stopsOfTab(top, viewport().isTakenOver() ? Qt::Key_Backtab : Qt::Key_Tab);
        for (QWidget* stop : stops)
            EXPECT_TRUE(controls.contains(stop)) << "Tab stops out of sight: " << pathToWidget(*stop);
        for (QWidget* control : controls) {
            // A group of buttons is one stop, within which the arrows move.
            auto* button = qobject_cast<QAbstractButton*>(control);
            const bool groupIsReached = button && button->group() &&
                                        std::ranges::any_of(button->group()->buttons(),
                                                            [&](QWidget* member) { return stops.contains(member); });
            EXPECT_TRUE(stops.contains(control) || groupIsReached || !control->isEnabled() || isMouseShortcut(*control))
                << "Tab does not reach: " << pathToWidget(*control);
        }
    }

    static void expectOwnMnemonics(const QWidget& menu) {
        std::map<QKeySequence, QString> taken;
        for (const QAction* action : menu.actions()) {
            if (action->menu()) expectOwnMnemonics(*action->menu());
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            const auto [holder, isNew] = taken.emplace(key, action->text());
            EXPECT_TRUE(key.isEmpty() || isNew)
                << action->text().toStdString() << " and " << holder->second.toStdString();
        }
    }

    QString hintIn(const QString& name) const {
        QApplication::processEvents();
        const auto* hint = window->findChild<QWidget*>(name)->findChild<QLabel*>("emptyHint");
        return hint && hint->isVisible() ? hint->text() : QString();
    }

    void expectHint(const QString& name, const char* words) const {
        EXPECT_THAT(hintIn(name).toStdString(), testing::HasSubstr(words));
    }

    void openBallOnGround() {
        open(R"(collision: {categories: [{name: Ball}, {name: Ground}], pairs: [[Ball, Ground]]}
bodies:
  - {name: ground, fixtures: [{box: {size: [9, 1]}, category: Ground}]}
  - {name: ball, type: dynamic, position: [0, 1.1], fixtures: [{circle: {radius: 0.5}, category: Ball}]}
  - {name: post, position: [9, 0], fixtures: [{box: {size: [1, 1]}, category: Ground}]}
)");
    }
};

TEST_F(KeyboardReach, EveryControlHasANameAndATooltipAndTabReachesIt) {
    QSet<QString> described;
    tour([&](QWidget& top) {
        const QWidgetList controls = shownControls(top);
        for (QWidget* control : controls) {
            expectDescribed(*control);
            described << control->accessibleName();
        }
        expectTabReaches(top, controls);
    });
    for (const char* name :
         {"Position x (m)", "End 2 y (m)", "Property value", "Tolerance", "Contact events", "Dismiss"})
        EXPECT_TRUE(described.contains(name)) << name;
}

TEST_F(KeyboardReach, EveryCommandHasATooltipWithItsKeyAndNoKeyOrMnemonicServesTwo) {
    std::map<QKeySequence, QString> taken;
    for (const QAction* menu : window->menuBar()->actions()) taken[QKeySequence::mnemonic(menu->text())] = menu->text();
    for (const QAction* action : window->actions()) {
        SCOPED_TRACE(action->objectName().toStdString());
        EXPECT_NE(action->toolTip(), action->iconText());
        EXPECT_TRUE(action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)));
        for (const QKeySequence& key : action->shortcuts())
            EXPECT_TRUE(taken.emplace(key, action->text()).second) << taken[key].toStdString();
    }
    expectOwnMnemonics(*window->menuBar());
    expectOwnMnemonics(bench().contextMenu());
}

TEST_F(KeyboardReach, AKeyLeadsToEachPanelAlsoAClosedOneAndBackToTheScene) {
    openBallOnGround();
    int digit = 0;
    for (const char* name : {"outline", "scenes", "properties", "matrix", "timeline", "contacts", "problems",
                             "explanation", "prefabs", "tests"}) {
        auto* dock = window->findChild<QDockWidget*>(name);
        dock->close();
        keys(++digit < 10 ? QString("Ctrl+%1").arg(digit) : QString("Ctrl+F9"));
        EXPECT_TRUE(dock->isVisible() && dock->isAncestorOf(QApplication::focusWidget())) << name;
        keys(digit % 2 == 0 ? "Ctrl+0" : "Esc");
        EXPECT_TRUE(viewport().hasFocus()) << name;
    }
    EXPECT_EQ(window->findChildren<QDockWidget*>().size(), digit);
}

TEST_F(KeyboardReach, TheKeysAloneReorderTheOutlineAndOpenARowsMenu) {
    openBallOnGround();
    const auto placeOfBall = [this] {
        const auto ids = scene().bodies().ids();
        return std::ranges::find(ids, bodyNamed(scene(), "ball")) - ids.begin();
    };
    select({"ball"});
    for (const auto& [key, expected] : {std::pair("Up", 0), {"Up", 0}, {"Down", 1}, {"Down", 2}, {"Down", 2}}) {
        keys(QString("Alt+Shift+") + key);
        EXPECT_EQ(placeOfBall(), expected);
    }
    for (const char* key : {"Ctrl+4", "Down", "Shift+F10"}) keys(key);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu);
    EXPECT_EQ(menu->actions().first()->text(), "Make the Selection Ground");
    menu->close();
}

TEST_F(KeyboardReach, TheArrowsChooseWhichLiveValueIsPlotted) {
    openBallOnGround();
    ASSERT_TRUE(window->player().start());
    select({"ball"});
    const auto* choices = find("liveValues")->findChild<QButtonGroup*>();
    QApplication::processEvents();
    choices->checkedButton()->setFocus(Qt::TabFocusReason);
    keys("Down");
    EXPECT_EQ(choices->checkedButton()->text(), "Velocity x");
}

TEST_F(KeyboardReach, AScreenReaderHearsACellsPairAndVerdict) {
    openBallOnGround();
    QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(&grid())->tableInterface();
    EXPECT_EQ(table->cellAt(1, 0)->text(QAccessible::Name), "Ground collides with Ball");
    EXPECT_TRUE(table->cellAt(1, 0)->state().checked);
    EXPECT_EQ(table->cellAt(0, 1)->text(QAccessible::Name), "Ball collides with Ground");
    clickCell("Ground", "Ball");
    EXPECT_EQ(table->cellAt(1, 0)->text(QAccessible::Name), "Ground passes through Ball");
    EXPECT_FALSE(table->cellAt(1, 0)->state().checked);
}

TEST_F(KeyboardReach, WhatIsEmptySaysWhatToDoUntilItHasContent) {
    open("");
    bench().showDock("contacts");
    expectHint("viewport", "Press R and drag");
    expectHint("outline", "Pick a shape");
    expectHint("properties", "Select a body");
    expectHint("matrixGrid", "Add one");
    expectHint("contacts", "Press Play");
    expectHint("problems", "No problems");
    keys("R");
    drag({0, 0}, {2, 1});
    addCategory("Crate");
    for (const char* name : {"viewport", "outline", "properties", "matrixGrid", "scenes"})
        EXPECT_EQ(hintIn(name), "") << name;
    ASSERT_TRUE(window->player().start());
    window->player().simulate(1);
    expectHint("contacts", "Nothing has touched");
}

TEST_F(KeyboardReach, ASearchWithoutAHitSaysSo) {
    openBallOnGround();
    bench().showDock("contacts");
    ASSERT_TRUE(window->player().start());
    window->player().simulate(20);
    for (const auto& [dock, search] :
         {std::pair("outline", "outlineSearch"), {"matrixGrid", "matrixSearch"}, {"contacts", "contactFilter"}}) {
        find<QLineEdit>(search)->setText("zebra");
        expectHint(dock, "matches");
        find<QLineEdit>(search)->setText("ball");
        EXPECT_EQ(hintIn(dock), "") << dock;
    }
}

}  // namespace
}  // namespace b2scene::test
