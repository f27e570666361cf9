#pragma once

#include <QToolButton>

#include "app/editor/document/workspace.h"
#include "model/edit/overriding.h"

// What the user can do with overrides, wherever they are shown.
namespace b2scene::editor {

using OverriddenFields = std::vector<edit::OverriddenField>;

void revertOverrides(Workspace& workspace, const OverriddenFields& fields);
void applyOverrides(Workspace& workspace, const OverriddenFields& fields);

/// Marks `what` as overridden, and offers both.
QToolButton* newOverrideButton(Workspace& workspace, const QString& what,
                               const std::function<OverriddenFields()>& fields);

}  // namespace b2scene::editor
