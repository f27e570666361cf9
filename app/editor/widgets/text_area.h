#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace b2scene::editor {

/// For typing several lines.
class TextArea : public QPlainTextEdit {
public:
    TextArea() { setTabChangesFocus(true); }

protected:
    // Qt 6.4 crashes on pasting from an empty clipboard.
    void insertFromMimeData(const QMimeData* source) override {
        if (source->hasText()) QPlainTextEdit::insertFromMimeData(source);
    }
};

}  // namespace b2scene::editor
