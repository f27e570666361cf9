#pragma once

#include "app/editor/document/workspace.h"
#include "app/editor/panels/inspector/section_box.h"
#include "app/editor/widgets/number_field.h"
#include "app/editor/widgets/qt_text.h"

namespace b2scene::editor {

/// The coordinates of the selected points, so that they can be typed or lined up.
class PointSection : public SectionBox {
    Q_OBJECT

public:
    PointSection(Workspace& workspace, QWidget* page);

    /// Says whether there is anything to show.
    bool present();

private:
    void change(double Vec2::*axis, const std::function<double(double)>& update, const QString& series);

    Workspace& workspace_;
    std::array<std::pair<double Vec2::*, NumberField*>, 2> fields_{
        {{&Vec2::x, new NumberField(tr("x"), modelText("m"))}, {&Vec2::y, new NumberField(tr("y"), modelText("m"))}}};
};

}  // namespace b2scene::editor
