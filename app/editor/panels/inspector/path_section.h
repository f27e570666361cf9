#pragma once

#include "app/editor/document/workspace.h"
#include "app/editor/panels/inspector/section_box.h"

class QPushButton;

namespace b2scene::editor {

/// The fields of the selected bodies' paths, with the buttons that draw and remove one.
class PathSection : public SectionBox {
    Q_OBJECT

public:
    PathSection(Workspace& workspace, QWidget* page);

    /// Says whether there is anything to show.
    bool present(std::vector<QWidget*> fields);

private:
    Workspace& workspace_;
    QWidget* buttons_;
    QPushButton* draw_;
    QPushButton* remove_;
};

}  // namespace b2scene::editor
