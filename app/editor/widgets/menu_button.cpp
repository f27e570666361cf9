#include "app/editor/widgets/menu_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

MenuButton::MenuButton(std::function<void(QMenu&)> fill) {
    setProperty("choice", true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setIconSize({12, 12});
    setMenu(new QMenu(this));
    fillOnShow(*menu(), std::move(fill));
}

void MenuButton::showChoice(const QString& text, const QIcon& icon) {
    setText(plainCaption(text));
    setIcon(icon);
    setAccessibleDescription(text);  // its accessible name hides its text from a screen reader
}

/// A style sheet's padding does not reach the label of a button that has a menu.
void MenuButton::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionButton option;
    initStyleOption(&option);
    QStylePainter painter(this);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    QRect label = rect().adjusted(6, 0, -18, 0);
    if (!icon().isNull()) {
        icon().paint(&painter,
                     QStyle::alignedRect(layoutDirection(), Qt::AlignLeft | Qt::AlignVCenter, iconSize(), label));
        label.setLeft(label.left() + iconSize().width() + 5);
    }
    painter.drawItemText(label, Qt::AlignVCenter | Qt::TextHideMnemonic, palette(), isEnabled(),
                         fontMetrics().elidedText(text(), Qt::ElideRight, label.width(), Qt::TextShowMnemonic),
                         QPalette::ButtonText);
}

void fillOnShow(QMenu& menu, std::function<void(QMenu&)> fill) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, fill = std::move(fill)] {
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu.clear();
        fill(menu);
    });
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
