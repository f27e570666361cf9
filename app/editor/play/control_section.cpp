#include "app/editor/play/control_section.h"

#include "app/editor/widgets/menu_button.h"
#include "app/editor/widgets/qt_text.h"
#include "model/play/bindings.h"
#include "model/play/new_controls.h"
#include "model/scene/scene_edit.h"

namespace b2scene::editor {
namespace {

QString captionOfControl(const Scene& scene, const Control& control) {
    return toQt(concat(control.key, " → ", describeEffect(scene, control)));
}

std::optional<ItemRef> targetOfControl(const Scene& scene, const Control& control) {
    if (control.joint.empty()) return scene.bodies().find(control.body);
    return scene.joints().find(control.joint);
}

}  // namespace

ControlSection::ControlSection(Workspace& workspace)
    : ListSection(workspace, {"Control", tr("Controls"),
                              tr("Keys that act during play. Click one to edit it; Delete then removes it."),
                              tr("Add Control"), tr("Bind a key to this body or joint"), "key"}) {}

bool ControlSection::present() {
    const Document& document = workspace().current();
    const Scene& scene = document.scene();
    const auto target = subject();
    if (!target && !document.selection().empty()) return false;
    Rows rows;
    for (ControlRef ref; scene.contains(ref); ++ref.index) {
        if (!target || target == targetOfControl(scene, scene[ref]))
            rows.emplace_back(ref, captionOfControl(scene, scene[ref]));
    }
    return showList(std::move(rows));
}

std::optional<ItemRef> ControlSection::subject() const {
    const Document& document = workspace().current();
    if (document.selection().size() != 1) return std::nullopt;
    const ItemRef& item = *document.selection().begin();
    if (const auto* control = std::get_if<ControlRef>(&item))
        return targetOfControl(document.scene(), document.scene()[*control]);
    if (std::holds_alternative<BodyId>(item) || std::holds_alternative<JointId>(item)) return item;
    return std::nullopt;
}

std::vector<Control> ControlSection::offers() const {
    const Document& document = workspace().current();
    return newControlsFor(document.scene(), document.compiled(), subject().value_or(SceneRef{}));
}

void ControlSection::listOffers(QMenu& menu) {
    for (const Control& control : offers())
        addChoice(menu, captionOfControl(workspace().current().scene(), control), false,
                  [this, control] { add(control); });
}

void ControlSection::add(const Control& control) {
    workspace().edit(tr("Add Control"), [&control](const Scene& scene) {
        SceneEdit edit(scene);
        edit.settings().controls.push_back(control);
        return Edited{edit.finish(), {ControlRef{scene.settings.controls.size()}}};
    });
}

}  // namespace b2scene::editor
