#pragma once

#include <QTabBar>

#include "app/editor/document/workspace.h"

namespace b2scene::editor {

/// A tab for each document, in the workspace's order.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(Workspace& workspace);

private:
    void mirrorWorkspace();

    Workspace& workspace_;
};

}  // namespace b2scene::editor
