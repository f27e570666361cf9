#include "app/editor/tools/drag_tool.h"

#include <QScopeGuard>

#include "app/editor/viewport/key_places.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// What a key adds to the numbers typed so far. A space separates two.
std::optional<QChar> signTypedBy(const QKeyEvent& event, const QString& typed) {
    // A French keyboard has its minus sign on the 6.
    const bool negates = event.key() == Qt::Key_Minus && (typed.isEmpty() || typed.endsWith(' '));
    const int key = negates ? event.key() : standInFor(event).value_or(static_cast<Qt::Key>(event.key()));
    if (key == Qt::Key_Comma)
        return event.modifiers().testFlag(Qt::KeypadModifier) || QLocale().decimalPoint() == "," ? u'.' : u' ';
    if (key == Qt::Key_Space || key == Qt::Key_Tab || key == Qt::Key_Semicolon) return u' ';
    if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Period || key == Qt::Key_Minus || key == Qt::Key_Plus)
        return QChar(key);
    return std::nullopt;
}

}  // namespace

void DragTool::press(const Pointer& pointer) {
    pressed_ = pointer;
}

void DragTool::move(const Pointer& pointer) {
    constexpr double kDragThreshold = 4;  // pixels
    last_ = pointer;
    if (pressed_ && !drag_ && (pointer.screen - pressed_->screen).manhattanLength() > kDragThreshold)
        drag_ = beginDrag(*pressed_);
    if (drag_) return updateDrag();
    if (pressed_) return;
    forgetFeedback();
    hover(pointer);
}

void DragTool::release(const Pointer& pointer) {
    last_ = pointer;
    if (drag_) return finishDrag();
    if (const auto pressed = std::exchange(pressed_, std::nullopt)) click(*pressed);
    hover(pointer);
}

bool DragTool::wantsKey(const QKeyEvent& event) const {
    return drag_ && (signTypedBy(event, typed_) || event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Return ||
                     event.key() == Qt::Key_Enter);
}

void DragTool::keyPress(const QKeyEvent& event) {
    bench().workspace().attempt([&] {
        if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) return finishDrag();
        if (const auto sign = signTypedBy(event, typed_)) {
            typed_ += *sign;
        } else {
            typed_.chop(1);
        }
        updateDrag();
    });
}

bool DragTool::cancel() {
    const bool wasDragging = isDragging();
    pressed_.reset();
    drag_.reset();
    typed_.clear();
    forgetFeedback();
    if (!wasDragging) return false;
    document().cancelPreview();
    dragEnded();
    return true;
}

void DragTool::updateDrag() {
    Typed numbers;
    for (const QString& word : typed_.split(' ', Qt::SkipEmptyParts)) {
        if (const auto number = parseTypedNumber(word)) numbers.push_back(*number);
    }
    forgetFeedback();
    // Shown first, so that it stays if the number so far, such as the 0 of 0.5, is refused.
    if (!typed_.isEmpty()) showReading(last_, typed_ + "▏");
    const QString reading = drag_->update(last_, numbers);
    if (!reading.isEmpty()) showReading(last_, typed_.isEmpty() ? reading : typed_ + "▏   " + reading);
}

void DragTool::finishDrag() {
    const auto cleanUp = qScopeGuard([this] { cancel(); });
    drag_->finish(last_);
}

}  // namespace b2scene::editor
