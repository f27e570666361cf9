#include "app/editor/panels/inspector/field_form.h"

#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

FieldForm::FieldForm(QString kind, Workspace& workspace, QWidget* page)
    : QObject(page), kind_(std::move(kind)), workspace_(workspace), page_(page) {}

std::vector<SectionBox*> FieldForm::present(std::vector<ItemRef> items) {
    items_ = std::move(items);
    std::vector<SectionBox*> sections;
    std::map<SectionBox*, std::vector<QWidget*>> rows;
    for (const edit::SharedField& field : edit::sharedFields(workspace_.current().scene(), items_)) {
        SectionBox* section = sectionFor(field.sectionLabel);
        if (!rows.contains(section)) sections.push_back(section);
        const Row& row = rowFor(field);
        row.editor->present(field);
        rows[section].push_back(row.widget);
    }
    for (const auto& [label, section] : sections_) {
        if (!rows.contains(section)) continue;
        section->setHeading(items_.size() > 1 && section == sections.front()
                                ? tr("%1 (%2 selected)").arg(modelText(label)).arg(items_.size())
                                : modelText(label));
        section->showRows(rows[section]);
    }
    return sections;
}

SectionBox* FieldForm::sectionFor(std::string_view label) {
    SectionBox*& section = sections_[label];
    if (!section) {
        section =
            new SectionBox(toQt(label), modelText(label),
                           label == "Editor" ? SectionBox::Initially::Folded : SectionBox::Initially::Open, page_);
        section->setObjectName(kind_ + "." + toQt(label));
    }
    return section;
}

const FieldForm::Row& FieldForm::rowFor(const edit::SharedField& field) {
    Row& row = rows_[field.info];
    if (row.editor) return row;

    const FieldInfo& info = *field.info;
    const std::string path = field.sectionKey.empty() ? std::string(info.key) : concat(field.sectionKey, ".", info.key);
    row.editor = newValueEditor(info, workspace_);
    row.editor->setObjectName(kind_ + "." + toQt(path));
    row.widget =
        sectionFor(field.sectionLabel)
            ->newRow(modelText(info.label), plainTip(tr("%1.\nIn the file: %2").arg(modelText(info.help), toQt(path))),
                     row.editor, row.editor->isWide());
    connect(row.editor, &ValueEditor::edited, this,
            [this, &info, sectionKey = field.sectionKey, editor = row.editor](const edit::ValueUpdate& update,
                                                                              ValueEditor::Editing editing) {
                workspace_.edit(
                    tr("Change %1").arg(modelText(info.label)),
                    [&](const Scene& scene) { return edit::updateField(scene, items_, sectionKey, info.key, update); },
                    editing == ValueEditor::Editing::InSeries ? editor->objectName() : QString());
            });
    return row;
}

}  // namespace b2scene::editor
