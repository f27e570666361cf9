#include "app/editor/panels/inspector/field_form.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QStyle>

#include "app/editor/panels/inspector/override_commands.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {
namespace {

/// Qt would wait for the event loop.
void layOutAtOnce(QWidget& widget) {
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isHidden()) layOutAtOnce(*child);
    }
    if (widget.layout()) widget.layout()->activate();
}

/// Scrolls so that the rows which an edit shows or hides do not take its editor from under the mouse.
void keepInPlace(QScrollArea& panel, const QWidget& editor, const std::function<void()>& edit) {
    const auto top = [&] { return editor.mapTo(&panel, QPoint()).y(); };
    const int before = top();
    edit();
    if (!editor.isVisible()) return;
    layOutAtOnce(*panel.widget());
    QEvent request(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(&panel, &request);
    panel.verticalScrollBar()->setValue(panel.verticalScrollBar()->value() + top() - before);
}

}  // namespace

FieldForm::FieldForm(QString kind, Workspace& workspace, QScrollArea& panel)
    : QObject(panel.widget()), kind_(std::move(kind)), workspace_(workspace), panel_(panel) {}

FieldForm::Rows FieldForm::fill(std::vector<ItemRef> items,
                                const std::function<bool(const edit::SharedField&)>& wanted) {
    items_ = std::move(items);
    Rows rows;
    for (const edit::SharedField& field : edit::sharedFields(workspace_.current().scene(), items_)) {
        if (wanted && !wanted(field)) continue;
        Row& row = rowFor(field);
        row.editor->present(field);
        markOverride(row, field);
        rows.push_back({field.info, field.sectionLabel, row.widget});
    }
    return rows;
}

std::vector<SectionBox*> FieldForm::arrange(const Rows& rows, bool counts) {
    std::vector<SectionBox*> sections;
    std::map<std::string_view, std::vector<QWidget*>> widgets;
    for (const ShownRow& row : rows) {
        if (!widgets.contains(row.sectionLabel)) sections.push_back(sectionFor(row.sectionLabel));
        widgets[row.sectionLabel].push_back(row.widget);
    }
    for (const auto& [label, shown] : widgets) {
        SectionBox* section = sectionFor(label);
        section->setHeading(
            countedHeading(modelText(label), counts && section == sections.front() ? items_.size() : 1));
        section->showRows(shown);
    }
    return sections;
}

void FieldForm::markOverride(Row& row, const edit::SharedField& field) {
    if (field.departsFromPrefab && !row.overrideMark) {
        row.overrideMark = newOverrideButton(
            workspace_, modelText(field.info->label), [this, section = field.sectionKey, key = field.info->key] {
                return edit::overriddenFieldsOf(workspace_.current().scene(), items_, section, key);
            });
        row.overrideMark->setObjectName(row.editor->objectName() + ".override");
        auto& layout = static_cast<QBoxLayout&>(*row.editor->layout());
        layout.addWidget(row.overrideMark, 0, Qt::AlignTop);
    }
    if (!row.overrideMark) return;
    row.overrideMark->setVisible(field.departsFromPrefab);
    auto* caption = row.widget->findChild<QLabel*>("caption");
    if (caption->property("overridden").toBool() == field.departsFromPrefab) return;
    caption->setProperty("overridden", field.departsFromPrefab);
    caption->style()->polish(caption);
}

SectionBox* FieldForm::sectionFor(std::string_view label) {
    SectionBox*& section = sections_[label];
    if (!section) {
        section = new SectionBox(toQt(label), modelText(label),
                                 label == "Editor" ? SectionBox::Initially::Folded : SectionBox::Initially::Open,
                                 panel_.widget());
        section->setObjectName(kind_ + "." + toQt(label));
    }
    return section;
}

FieldForm::Row& FieldForm::rowFor(const edit::SharedField& field) {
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
                const auto change = [&](const Scene& scene) {
                    return edit::updateField(scene, items_, sectionKey, info.key, update);
                };
                const QString series = editing == ValueEditor::Editing::InSeries ? editor->objectName() : QString();
                keepInPlace(panel_, *editor,
                            [&] { workspace_.edit(tr("Change %1").arg(modelText(info.label)), change, series); });
            });
    return row;
}

QString countedHeading(const QString& heading, std::size_t count) {
    return count > 1 ? FieldForm::tr("%1 (%2 selected)").arg(heading).arg(count) : heading;
}

}  // namespace b2scene::editor
