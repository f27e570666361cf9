#pragma once

#include <QButtonGroup>
#include <QLabel>

#include "app/editor/panels/inspector/section_box.h"
#include "app/editor/play/run_plot.h"

namespace b2scene::editor {

/// The selected body's motion or joint's reaction at the cursor, and a plot of one value.
class LiveSection : public SectionBox {
    Q_OBJECT

public:
    LiveSection(Workspace& workspace, Player& player);

    /// Says whether there is anything to show.
    bool present();

private:
    static constexpr int kMostReadings = 6;

    std::vector<Reading> selectedReadings() const;

    Workspace& workspace_;
    Player& player_;
    QButtonGroup* choices_ = new QButtonGroup(this);
    std::array<QLabel*, kMostReadings> values_{};
    RunPlot* plot_;
};

}  // namespace b2scene::editor
