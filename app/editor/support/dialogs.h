#pragma once

#include <QMessageBox>

// Message boxes that show their text as plain text.
namespace b2scene::editor {

void showError(QWidget* parent, const QString& summary, const QString& cause);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                QMessageBox::StandardButtons buttons);

/// Offers Replace and Cancel.
bool askToReplace(QWidget* parent, const QString& question, const QString& consequence);

}  // namespace b2scene::editor
