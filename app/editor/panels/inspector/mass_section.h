#pragma once

#include <QCheckBox>

#include "app/editor/document/workspace.h"
#include "app/editor/panels/inspector/section_box.h"

namespace b2scene::editor {

/// The mass, centre and inertia that Box2D will give the selected dynamic bodies, and the switch that overrides them.
class MassSection : public SectionBox {
    Q_OBJECT

public:
    MassSection(Workspace& workspace, QWidget* page);

    /// Says whether there is anything to show.
    bool present();

private:
    Workspace& workspace_;
    QLabel* mass_;
    QLabel* center_;
    QLabel* inertia_;
    QCheckBox* overridden_ = new QCheckBox;
};

}  // namespace b2scene::editor
