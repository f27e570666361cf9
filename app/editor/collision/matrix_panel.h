#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "app/editor/collision/exporter.h"
#include "app/editor/collision/matrix_commands.h"
#include "app/editor/collision/matrix_view.h"
#include "app/editor/files/project_census.h"
#include "model/advice/filter_usage.h"

namespace b2scene::editor {

/// The collision matrix dock: the grid of the current document, with a row of tools above and its state below.
class MatrixPanel : public QWidget {
    Q_OBJECT

public:
    MatrixPanel(Workbench& bench, MatrixCommands& commands, Exporter& exporter, const ProjectCensus& census);

    MatrixView& grid() const { return *grid_; }
    /// Before the search field, or after it.
    void addTool(QAction* action, Qt::Edge side);

    /// Whether the rows count the fixtures of all levels.
    void setCountsProject(bool wholeProject);

private:
    void connectGrid();

    void followDocument();
    void followChange(const Change& change);
    void followSelection();
    void followCensus();
    void showUsage();
    void showNotice();
    void showExports();
    void showCell();

    Workbench& bench_;
    MatrixCommands& commands_;
    Exporter& exporter_;
    const ProjectCensus& census_;
    FilterUsage usage_;
    std::optional<project::UseCounts> projectUses_;
    bool countsProject_ = false;
    MatrixView* grid_ = new MatrixView(MatrixView::Use::Editing);
    QLineEdit* search_;
    QHBoxLayout* tools_ = new QHBoxLayout;
    QLabel* notice_;
    QToolButton* dismiss_;
    QLabel* bits_ = new QLabel;  // for when the rows have no room for them
    QLabel* status_ = new QLabel;
    QToolButton* departing_;
    QToolButton* exports_;
    bool knowsOfWideBits_ = false;
};

}  // namespace b2scene::editor
