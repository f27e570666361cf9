#pragma once

#include <QMenu>
#include <QPushButton>
#include <functional>

namespace b2scene::editor {

/// Looks like a combo box, but fills its menu as it opens and is never changed by the wheel on its way down a panel.
class MenuButton : public QPushButton {
public:
    explicit MenuButton(std::function<void(QMenu&)> fill);

    /// Plain text.
    void showChoice(const QString& text, const QIcon& icon = {});

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Empties the menu and fills it again each time that it opens.
void fillOnShow(QMenu& menu, std::function<void(QMenu&)> fill);

/// An entry with plain text.
QAction* addChoice(QMenu& menu, const QString& text, bool checked, std::function<void()> choose,
                   const QIcon& icon = {});

}  // namespace b2scene::editor
