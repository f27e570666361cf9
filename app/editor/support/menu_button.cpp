#include "app/editor/support/menu_button.h"

#include "app/editor/support/looks.h"
#include "app/editor/support/qt_text.h"

namespace b2scene::editor {

MenuButton::MenuButton(std::function<void(QMenu&)> fill) {
    setProperty("choice", true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIconSize({12, 12});
    auto* choices = new QMenu(this);
    setMenu(choices);
    connect(choices, &QMenu::aboutToShow, this, [choices, fill = std::move(fill)] {
        qDeleteAll(choices->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        choices->clear();
        fill(*choices);
    });
}

void MenuButton::showChoice(const QString& text, const QIcon& icon) {
    setText(plainCaption(text));
    setIcon(icon);
}

QAction* addChoice(QMenu& menu, const QString& text, bool checked, std::function<void()> choose, const QIcon& icon) {
    QAction* action = menu.addAction(icon, plainCaption(text), &menu, std::move(choose));
    action->setCheckable(true);
    action->setChecked(checked);
    // An icon takes the place of the tick.
    QFont font = action->font();
    font.setBold(checked);
    action->setFont(font);
    return action;
}

}  // namespace b2scene::editor
