#include "app/editor/widgets/number_field.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/editor/widgets/qt_text.h"
#include "render/theme.h"

namespace b2scene::editor {

NumberField::NumberField(QString prefix, QString unit) : prefix_(std::move(prefix)), unit_(std::move(unit)) {
    const auto roomFor = [this](const QString& text) {
        return text.isEmpty() ? 0 : fontMetrics().horizontalAdvance(text) + 3;
    };
    setTextMargins(roomFor(prefix_), 0, roomFor(unit_), 0);
    connect(this, &TextField::typed, this, [this](const QString& text) {
        if (text.trimmed().isEmpty()) {
            Q_EMIT cleared();
        } else if (const auto number = parseTypedFormula(text)) {
            Q_EMIT entered(*number);
        } else {
            Q_EMIT refused(tr("“%1” is not a number such as %2, a sum such as 3/4, or a change such as *2 or +=1.")
                               .arg(text, showNumber(1.5)));
        }
    });
}

void NumberField::setLabel(const QString& label) {
    const QString name = prefix_.isEmpty() ? label : tr("%1 %2").arg(label, prefix_);
    setAccessibleName(unit_.isEmpty() ? name : tr("%1 (%2)").arg(name, unit_));
}

void NumberField::showValue(std::optional<double> value, const QString& placeholder) {
    showText(value ? showNumber(*value) : QString(), placeholder);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return TextField::keyPressEvent(event);
    step(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Without the focus, the wheel scrolls the panel.
    if (!hasFocus() || event->angleDelta().y() == 0) return event->ignore();
    step(event->angleDelta().y() > 0 ? 1 : -1, event->modifiers());
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    QPainter painter(this);
    painter.setPen(render::toQColor(render::theme::kFaintText));
    const QRect inside = rect().adjusted(5, 0, -5, 0);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignLeft, prefix_);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, unit_);
}

void NumberField::step(int direction, Qt::KeyboardModifiers modifiers) {
    commit();
    double steps = direction;
    if (modifiers.testFlag(Qt::ShiftModifier)) steps *= 10;
    if (modifiers.testFlag(Qt::ControlModifier)) steps /= 10;
    Q_EMIT stepped(steps);
}

}  // namespace b2scene::editor
