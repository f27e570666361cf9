#pragma once

#include "app/editor/panels/inspector/override_commands.h"
#include "app/editor/panels/inspector/section_box.h"

namespace b2scene::editor {

/// Lists where the selection differs from its prefabs.
class OverridesSection : public SectionBox {
    Q_OBJECT

public:
    /// The commands get a button each, below the list.
    OverridesSection(Workspace& workspace, const std::vector<QAction*>& commands);

    /// Says whether there is anything to show.
    bool present();

private:
    QWidget* rowAt(std::size_t index);

    Workspace& workspace_;
    OverriddenFields fields_;
    std::vector<std::pair<QWidget*, QLabel*>> rows_;
    QLabel* rest_ = new QLabel(this);
    QWidget* buttons_ = new QWidget(this);
};

}  // namespace b2scene::editor
