#include "app/editor/collision/edit_dialog.h"

#include <QPushButton>
#include <QScopedValueRollback>

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

EditDialog::EditDialog(Workbench& bench, const QString& title, const QString& button)
    : QDialog(&bench.window()), bench_(bench), refusal_(newPlainLabel()), buttons_(newActionButtons(*this, button)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(340);
    refusal_->setObjectName("notice");
    refusal_->hide();

    auto* column = new QVBoxLayout(this);
    column->addLayout(form_, 1);
    column->addWidget(refusal_);
}

QLabel* EditDialog::addText(const QString& plainText) {
    QLabel* label = newPlainLabel(plainText);
    form_->addRow(label);
    return label;
}

void EditDialog::openFor(std::function<void()> action) {
    connect(buttons_, &QDialogButtonBox::accepted, this, [this, action = std::move(action)] {
        if (attempt(action)) accept();
    });
    // Tab goes through the widgets in the order in which they joined the dialog, so these come after the fields.
    layout()->addWidget(buttons_);
    open();
}

void EditDialog::openForEdit(std::function<Change(const Scope&)> edit) {
    // The edit refers to entries by their places, which a shared matrix may change from outside.
    connect(&bench_.workspace(), &Workspace::sceneChanged, this, [this](const Change& change) {
        if (change.collision && !applying_) reject();
    });
    openFor([this, edit = std::move(edit)] {
        Change change = edit(bench_.document().scope());
        const QScopedValueRollback applying(applying_, true);
        if (!bench_.document().apply(windowTitle(), std::move(change))) throw Cancelled();
    });
}

void EditDialog::openForNaming(const QLineEdit& name, const std::function<Change(const Scope&)>& edit) {
    connect(&name, &QLineEdit::textChanged, this, [this, edit, scope = bench_.document().scope()](const QString& text) {
        enableIfPossible([&] {
            // A field that was cleared for another name is no mistake yet.
            if (!text.trimmed().isEmpty()) edit(scope);
        });
    });
    openForEdit(edit);
}

bool EditDialog::attempt(const std::function<void()>& action) {
    try {
        action();
        refusal_->hide();
        return true;
    } catch (const std::runtime_error& refusal) {
        refusal_->setText(toQt(refusal.what()));
        refusal_->show();
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

void EditDialog::enableIfPossible(const std::function<void()>& trial) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(attempt(trial));
}

}  // namespace b2scene::editor
