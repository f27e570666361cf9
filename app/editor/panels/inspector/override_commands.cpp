#include "app/editor/panels/inspector/override_commands.h"

#include <QMenu>

#include "app/editor/widgets/controls.h"
#include "app/editor/widgets/looks.h"
#include "model/project/prefab_edits.h"
#include "render/theme.h"

namespace b2scene::editor {

void revertOverrides(Workspace& workspace, const OverriddenFields& fields) {
    workspace.edit(Workspace::tr("Revert to Prefab"),
                   [&fields](const Scene& scene) { return edit::revert(scene, fields); });
}

void applyOverrides(Workspace& workspace, const OverriddenFields& fields) {
    if (fields.empty()) return;
    workspace.attempt([&] {
        const std::size_t left =
            project::applyToPrefabs(workspace.current(), Workspace::tr("Apply to Prefab").toStdString(), fields);
        Q_EMIT workspace.news(
            left == 0
                ? Workspace::tr("The prefab has changed. It is saved with this scene.")
                : Workspace::tr("The prefab has changed. What names something of this scene alone stays an override."));
    });
}

QToolButton* newOverrideButton(Workspace& workspace, const QString& what,
                               const std::function<OverriddenFields()>& fields) {
    auto* button = new QToolButton;
    describe(*button, "override", Workspace::tr("Override of %1").arg(what),
             Workspace::tr("This differs from the prefab. Revert it, or apply it to the prefab."));
    button->setProperty("overrideMark", true);
    button->setIcon(tintedIcon("instance", render::theme::kPrefab));
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    menu->addAction(Workspace::tr("&Revert to Prefab"), button,
                    [&workspace, fields] { revertOverrides(workspace, fields()); })
        ->setToolTip(Workspace::tr("Take the prefab's value again"));
    menu->addAction(Workspace::tr("&Apply to Prefab"), button,
                    [&workspace, fields] { applyOverrides(workspace, fields()); })
        ->setToolTip(Workspace::tr("Give this value to the prefab, and so to all its instances"));
    button->setMenu(menu);
    return button;
}

}  // namespace b2scene::editor
