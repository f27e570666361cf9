#pragma once

#include <QTableWidget>

#include "app/editor/collision/matrix_commands.h"
#include "app/editor/files/project_census.h"

namespace b2scene::editor {

/// The materials of the current matrix, as a table whose values can be typed over.
class MaterialsPanel : public QWidget {
    Q_OBJECT

public:
    /// `adding` are the commands for its buttons.
    MaterialsPanel(Workbench& bench, MatrixCommands& commands, const ProjectCensus& census,
                   const QList<QAction*>& adding);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void takeValue(const QTableWidgetItem* cell);
    void openMenu(QPoint at);

    Workbench& bench_;
    MatrixCommands& commands_;
    const ProjectCensus& census_;
    QTableWidget* table_ = new QTableWidget;
    bool refreshing_ = false;
};

}  // namespace b2scene::editor
