#include "app/editor/play/control_section.h"

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/play/bindings.h"
#include "model/play/new_controls.h"
#include "model/scene/scene_edit.h"

namespace b2scene::editor {
namespace {

constexpr int kControlIndexRole = Qt::UserRole;

QString captionOfControl(const Scene& scene, const Control& control) {
    return toQt(concat(control.key, " → ", describeEffect(scene, control)));
}

std::optional<ItemRef> targetOfControl(const Scene& scene, const Control& control) {
    if (control.joint.empty()) return scene.bodies().find(control.body);
    return scene.joints().find(control.joint);
}

}  // namespace

ControlSection::ControlSection(Workspace& workspace)
    : SectionBox("Controls", tr("Controls"), Initially::Open, nullptr), workspace_(workspace) {
    describe(*list_, "controlList", tr("Controls"),
             tr("Keys that act during play. Click one to edit it; Delete then removes it."));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({16, 16});
    addRow(list_);
    auto* adder = new MenuButton([this](QMenu& menu) { listOffers(menu); });
    adder->setObjectName("addControl");
    adder->setAccessibleName(tr("Add control"));
    adder->showChoice(tr("Add Control"), icon("plus"));
    adder->setToolTip(tr("Bind a key to this body or joint"));
    addRow(adder_ = adder);
    connect(list_, &QListWidget::itemClicked, this, &ControlSection::open);
    connect(list_, &QListWidget::itemActivated, this, &ControlSection::open);
}

bool ControlSection::present() {
    constexpr int kMostRows = 6;
    const Document& document = workspace_.current();
    const Scene& scene = document.scene();
    const auto target = subject();
    if (!target && !document.selection().empty()) return false;

    int rows = 0;
    list_->clearSelection();
    for (ControlRef ref; ref.index < scene.settings.controls.size(); ++ref.index) {
        if (target && target != targetOfControl(scene, scene[ref])) continue;
        // Rows are reused, because a click on one leads here.
        QListWidgetItem* item = rows < list_->count() ? list_->item(rows) : new QListWidgetItem(icon("key"), {}, list_);
        item->setText(captionOfControl(scene, scene[ref]));
        item->setData(kControlIndexRole, QVariant::fromValue(ref.index));
        item->setHidden(false);
        item->setSelected(document.selection().contains(ref));
        ++rows;
    }
    for (int spare = rows; spare < list_->count(); ++spare) list_->item(spare)->setHidden(true);
    list_->setVisible(rows > 0);
    if (rows > 0) list_->setFixedHeight(list_->sizeHintForRow(0) * std::min(rows, kMostRows) + 2);
    const bool drivable = !offers().empty();
    adder_->setVisible(drivable);
    return rows > 0 || drivable;
}

std::optional<ItemRef> ControlSection::subject() const {
    const Document& document = workspace_.current();
    if (document.selection().size() != 1) return std::nullopt;
    const ItemRef& item = *document.selection().begin();
    if (const auto* control = std::get_if<ControlRef>(&item))
        return targetOfControl(document.scene(), document.scene()[*control]);
    if (std::holds_alternative<BodyId>(item) || std::holds_alternative<JointId>(item)) return item;
    return std::nullopt;
}

std::vector<Control> ControlSection::offers() const {
    const Document& document = workspace_.current();
    return newControlsFor(document.scene(), document.compiled(), subject().value_or(SceneRef{}));
}

void ControlSection::listOffers(QMenu& menu) {
    for (const Control& control : offers())
        addChoice(menu, captionOfControl(workspace_.current().scene(), control), false,
                  [this, control] { add(control); });
}

void ControlSection::add(const Control& control) {
    workspace_.edit(tr("Add Control"), [&control](const Scene& scene) {
        SceneEdit edit(scene);
        edit.settings().controls.push_back(control);
        return Edited{edit.finish(), {ControlRef{scene.settings.controls.size()}}};
    });
}

void ControlSection::open(const QListWidgetItem* item) {
    workspace_.current().select({ControlRef{item->data(kControlIndexRole).value<std::size_t>()}});
}

}  // namespace b2scene::editor
