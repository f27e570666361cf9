#include "app/editor/window/key_routing.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>

#include "app/editor/viewport/key_places.h"

namespace b2scene::editor {
namespace {

bool isInAList(const QWidget* widget) {
    return widget && (qobject_cast<const QAbstractItemView*>(widget) || isInAList(widget->parentWidget()));
}

class KeyRouter : public QObject {
public:
    explicit KeyRouter(Workbench& bench) : QObject(&bench), bench_(bench), window_(bench.window()) {
        qApp->installEventFilter(this);
        connect(&bench.workspace(), &Workspace::viewportWanted, this, &KeyRouter::giveKeysBack);
        connect(&bench.workspace(), &Workspace::currentChanged, this, &KeyRouter::leaveField);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::WindowUnblocked && watched == &window_) leaveField();
        if (event->type() == QEvent::MouseButtonPress && watched == window_.focusWidget() &&
            qobject_cast<QAbstractButton*>(watched))
            giveKeysBack();  // or Space and the arrows would stay with the button
        if (event->type() != QEvent::KeyPress) return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (watched == &window_) takeUnusedKey(key);
        return watched == window_.focusWidget() && runShortcutByPlace(*window_.focusWidget(), key);
    }

private:
    void giveKeysBack() { bench_.viewport().setFocus(); }

    /// Its text would still be selected, and the next tool key would replace it.
    void leaveField() {
        const QWidget* focused = window_.focusWidget();
        if (focused && focused->testAttribute(Qt::WA_InputMethodEnabled) && !isInAList(focused)) giveKeysBack();
    }

    /// One that a panel has passed on. In a list, Enter opens a row, and only during play is that the end of it.
    void takeUnusedKey(const QKeyEvent& event) {
        const bool entered = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        if (event.key() == Qt::Key_Escape ||
            (entered && (bench_.viewport().isTakenOver() || !isInAList(window_.focusWidget()))))
            giveKeysBack();
    }

    /// Qt has found no shortcut for the key. It knows a Latin letter only from a second layout, and no digit that takes
    /// Shift.
    bool runShortcutByPlace(QWidget& focused, const QKeyEvent& event) {
        const auto key = standInFor(event);
        if (!key) return false;
        const QKeySequence wanted(QKeyCombination(event.modifiers(), *key));
        const QList<QAction*> actions = window_.actions();
        const auto action = std::ranges::find_if(
            actions, [&wanted](const QAction* one) { return one->isEnabled() && one->shortcuts().contains(wanted); });
        if (action == actions.end()) return false;
        // As for any shortcut, a field or a tool may claim the key.
        QKeyEvent claim(QEvent::ShortcutOverride, *key, event.modifiers(), event.nativeScanCode(),
                        event.nativeVirtualKey(), event.nativeModifiers(), event.text(), event.isAutoRepeat());
        claim.ignore();
        QApplication::sendEvent(&focused, &claim);
        if (claim.isAccepted()) return false;
        if (!event.isAutoRepeat() || (*action)->autoRepeat()) (*action)->trigger();
        return true;
    }

    Workbench& bench_;
    QMainWindow& window_;  // not asked of the workbench, since events still come while that is destroyed
};

}  // namespace

void installKeyRouting(Workbench& bench) {
    new KeyRouter(bench);
}

}  // namespace b2scene::editor
