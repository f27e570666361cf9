#pragma once

#include <QListView>

#include "app/editor/files/project_census.h"
#include "app/editor/prefabs/place_tool.h"

namespace b2scene::editor {

class PaletteModel;

/// The scenes that the current one can place, as thumbnails. A click takes one up, and a drag places one.
class Palette : public QListView {
    Q_OBJECT

public:
    Palette(Workbench& bench, const ProjectCensus& census, PlaceTool& tool);

protected:
    void showEvent(QShowEvent* event) override;
    /// Takes drops on the scene.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void takeUp(const QModelIndex& index);
    void offerMenu(QPoint at);

    Workbench& bench_;
    PaletteModel* model_;
    PlaceTool& tool_;
};

}  // namespace b2scene::editor
