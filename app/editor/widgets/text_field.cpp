#include "app/editor/widgets/text_field.h"

#include <QKeyEvent>

namespace b2scene::editor {

TextField::TextField() {
    setMinimumWidth(40);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const QString& text, const QString& placeholder) {
    shown_ = text;
    setPlaceholderText(placeholder);
    if (!isModified() && text != this->text()) revert();
}

void TextField::commit() {
    if (!isModified()) return;
    setModified(false);
    Q_EMIT typed(text());
    revert();  // to the new value, or to the old if that was refused
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        // With nothing typed, undo belongs to the document.
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
            key.keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) return revert();
    QLineEdit::keyPressEvent(event);
}

void TextField::focusInEvent(QFocusEvent* event) {
    selectsOnClick_ = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void TextField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    Q_EMIT left();
}

void TextField::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(selectsOnClick_, false)) return selectAll();
    QLineEdit::mousePressEvent(event);
}

void TextField::revert() {
    setText(shown_);
    setCursorPosition(0);  // so that a long value shows its start
    if (hasFocus()) selectAll();
}

}  // namespace b2scene::editor
