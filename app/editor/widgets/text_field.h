#pragma once

#include <QLineEdit>

namespace b2scene::editor {

/// A line that shows a value and hands over only what the user has typed, on Enter or on leaving. Esc takes it back.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// Does not disturb text that is being typed.
    void showText(const QString& text, const QString& placeholder = {});

Q_SIGNALS:
    void typed(const QString& text);
    void left();

protected:
    void commit();
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void revert();

    QString shown_;
    bool selectsOnClick_ = false;
};

}  // namespace b2scene::editor
