#pragma once

#include <map>
#include <tuple>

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
    /// What a row stands for. Unlike an index it outlasts other edits, such as the typing that a press on it commits.
    using Subject = std::tuple<InstanceId, OverrideKind, std::string, const FieldInfo*, std::optional<std::string>>;

    Subject subjectOf(const edit::OverriddenField& field) const;
    QWidget* newRowFor(const edit::OverriddenField& field);

    Workspace& workspace_;
    OverriddenFields fields_;
    std::map<Subject, QWidget*> rows_;
    QLabel* rest_ = new QLabel(this);
    QWidget* buttons_ = new QWidget(this);
};

}  // namespace b2scene::editor
