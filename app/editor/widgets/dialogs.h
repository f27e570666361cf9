#pragma once

#include <QMessageBox>

#include "model/base/text.h"

// Message boxes that show their text as plain text.
namespace b2scene::editor {

void showError(QWidget* parent, const QString& summary, const QString& cause);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& consequence,
                                QMessageBox::StandardButtons buttons);

/// Offers Replace and Cancel.
bool askToReplace(QWidget* parent, const QString& question, const QString& consequence);

/// Lists what an edit would take, and offers to do it or to cancel.
bool askToLose(QWidget* parent, const QString& edit, const Names& losses);

/// Offers Go On and Cancel, for an edit that loses nothing.
bool askToGoOn(QWidget* parent, const QString& question, const QString& consequence);

bool askToSaveAnyway(QWidget* parent, const QString& question, const QString& consequence);

/// The first few, one to a line.
QString bulleted(const Names& sentences);

}  // namespace b2scene::editor
