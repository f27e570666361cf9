#include "app/editor/collision/edit_dialog.h"

#include <QPushButton>

#include "app/editor/support/qt_text.h"

namespace b2scene::editor {

QLabel* newPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

EditDialog::EditDialog(Workbench& bench, const QString& title, const QString& button)
    : QDialog(&bench.window()),
      bench_(bench),
      refusal_(newPlainLabel()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(340);
    refusal_->setObjectName("notice");
    refusal_->hide();
    buttons_->button(QDialogButtonBox::Ok)->setText(button);
    for (QAbstractButton* each : buttons_->buttons()) each->setIcon({});
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addLayout(form_, 1);
    column->addWidget(refusal_);
    column->addWidget(buttons_);
}

void EditDialog::describe(QWidget& field, const QString& name, const QString& label, const QString& tip) {
    field.setObjectName(name);
    field.setAccessibleName(label);
    field.setToolTip(tip);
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
    open();
}

void EditDialog::openForEdit(std::function<Change(const Scene&)> edit) {
    // The edit refers to entries by their places, which a shared matrix may change from outside.
    const auto stale = connect(&bench_.workspace(), &Workspace::sceneChanged, this, [this](const Change& change) {
        if (change.collision) reject();
    });
    openFor([this, stale, edit = std::move(edit)] {
        Change change = edit(bench_.document().scene());
        disconnect(stale);
        bench_.document().apply(windowTitle(), std::move(change));
    });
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
    }
}

void EditDialog::enableIfPossible(const std::function<void()>& trial) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(attempt(trial));
}

}  // namespace b2scene::editor
