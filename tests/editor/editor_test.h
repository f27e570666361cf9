#pragma once

#include <QMimeData>
#include <QTest>
#include <QtWidgets>
#include <functional>
#include <memory>

#include <gmock/gmock.h>

#include "app/editor/window/main_window.h"
#include "tests/editor/waiting.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {

/// Unlike QWidget::activateWindow(), it needs no window manager and no turn of the event loop.
void activateAtOnce(QWidget& window);

/// The real window, with settings of its own. Mouse and key events go in through the window system's interface, so
/// focus, shortcuts and double clicks work as they do for a user.
class EditorTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;
    /// Closes the window and opens another, with the settings that the first left.
    void restart();
    /// A new window, in place of none.
    void start();

    editor::Workbench& bench() const { return window->workbench(); }
    editor::Document& document() const { return bench().document(); }
    editor::Viewport& viewport() const { return bench().viewport(); }
    const Scene& scene() const { return document().scene(); }
    const Body& body(const std::string& name) const { return scene()[bodyNamed(scene(), name)]; }
    const Joint& joint(const std::string& name) const { return scene()[jointNamed(scene(), name)]; }
    int undoSteps() const { return document().library().stepCount(project::Direction::Undo, document().file()); }
    std::string yaml() const;
    QString notice() const;

    /// Opens YAML that follows the line `b2scene: 1`, and looks at it with 30 pixels to the metre.
    void open(const std::string& text, const std::string& file = "scene.yaml");
    void lookAt(Vec2 center, double pixelsPerMetre = 30) const;
    void select(const Names& bodies) const;

    // In the viewport, in metres.
    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(Vec2 at) const;
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) const;
    void drop(const std::filesystem::path& file, Vec2 at = {}) const;
    void drop(const QMimeData& data, Vec2 at) const;
    QPoint inWindow(Vec2 at) const;
    /// The colour on screen.
    QColor colorAt(Vec2 at) const;

    /// Such as "Ctrl+Z", to whatever has the focus.
    static void keys(const QString& sequence);
    static void type(const QString& text);
    static void clickOn(QWidget* widget, std::optional<QPoint> at = std::nullopt);
    /// Triggers a command by its name. It must be enabled.
    void run(const QString& command) const;
    /// Picks from the menu of a button, or of the button in an editor of the inspector.
    void choose(const QString& name, const QString& entry) const;
    /// The text of an editor of the inspector, such as "body.position", and the same to type into.
    QLineEdit* field(const QString& name, int part = 0) const;
    void enter(const QString& name, const QString& text, int part = 0) const;

    /// The visible widget of this name. Throws if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        for (Widget* widget : window->findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        throw std::runtime_error("no visible widget named " + name.toStdString());
    }
    bool isShown(const QString& name) const;

    /// Deals with the next modal dialog, which must come before the test ends. Several are dealt with in order.
    void onDialog(std::function<void(QWidget&)> handle);
    void onFileDialog(const std::filesystem::path& file);
    /// Presses a button of the next message box, and keeps its text in `lastMessage`.
    void onMessage(int standardButton);

    ScratchFolder folder;
    std::unique_ptr<editor::MainWindow> window;
    QString lastMessage;

private:
    void serveDialog();

    struct DialogHandler {
        const QMetaObject* kind;
        std::function<void(QWidget&)> handle;
    };
    std::vector<DialogHandler> dialogHandlers_;
    std::unique_ptr<QTimer> dialogTimer_;
};

}  // namespace b2scene::test
