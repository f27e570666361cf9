#include "tests/bench/driven_editor.h"

#include <QAbstractEventDispatcher>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

#include "app/editor/widgets/qt_text.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

editor::MainWindow windowWithSettingsIn(const std::filesystem::path& folder) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, editor::pathToQt(folder));
    QSettings().clear();
    qputenv("XDG_DATA_HOME", std::filesystem::absolute(folder).c_str());
    return {};
}

template <class Child>
Child& childNamed(const QObject& parent, const QString& name) {
    auto* child = parent.findChild<Child*>(name);
    require(child != nullptr, "the window has " + name.toStdString());
    return *child;
}

}  // namespace

DrivenEditor::DrivenEditor(const Bench& bench, Scene scene, Side side, QSize size)
    : window_(windowWithSettingsIn(bench.folder() / "settings")) {
    window_.setWindowState({});
    window_.setGeometry({{side == Side::Left ? 0 : size.width(), 0}, size});
    window_.workbench().arrangeDocks();
    childNamed<QDockWidget>(window_, "problems").raise();
    window_.show();
    require(QTest::qWaitForWindowExposed(&window_), "the window appears");
    // It would work in the pauses, and be charged to whatever is timed next.
    setPathPreview(false);
    open(std::move(scene));
}

void DrivenEditor::open(Scene scene) {
    window_.workbench().workspace().add(std::move(scene));
    lookAt(kFirstRoom);
}

void DrivenEditor::lookAt(const Bounds& area) {
    window_.workbench().viewport().frame(area);
    settle();
}

void DrivenEditor::setPainting(bool painting) {
    window_.setUpdatesEnabled(painting);
    settle();
}

void DrivenEditor::setPathPreview(bool shown) {
    childNamed<QAction>(window_, "pathPreview").setChecked(shown);
}

void DrivenEditor::click(Vec2 at) {
    QTest::mouseMove(window_.windowHandle(), inWindow(at));
    QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {}, inWindow(at));
    settle();
}

void DrivenEditor::press(Vec2 at) {
    QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, inWindow(at));
}

void DrivenEditor::moveTo(Vec2 at) {
    QTest::mouseMove(window_.windowHandle(), inWindow(at));
    settle();
}

void DrivenEditor::release(Vec2 at) {
    QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, inWindow(at));
    settle();
}

void DrivenEditor::drag(Vec2 from, Vec2 to) {
    constexpr int kMoves = 5;
    press(from);
    for (int move = 1; move <= kMoves; ++move) moveTo(from + (to - from) * move / kMoves);
    release(to);
}

void DrivenEditor::pressKey(Qt::Key key) {
    QTest::keyClick(&window_.workbench().viewport(), key);
    settle();
}

void DrivenEditor::run(const QString& command) {
    childNamed<QAction>(window_, command).trigger();
    settle();
}

void DrivenEditor::type(const QString& name, const QString& text) {
    auto& named = childNamed<QWidget>(window_, name);
    auto* line = named.inherits("QLineEdit") ? static_cast<QLineEdit*>(&named) : named.findChild<QLineEdit*>();
    line->selectAll();
    if (text.isEmpty()) QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
    if (line != &named) QTest::keyClick(line, Qt::Key_Return);
    settle();
}

void DrivenEditor::settle() {
    while (QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents)) continue;
}

QPoint DrivenEditor::inWindow(Vec2 at) {
    const editor::Viewport& viewport = window_.workbench().viewport();
    return viewport.mapTo(&window_, viewport.camera().toScreen(at).toPoint());
}

}  // namespace b2scene::bench
