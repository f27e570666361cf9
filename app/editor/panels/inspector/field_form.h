#pragma once

#include <QScrollArea>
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
    FieldForm(QString kind, Workspace& workspace, QScrollArea& panel);

    struct ShownRow {
        const FieldInfo* info = nullptr;
        std::string_view sectionLabel;
        QWidget* widget = nullptr;
    };
    using Rows = std::vector<ShownRow>;

    /// Shows the values of these items in the rows that they have, and returns those in the table's order. Rows that
    /// `wanted` turns down are left out.
    Rows fill(std::vector<ItemRef> items, const std::function<bool(const edit::SharedField&)>& wanted = {});

    /// Puts rows into their sections, and returns those. The first tells how many items there are, unless `counts` is
    /// off.
    std::vector<SectionBox*> arrange(const Rows& rows, bool counts = true);

    std::vector<SectionBox*> present(std::vector<ItemRef> items) { return arrange(fill(std::move(items))); }

private:
    struct Row {
        QWidget* widget = nullptr;
        ValueEditor* editor = nullptr;
        QToolButton* overrideMark = nullptr;  // made when it is first needed
    };

    SectionBox* sectionFor(std::string_view label);
    Row& rowFor(const edit::SharedField& field);
    void markOverride(Row& row, const edit::SharedField& field);

    QString kind_;
    Workspace& workspace_;
    QScrollArea& panel_;
    std::vector<ItemRef> items_;
    std::map<std::string_view, SectionBox*> sections_;
    std::map<const FieldInfo*, Row> rows_;
};

/// A section's heading, with the number of items if there are several.
QString countedHeading(const QString& heading, std::size_t count);

}  // namespace b2scene::editor
