#pragma once

#include <map>
#include <vector>

#include "app/editor/panels/inspector/section_box.h"
#include "app/editor/panels/inspector/value_editor.h"

namespace b2scene::editor {

/// The sections and rows for items of one kind, made from their field table as they are first needed.
class FieldForm : public QObject {
    Q_OBJECT

public:
    /// `kind` starts the object name of each editor and section, as in "fixture.circle.radius" or "body.Motion". Those
    /// are never translated.
    FieldForm(QString kind, Workspace& workspace, QWidget* page);

    /// Returns the sections that these items have, in the table's order.
    std::vector<SectionBox*> present(std::vector<ItemRef> items);

private:
    struct Row {
        QWidget* widget = nullptr;
        ValueEditor* editor = nullptr;
    };

    SectionBox* sectionFor(std::string_view label);
    const Row& rowFor(const edit::SharedField& field);

    QString kind_;
    Workspace& workspace_;
    QWidget* page_;
    std::vector<ItemRef> items_;
    std::map<std::string_view, SectionBox*> sections_;
    std::map<const FieldInfo*, Row> rows_;
};

}  // namespace b2scene::editor
