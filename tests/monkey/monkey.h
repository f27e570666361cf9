#pragma once

#include <QTimer>
#include <QWidget>
#include <filesystem>
#include <random>

#include "app/editor/workbench/workbench.h"

namespace b2scene::test {

/// Uses the real window at random, by mouse, keys and commands, and deals with the menus and dialogs that come up. The
/// files that it picks are in `folder`.
class Monkey {
public:
    Monkey(editor::Workbench& bench, std::filesystem::path folder, unsigned seed);

    void act();
    /// Lets go of the mouse and closes what is open.
    void finish();

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    template <class List>
    auto anyOf(const List& list) {
        return *(list.begin() + below(std::ssize(list)));
    }
    QPoint anyPointIn(const QWidget& widget);
    QPoint anyPointOfScene();
    Qt::KeyboardModifiers anyModifiers();

    void useViewport();
    void clickIn(QWidget& window);
    void typeIn(QWidget& window);
    void pressKeyIn(QWidget& window);
    void runCommand();
    void letGo();

    void serveOverlay();
    void usePopup(QWidget& popup);
    void useDialog(QWidget& dialog);

    editor::Workbench& bench_;
    std::filesystem::path folder_;
    std::mt19937 random_;
    Qt::MouseButton held_ = Qt::NoButton;
    int busyLoopLevel_ = -1;
    QObject timerContext_;
};

}  // namespace b2scene::test
