#include "app/editor/actions/number_dialog.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/number_field.h"
#include "app/editor/widgets/qt_text.h"
#include "model/edit/field_edit.h"

namespace b2scene::editor {

NumberDialog::NumberDialog(const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), refusal_(newPlainLabel()) {
    setWindowTitle(title);
    setMinimumWidth(260);
    auto* buttons = newActionButtons(*this, action);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(refusal_);
    column->addWidget(buttons);
    refusal_->setObjectName("notice");
}

void NumberDialog::accept() {
    if (!std::exchange(justRefused_, false)) QDialog::accept();
}

void NumberDialog::refuse(const QString& why) {
    refusal_->setText(why);
    justRefused_ = !why.isEmpty();
}

void NumberDialog::addNumber(const QString& label, std::string_view unit, double value, double minimum,
                             double maximum) {
    const std::size_t index = numbers_.size();
    numbers_.push_back(value);
    auto* field = new NumberField({}, modelText(unit));
    field->setLabel(label);
    field->setToolTip(tr("From %1 to %2").arg(showNumber(minimum), showNumber(maximum)));
    field->showValue(value);
    form_->addRow(label, field);
    if (index == 0) {
        field->setFocus();
        field->selectAll();
    }

    const auto set = [=, this](double wanted) {
        refuse({});
        numbers_[index] = std::clamp(unit.empty() ? std::round(wanted) : wanted, minimum, maximum);
        field->showValue(numbers_[index]);
        Q_EMIT numbersChanged();
    };
    connect(field, &NumberField::refused, this, &NumberDialog::refuse);
    connect(field, &NumberField::entered, this, [=, this](const edit::TypedNumber& typed) {
        const double wanted = typed.appliedTo(numbers_[index]);
        if (wanted >= minimum && wanted <= maximum) return set(wanted);
        refuse(tr("%1 must be from %2 to %3.").arg(label, showNumber(minimum), showNumber(maximum)));
    });
    connect(field, &NumberField::stepped, this,
            [=, this](double steps) { set(edit::stepped(numbers_[index], unit == "m" ? steps / 10 : steps)); });
}

}  // namespace b2scene::editor
