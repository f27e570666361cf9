#include "app/editor/widgets/controls.h"

#include <QAction>
#include <QDialog>
#include <QPushButton>

namespace b2scene::editor {

void describe(QWidget& control, const QString& name, const QString& label, const QString& tip) {
    control.setObjectName(name);
    control.setAccessibleName(label);
    control.setToolTip(tip);
}

QLabel* newPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLineEdit* newSearchField(const QString& name, const QString& label, const QString& tip) {
    auto* field = new QLineEdit;
    describe(*field, name, label, tip);
    field->setPlaceholderText(QObject::tr("Search…"));
    field->setClearButtonEnabled(true);
    if (const auto* clear = field->findChild<QToolButton*>())
        clear->defaultAction()->setText(QObject::tr("Clear the search"));
    return field;
}

QToolButton* newToolButton(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setObjectName(action.objectName() + "Button");
    button->setAccessibleName(action.iconText());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QDialogButtonBox* newActionButtons(QDialog& dialog, const QString& action) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    buttons->button(QDialogButtonBox::Ok)->setToolTip(QObject::tr("%1, and close this dialog").arg(action));
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(QObject::tr("Leave everything as it is (Esc)"));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QDialogButtonBox* newCloseButton(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setToolTip(QObject::tr("Close this window (Esc)"));
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

}  // namespace b2scene::editor
