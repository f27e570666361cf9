#include "app/editor/support/dialogs.h"

namespace b2scene::editor {
namespace {

QMessageBox::StandardButton showBox(QWidget* parent, QMessageBox::Icon kind, const QString& first,
                                    const QString& second, QMessageBox::StandardButtons buttons) {
    // One text, because the informative text of a box cannot be made plain.
    QMessageBox box(kind, "b2scene", first + "\n\n" + second, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    // Yes always agrees to a loss, which a stray Enter must not do.
    if (buttons.testFlag(QMessageBox::Yes)) box.setDefaultButton(QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

}  // namespace

void showError(QWidget* parent, const QString& summary, const QString& cause) {
    showBox(parent, QMessageBox::Critical, summary, cause, QMessageBox::Ok);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                QMessageBox::StandardButtons buttons) {
    return showBox(parent, QMessageBox::Question, question, consequence, buttons);
}

}  // namespace b2scene::editor
