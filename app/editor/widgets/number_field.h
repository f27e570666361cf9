#pragma once

#include <optional>

#include "app/editor/widgets/text_field.h"
#include "model/edit/arithmetic.h"

namespace b2scene::editor {

/// A number with its unit, which takes arithmetic. Unlike QDoubleSpinBox, it never rounds a value or writes one back
/// that was only looked at.
class NumberField : public TextField {
    Q_OBJECT

public:
    /// `prefix` is a faint letter before the number, such as x.
    NumberField(QString prefix, QString unit);

    /// What a screen reader calls it: the label, with the prefix and the unit.
    void setLabel(const QString& label);
    void showValue(std::optional<double> value, const QString& placeholder = {});

    void step(int direction, Qt::KeyboardModifiers modifiers);

Q_SIGNALS:
    void entered(const b2scene::edit::TypedNumber& number);
    void cleared();
    /// By the arrow keys, the wheel or a drag of its label: 1 or -1, ten times that with Shift, and a tenth with Ctrl.
    void stepped(double steps);
    void refused(const QString& why);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString prefix_;
    QString unit_;
};

}  // namespace b2scene::editor
