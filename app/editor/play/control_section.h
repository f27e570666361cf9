#pragma once

#include <QListWidget>

#include "app/editor/document/workspace.h"
#include "app/editor/panels/inspector/section_box.h"

class QMenu;

namespace b2scene::editor {

/// The controls that drive the selected body or joint, or with nothing selected all of them. A click on one opens it
/// in the inspector.
class ControlSection : public SectionBox {
    Q_OBJECT

public:
    explicit ControlSection(Workspace& workspace);

    /// Says whether there is anything to show.
    bool present();

private:
    /// The body or joint whose controls are listed.
    std::optional<ItemRef> subject() const;
    std::vector<Control> offers() const;
    void listOffers(QMenu& menu);
    void add(const Control& control);
    void open(const QListWidgetItem* item);

    Workspace& workspace_;
    QListWidget* list_ = new QListWidget;
    QWidget* adder_;
};

}  // namespace b2scene::editor
