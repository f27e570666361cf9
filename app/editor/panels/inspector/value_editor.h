#pragma once

#include <QHBoxLayout>
#include <QWidget>

#include "app/editor/document/workspace.h"
#include "app/editor/widgets/number_field.h"
#include "model/edit/field_edit.h"

namespace b2scene::editor {

/// Shows one field of one item or of many. It changes nothing itself.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// A series, such as the steps of a number, is one undo step.
    enum class Editing { Once, InSeries };

    ValueEditor(const FieldInfo& info, Workspace& workspace);

    virtual void present(const edit::SharedField& field) = 0;
    /// Whether it wants the whole width, below its label.
    virtual bool isWide() const { return false; }

Q_SIGNALS:
    void edited(const b2scene::edit::ValueUpdate& update, b2scene::editor::ValueEditor::Editing editing);

protected:
    void setTo(Value value);
    template <class Widget>
    Widget* add(Widget* widget, int stretch = 1) {
        row_->addWidget(widget, stretch);
        return widget;
    }
    /// Not yet in a layout. It reports what it refuses, and ends a series when it is left.
    NumberField* newNumberField(const QString& prefix, const QString& unit);

    const FieldInfo& info() const { return info_; }
    Workspace& workspace() const { return workspace_; }
    QHBoxLayout& row() const { return *row_; }

    static QString mixedText() { return tr("mixed"); }
    static QString autoText() { return tr("auto"); }

private:
    const FieldInfo& info_;
    Workspace& workspace_;
    QHBoxLayout* row_ = new QHBoxLayout(this);
};

/// The editor that suits the field's type and role.
ValueEditor* newValueEditor(const FieldInfo& info, Workspace& workspace);

// Each is null for a field that is not of its kinds.
ValueEditor* newNumericEditor(const FieldInfo& info, Workspace& workspace);
ValueEditor* newTextEditor(const FieldInfo& info, Workspace& workspace);
ValueEditor* newChoiceEditor(const FieldInfo& info, Workspace& workspace);
ValueEditor* newFilterEditor(const FieldInfo& info, Workspace& workspace);
ValueEditor* newPropertiesEditor(const FieldInfo& info, Workspace& workspace);

}  // namespace b2scene::editor
