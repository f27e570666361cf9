#pragma once

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

// Controls that several panels and dialogs share.
namespace b2scene::editor {

/// Gives a control its name for tests, which is never translated, its label for screen readers, and its tooltip.
void describe(QWidget& control, const QString& name, const QString& label, const QString& tip);

/// Shows its text as it is, over as many lines as that takes.
QLabel* newPlainLabel(const QString& text = {});

QLineEdit* newSearchField(const QString& name, const QString& label, const QString& tip);

/// Named after the action. A click leaves the focus where it is.
QToolButton* newToolButton(QAction& action);

/// A button that says what it does, and Cancel, which rejects the dialog.
QDialogButtonBox* newActionButtons(QDialog& dialog, const QString& action);

QDialogButtonBox* newCloseButton(QDialog& dialog);

}  // namespace b2scene::editor
