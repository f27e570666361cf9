#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "app/editor/widgets/controls.h"
#include "app/editor/workbench/workbench.h"

namespace b2scene::editor {

/// A form whose button does one thing. If that is refused, the dialog stays open and says why. It deletes itself.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    EditDialog(Workbench& bench, const QString& title, const QString& button);

    /// Takes a field, and gives it its name for tests and screen readers, and its tooltip.
    template <class Field>
    Field* addField(const QString& name, const QString& label, const QString& tip, Field* field) {
        describe(*field, name, label, tip);
        form_->addRow(label, field);
        return field;
    }
    QLabel* addText(const QString& plainText);
    QFormLayout& form() const { return *form_; }
    QDialogButtonBox& buttons() const { return *buttons_; }

    /// Shows the dialog. The button runs `action`, which may throw std::runtime_error.
    void openFor(std::function<void()> action);
    /// The same for an edit of the current scene, under the dialog's title.
    void openForEdit(std::function<Change(const Scope&)> edit);
    /// The same for an edit that gives a name, which is tried as it is typed.
    void openForNaming(const QLineEdit& name, const std::function<Change(const Scope&)>& edit);

    /// Runs something that may throw std::runtime_error, shows why if it does, and says whether it went through.
    bool attempt(const std::function<void()>& action);
    /// The same for a trial on which the button depends.
    void enableIfPossible(const std::function<void()>& trial);

private:
    Workbench& bench_;
    QFormLayout* form_ = new QFormLayout;
    QLabel* refusal_;
    QDialogButtonBox* buttons_;
    bool applying_ = false;
};

}  // namespace b2scene::editor
