#include "tests/monkey/monkey.h"

#include <QTest>
#include <QtWidgets>
#include <cstdio>

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "tests/editor/editor_test.h"

namespace b2scene::test {
namespace {

const QStringList kKeys{"Esc",    "Return", "Delete",   "Backspace", "Tab",    "Space", "Left",   "Right",  "Up",
                        "Down",   "Home",   "End",      "F2",        "S",      "S",     "R",      "C",      "P",
                        "L",      "J",      "O",        "F",         "[",      "]",     "Ctrl+A", "Ctrl+C", "Ctrl+V",
                        "Ctrl+X", "Ctrl+D", "Shift+Up", "I",         "Ctrl+G", "Ctrl+L"};

/// None leads out of the folder if it is taken for a path.
const QStringList kTexts{"0",     "1",   "-1",   "0.5",       "0,5",  "3",       "45",   "-170", "0.001",
                         "1e-30", "1e5", "1e38", "1e99",      "nan",  "auto",    "hero", "Hero", "no",
                         "",      " ",   "a b",  "<b>&x</b>", "0x16", "# x: 'y", "*1.2", "+=3",  "value>1"};

/// Timers and threads make runs of one seed differ, so only these lines say what led to a failure.
void trace(const QString& what) {
    std::fprintf(stderr, "monkey: %s\n", qPrintable(what));
}

QString describeWidget(const QWidget& widget) {
    return QString("%1 '%2'").arg(widget.metaObject()->className(), widget.objectName());
}

template <class Widget>
QList<Widget*> usableWidgets(const QWidget& window) {
    QList<Widget*> widgets = window.findChildren<Widget*>();
    widgets.removeIf([&window](const Widget* widget) {
        return widget->window() != &window || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return widgets;
}

/// Long work holds a user's input back, and then gives it to its own dialog alone. Qt does not hold back a test's.
bool takesInput() {
    const QWidget* dialog = QApplication::activeModalWidget();
    return !editor::isLongWorkRunning() ||
           (!QApplication::activePopupWidget() && dialog && dialog->objectName() == "longWork");
}

}  // namespace

Monkey::Monkey(editor::Workbench& bench, std::filesystem::path folder, unsigned seed)
    : bench_(bench), folder_(std::move(folder)), random_(seed) {
    serveOverlay();
}

void Monkey::act() {
    const QScopedValueRollback busy(busyLoopLevel_, QThread::currentThread()->loopLevel());
    QWidget& window = bench_.window();
    if (QWidget* popup = QApplication::activePopupWidget()) return usePopup(*popup);
    if (QWidget* dialog = QApplication::activeModalWidget()) return useDialog(*dialog);
    window.show();  // Quit may have been picked in the search for commands
    // Without a window manager, nobody else moves the focus.
    activateAtOnce(window);

    const int choice = below(100);
    if (choice < 35) {
        useViewport();
    } else if (choice < 50) {
        clickIn(window);
    } else if (choice < 58) {
        typeIn(window);
    } else if (choice < 73) {
        pressKeyIn(window);
    } else if (choice < 88) {
        runCommand();
    } else {
        const QString keys = anyOf(
            QStringList{"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "F5", "F6", "Shift+F5", "Shift+F5", "Shift+F5"});
        trace(keys);
        QTest::keySequence(window.windowHandle(), QKeySequence(keys));
    }
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::finish() {
    letGo();
    while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    while (QWidget* dialog = QApplication::activeModalWidget()) dialog->close();
}

QPoint Monkey::anyPointIn(const QWidget& widget) {
    const QRect shown = widget.visibleRegion().boundingRect().united({0, 0, 1, 1});
    const int x = below(shown.width());
    return widget.mapTo(widget.window(), shown.topLeft() + QPoint(x, below(shown.height())));
}

/// Often on a body, where there is more to break.
QPoint Monkey::anyPointOfScene() {
    const editor::Viewport& viewport = bench_.viewport();
    const Scene& scene = bench_.document().scene();
    if (!scene.bodies().empty() && below(2) == 0) {
        const QPointF at = viewport.camera().toScreen(scene[anyOf(scene.bodies().ids())].position);
        if (QRectF(viewport.rect()).contains(at)) return viewport.mapTo(viewport.window(), at.toPoint());
    }
    return anyPointIn(viewport);
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    return below(3) > 0 ? Qt::NoModifier : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

void Monkey::useViewport() {
    QWindow* window = bench_.window().windowHandle();
    const QPoint at = anyPointOfScene();
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const int choice = below(10);
    trace(QString("viewport %1 at %2, %3").arg(choice).arg(at.x()).arg(at.y()));
    QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, at);
    if (held_ != Qt::NoButton) {
        QTest::mouseRelease(window, std::exchange(held_, Qt::NoButton), modifiers, at);
    } else if (choice < 3) {
        QTest::mouseClick(window, Qt::LeftButton, modifiers, at);
    } else if (choice == 3) {
        QTest::mouseDClick(window, Qt::LeftButton, modifiers, at);
    } else if (choice == 4) {
        QWheelEvent wheel(bench_.viewport().mapFrom(&bench_.window(), QPointF(at)), window->mapToGlobal(at), {},
                          {0, 120 * (below(5) - 2)}, Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&bench_.viewport(), &wheel);
    } else {
        // The button stays down for whatever comes next.
        held_ = choice == 5 ? anyOf(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
        QTest::mousePress(window, held_, modifiers, at);
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, anyPointOfScene());
        if (below(3) > 0) letGo();
    }
}

void Monkey::clickIn(QWidget& window) {
    letGo();
    QList<QWidget*> widgets = usableWidgets<QWidget>(window);
    // Dragging or closing the docks would soon leave nothing to click.
    widgets.removeIf([](const QWidget* widget) {
        return widget->inherits("QDockWidget") || widget->inherits("QDockWidgetTitleButton") ||
               widget->inherits("QMenuBar") || widget->inherits("QLabel");
    });
    if (widgets.empty()) return;
    const QWidget& widget = *anyOf(widgets);
    const QPoint at = anyPointIn(widget);
    const int choice = below(8);
    trace(QString("click %1 on %2").arg(choice).arg(describeWidget(widget)));
    if (choice == 0) return QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, at);
    QTest::mouseClick(window.windowHandle(), choice == 1 ? Qt::RightButton : Qt::LeftButton, anyModifiers(), at);
}

void Monkey::typeIn(QWidget& window) {
    const QList<QLineEdit*> fields = usableWidgets<QLineEdit>(window);
    if (fields.empty()) return;
    QLineEdit* field = anyOf(fields);
    const QString text = anyOf(kTexts);
    trace(QString("type '%1' in %2").arg(text, describeWidget(*field->parentWidget())));
    const QPointer<QLineEdit> alive(field);
    field->setFocus();
    if (!alive) return;
    field->selectAll();
    for (const QChar letter : text) QTest::keyClick(window.windowHandle(), letter.toLatin1());
    if (below(4) > 0) QTest::keyClick(window.windowHandle(), Qt::Key_Return);
}

void Monkey::pressKeyIn(QWidget& window) {
    const QString keys = anyOf(kKeys);
    trace(keys);
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

void Monkey::runCommand() {
    QList<QAction*> commands = bench_.window().actions();
    commands.removeIf([](const QAction* action) { return !action->isEnabled() || action->objectName() == "quit"; });
    QAction* command = anyOf(commands);
    trace(command->objectName());
    command->trigger();
}

void Monkey::letGo() {
    if (held_ == Qt::NoButton) return;
    QTest::mouseRelease(bench_.window().windowHandle(), std::exchange(held_, Qt::NoButton), {}, anyPointOfScene());
}

/// A dialog or menu that runs an event loop of its own holds up act(), so this acts from inside that loop.
void Monkey::serveOverlay() {
    QTimer::singleShot(1, &timerContext_, [this] {
        serveOverlay();
        const bool hasOverlay = QApplication::activePopupWidget() || QApplication::activeModalWidget();
        if (hasOverlay && takesInput() && QThread::currentThread()->loopLevel() > std::max(busyLoopLevel_, 0)) act();
    });
}

void Monkey::usePopup(QWidget& popup) {
    trace("in " + describeWidget(popup));
    auto* menu = qobject_cast<QMenu*>(&popup);
    if (below(4) == 0 || (menu && menu->isEmpty())) {
        popup.close();
    } else if (menu) {
        QAction* entry = anyOf(menu->actions());
        trace(entry->text());
        menu->setActiveAction(entry);
        if (entry->objectName() != "quit") QTest::keyClick(menu, Qt::Key_Return);
    } else {
        QTest::mouseClick(popup.windowHandle(), Qt::LeftButton, {}, anyPointIn(popup));
    }
}

void Monkey::useDialog(QWidget& dialog) {
    trace("in " + describeWidget(dialog));
    activateAtOnce(dialog);
    if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
        const std::filesystem::path file = folder_ / anyOf(std::array{"a.yaml", "b.yaml", "crate.yaml", "level1.yaml",
                                                                      "matrix.yaml", "moon.png", "c.h"});
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(editor::pathToQt(file));
        return below(4) > 0 ? static_cast<QDialog*>(chooser)->accept() : chooser->reject();
    }
    const QList<QPushButton*> buttons = usableWidgets<QPushButton>(dialog);
    const int choice = below(8);
    if (choice == 0 || qobject_cast<QColorDialog*>(&dialog)) {
        // The colour dialog can grab the pointer, to pick from the screen.
        QTest::keyClick(dialog.windowHandle(), below(2) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    } else if (choice < 3 && !buttons.empty()) {
        anyOf(buttons)->click();
    } else if (choice < 5) {
        typeIn(dialog);
    } else if (choice < 7) {
        clickIn(dialog);
    } else {
        pressKeyIn(dialog);
    }
}

}  // namespace b2scene::test
