#pragma once

#include "app/editor/play/list_section.h"

namespace b2scene::editor {

/// The controls that drive the selected body or joint, or with nothing selected all of them.
class ControlSection : public ListSection {
    Q_OBJECT

public:
    explicit ControlSection(Workspace& workspace);

    /// Says whether there is anything to show.
    bool present();
    bool canAdd() const override { return !offers().empty(); }

private:
    /// The body or joint whose controls are listed.
    std::optional<ItemRef> subject() const;
    std::vector<Control> offers() const;
    void listOffers(QMenu& menu) override;
    void add(const Control& control);
};

}  // namespace b2scene::editor
