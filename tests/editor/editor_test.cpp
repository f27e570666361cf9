#include "tests/editor/editor_test.h"

#include "app/editor/files/opening.h"
#include "app/editor/widgets/qt_text.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::test {
namespace {

QWindow* keyboardWindow() {
    const QWidget* modal = QApplication::activeModalWidget();
    if (modal) return modal->windowHandle();
    // Without a window manager, a progress dialog that came and went leaves no window active.
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (!QApplication::activeWindow() && qobject_cast<QMainWindow*>(top)) activateAtOnce(*top);
    }
    return QApplication::activeWindow()->windowHandle();
}

}  // namespace

// Later releases of Qt deprecate a call in each of these two, and Qt 6.4 has nothing in its place.
QT_WARNING_PUSH
QT_WARNING_DISABLE_DEPRECATED
void activateAtOnce(QWidget& window) {
    QApplication::setActiveWindow(&window);
}

void EditorTest::drop(const std::filesystem::path& file, Vec2 at) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(editor::pathToQt(file))});
    drop(data, at);
}

void EditorTest::drop(const QMimeData& data, Vec2 at) const {
    const QPoint place = viewport().camera().toScreen(at).toPoint();
    QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&viewport(), &entering);
    QApplication::sendEvent(&viewport(), &dropping);
}
QT_WARNING_POP

void EditorTest::SetUp() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, editor::pathToQt(folder / "settings"));
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
    dialogTimer_ = std::make_unique<QTimer>();
    dialogTimer_->callOnTimeout([this] { serveDialog(); });
    start();
}

void EditorTest::TearDown() {
    EXPECT_TRUE(dialogHandlers_.empty()) << "an expected dialog never came";
    window.reset();
    QLocale::setDefault(QLocale::system());
}

void EditorTest::restart() {
    ASSERT_TRUE(window->close());
    window.reset();
    start();
}

void EditorTest::start() {
    const bool hasLayout = QSettings().contains("window/geometry");
    window = std::make_unique<editor::MainWindow>();
    if (!hasLayout) {
        window->setWindowState({});
        window->resize(1280, 720);
        bench().arrangeDocks();
    }
    window->show();
    window->activateWindow();
    ASSERT_TRUE(becomes([this] { return window->isActiveWindow() && window->windowHandle()->isExposed(); }));
    // Only the real pointer makes a widget count as being under the mouse.
    QCursor::setPos(viewport().mapToGlobal(viewport().rect().center()));
    ASSERT_TRUE(becomes([this] { return viewport().underMouse(); }));
    lookAt({0, 2});
}

std::string EditorTest::yaml() const {
    return writeScene(document().file().scene());
}

QString EditorTest::notice() const {
    return isShown("notice") ? find<QLabel>("notice")->text() : QString();
}

void EditorTest::open(const std::string& text, const std::string& file) {
    const Problems errors = editor::openInWorkspace(bench().workspace(), folder.write(file, "b2scene: 1\n" + text));
    if (!errors.empty()) throw std::runtime_error(formatProblem(errors.front()));
    lookAt({0, 2});
}

void EditorTest::lookAt(Vec2 center, double pixelsPerMetre) const {
    viewport().setCamera({center, pixelsPerMetre});
}

void EditorTest::select(const Names& bodies) const {
    Selection selection;
    for (const std::string& name : bodies) selection.insert(bodyNamed(scene(), name));
    document().select(selection);
}

QPoint EditorTest::inWindow(Vec2 at) const {
    return viewport().mapTo(window.get(), viewport().camera().toScreen(at).toPoint());
}

void EditorTest::moveTo(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseEvent(QTest::MouseMove, window->windowHandle(), Qt::NoButton, modifiers, inWindow(at));
}

void EditorTest::press(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    moveTo(at, modifiers);
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, modifiers, inWindow(at));
}

void EditorTest::release(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, modifiers, inWindow(at));
}

void EditorTest::click(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    press(at, modifiers);
    release(at, modifiers);
}

void EditorTest::doubleClick(Vec2 at) const {
    moveTo(at);
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, inWindow(at));
}

void EditorTest::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) const {
    press(from, modifiers);
    moveTo(midpoint(from, to), modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

QColor EditorTest::colorAt(Vec2 at) const {
    const QPointF pixel = viewport().camera().toScreen(at) * viewport().devicePixelRatioF();
    return viewport().grabFramebuffer().pixelColor(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()));
}

void EditorTest::keys(const QString& sequence) {
    QTest::keySequence(keyboardWindow(), QKeySequence(sequence));
}

void EditorTest::type(const QString& text) {
    for (const QChar letter : text) QTest::keyClick(keyboardWindow(), letter.toLatin1());
}

void EditorTest::clickOn(QWidget* widget, std::optional<QPoint> at) {
    QApplication::processEvents(QEventLoop::AllEvents, 1000);  // pending layouts, each of which may ask for another
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(widget);
    }
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.value_or(widget->rect().center())));
}

void EditorTest::run(const QString& command) const {
    auto* action = window->findChild<QAction*>(command);
    if (!action || !action->isEnabled()) throw std::runtime_error("no enabled command named " + command.toStdString());
    action->trigger();
}

void EditorTest::choose(const QString& name, const QString& entry) const {
    QWidget* widget = find(name);
    QPushButton* button =
        widget->inherits("QPushButton") ? static_cast<QPushButton*>(widget) : widget->findChild<QPushButton*>();
    Q_EMIT button->menu()->aboutToShow();
    const QList<QAction*> actions = button->menu()->actions();
    const auto found = std::ranges::find(actions, entry, &QAction::text);
    if (found == actions.end()) throw std::runtime_error("no entry " + entry.toStdString());
    (*found)->trigger();
}

QLineEdit* EditorTest::field(const QString& name, int part) const {
    return find(name)->findChildren<QLineEdit*>().at(part);
}

void EditorTest::enter(const QString& name, const QString& text, int part) const {
    clickOn(field(name, part));
    keys("Ctrl+A");
    keys("Backspace");
    type(text);
    keys("Return");
}

bool EditorTest::isShown(const QString& name) const {
    return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
}

void EditorTest::onDialog(std::function<void(QWidget&)> handle) {
    dialogHandlers_.push_back({&QWidget::staticMetaObject, std::move(handle)});
    dialogTimer_->start(5);
}

void EditorTest::onFileDialog(const std::filesystem::path& file) {
    onDialog([file](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(editor::pathToQt(file));
        static_cast<QDialog&>(dialog).accept();
    });
}

void EditorTest::onMessage(int standardButton) {
    onDialog([this, standardButton](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = box.text();
        clickOn(box.button(static_cast<QMessageBox::StandardButton>(standardButton)));
    });
    dialogHandlers_.back().kind = &QMessageBox::staticMetaObject;  // it may open over another dialog
}

void EditorTest::serveDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    // A progress dialog comes and goes with the load on the machine.
    if (!dialog || dialog->objectName() == "longWork" || dialogHandlers_.empty()) return;
    const auto [kind, handle] = dialogHandlers_.front();
    if (!dialog->metaObject()->inherits(kind)) return;
    dialogHandlers_.erase(dialogHandlers_.begin());
    if (dialogHandlers_.empty()) dialogTimer_->stop();
    // Without a window manager, nobody else moves the focus.
    activateAtOnce(*dialog);
    handle(*dialog);
    if (QApplication::activeModalWidget()) return;
    // For the X server too, or its word that the dialog has lost the focus would later leave no window with it.
    window->activateWindow();
    activateAtOnce(*window);
}

}  // namespace b2scene::test
