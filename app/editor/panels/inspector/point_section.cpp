#include "app/editor/panels/inspector/point_section.h"

#include "model/edit/field_edit.h"
#include "model/scene/shape_points.h"

namespace b2scene::editor {

PointSection::PointSection(Workspace& workspace, QWidget* page)
    : SectionBox("Point", tr("Point"), Initially::Open, page), workspace_(workspace) {
    auto* pair = new QWidget;
    pair->setObjectName("point.position");
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const auto& entry : fields_) {
        const auto axis = entry.first;
        row->addWidget(entry.second);
        connect(entry.second, &NumberField::refused, &workspace, &Workspace::notice);
        connect(entry.second, &NumberField::entered, this, [=, this](const edit::TypedNumber& typed) {
            change(axis, [&typed](double old) { return typed.appliedTo(old); }, {});
        });
        connect(entry.second, &TextField::left, this, [this] { workspace_.current().endSeries(); });
        connect(entry.second, &NumberField::stepped, this, [=, this](double steps) {
            change(
                axis, [steps](double old) { return edit::stepped(old, steps / 10); }, "point");
        });
    }
    addRow(newRow(tr("Position"), tr("In the body's frame"), pair));
}

bool PointSection::present() {
    const Document& document = workspace_.current();
    const std::vector<PointRef> points = selected<PointRef>(document.selection());
    for (const auto& [axis, field] : fields_) {
        std::set<double> values;
        for (const PointRef point : points)
            values.insert(pointsOf(document.scene()[point.fixture].shape)[point.index].*axis);
        field->showValue(values.size() == 1 ? std::optional(*values.begin()) : std::nullopt, tr("mixed"));
    }
    return !points.empty();
}

void PointSection::change(double Vec2::*axis, const std::function<double(double)>& update, const QString& series) {
    workspace_.edit(
        tr("Move Point"),
        [&](const Scene& scene) { return edit::updatePoints(scene, workspace_.current().selection(), axis, update); },
        series);
}

}  // namespace b2scene::editor
