#include "app/editor/widgets/label_drag.h"

#include <QMouseEvent>

#include "app/editor/widgets/number_field.h"

namespace b2scene::editor {
namespace {

class LabelDrag : public QObject {
public:
    LabelDrag(QWidget& label, QList<NumberField*> fields) : QObject(&label), fields_(std::move(fields)) {
        label.setCursor(fields_.size() == 1 ? Qt::SizeHorCursor : Qt::SizeAllCursor);
        label.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick && type != QEvent::MouseMove &&
            type != QEvent::MouseButtonRelease)
            return false;
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        if (type == QEvent::MouseMove) {
            if (mouse.buttons().testFlag(Qt::LeftButton)) dragTo(mouse.globalPosition().toPoint(), mouse.modifiers());
        } else {
            if (dragged_) Q_EMIT std::exchange(dragged_, nullptr)->left();
            last_ = mouse.globalPosition().toPoint();
        }
        return true;
    }

private:
    void dragTo(QPoint position, Qt::KeyboardModifiers modifiers) {
        constexpr int kPixelsPerStep = 4;
        const QPoint steps((position - last_).x() / kPixelsPerStep, (position - last_).y() / kPixelsPerStep);
        if (steps.isNull()) return;
        if (!dragged_) dragged_ = std::abs(steps.x()) >= std::abs(steps.y()) ? fields_.front() : fields_.back();
        last_ += steps * kPixelsPerStep;
        const int count = dragged_ == fields_.front() ? steps.x() : -steps.y();
        if (count != 0) dragged_->step(count, modifiers);
    }

    QList<NumberField*> fields_;
    NumberField* dragged_ = nullptr;  // chosen by the first direction
    QPoint last_;
};

}  // namespace

void stepByDragging(QWidget& label, const QWidget& content) {
    const QList<NumberField*> fields = content.findChildren<NumberField*>();
    if (fields.size() == 1 || fields.size() == 2) new LabelDrag(label, fields);
}

}  // namespace b2scene::editor
