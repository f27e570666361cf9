#include "app/editor/panels/inspector/value_editor.h"

namespace b2scene::editor {

ValueEditor::ValueEditor(const FieldInfo& info, Workspace& workspace) : info_(info), workspace_(workspace) {
    row_->setContentsMargins({});
    row_->setSpacing(3);
}

void ValueEditor::setTo(Value value) {
    Q_EMIT edited([&value](const Value& /*old*/) { return value; }, Editing::Once);
}

NumberField* ValueEditor::newNumberField(const QString& prefix, const QString& unit) {
    auto* field = new NumberField(prefix, unit);
    connect(field, &NumberField::refused, &workspace_, &Workspace::notice);
    connect(field, &TextField::left, this, [this] { workspace_.current().endSeries(); });
    return field;
}

ValueEditor* newValueEditor(const FieldInfo& info, Workspace& workspace) {
    for (const auto make : {newFilterEditor, newNumericEditor, newTextEditor, newChoiceEditor, newPropertiesEditor}) {
        if (ValueEditor* editor = make(info, workspace)) return editor;
    }
    throw std::logic_error(concat("The field ", info.key, " has a type without an editor."));
}

}  // namespace b2scene::editor
