#pragma once

#include "app/editor/workbench/workbench.h"
#include "model/advice/explanation.h"
#include "model/edit/collision/pairs.h"

namespace b2scene::editor {

/// What the viewport shows of the matrix: the fixtures of a hovered cell, what the selection cannot touch, and a mark
/// on each fixture that departs from the matrix.
class Highlights : public QObject {
    Q_OBJECT

public:
    explicit Highlights(Workbench& bench);

    void setHoveredCell(std::optional<edit::Cell> cell);
    QAction* dimmingToggle() const { return dimmingToggle_; }

private:
    void followSelection();
    render::Emphasis emphasisOf(FixtureRef ref) const;

    Workbench& bench_;
    std::optional<edit::Cell> hovered_;
    bool dims_ = false;
    std::set<FixtureRef> selected_;
    std::optional<Reach> reach_;
    QAction* dimmingToggle_ = nullptr;
};

}  // namespace b2scene::editor
