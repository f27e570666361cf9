#pragma once

#include "app/editor/workbench/deferred_job.h"
#include "model/project/census.h"
#include "model/scene/scene_snapshot.h"

namespace b2scene::editor {

/// Counts the problems and the uses in every scene of the current project, on another thread, once the user pauses.
class ProjectCensus : public QObject {
    Q_OBJECT

public:
    ProjectCensus(Workspace& workspace, QObject* parent);

    /// The matrix's own file, and then its levels. None if the current scene is alone.
    project::Documents scenes() const;

    /// Nothing until it has been counted.
    std::optional<project::ProblemCount> problemsOf(const project::Document& scene) const;

    /// Of all those scenes. Nothing while some are not counted under the matrix's present entries.
    std::optional<project::UseCounts> uses() const;

    /// Whether the levels have been looked for, and counted.
    bool isComplete() const;

Q_SIGNALS:
    void changed();

private:
    using File = std::shared_ptr<project::Document>;

    struct Count {
        project::Revision scene{};
        project::Revision matrix{};
        std::shared_ptr<const SceneSnapshot> snapshot;
        Prefabs prefabs;
        std::shared_ptr<const Collision> entries;  // that `uses` refers to; null until it is counted
        project::UseCounts uses;
        project::ProblemCount problems;
    };
    using Counts = std::map<File, Count>;

    DeferredJob::Work recount();
    DeferredJob::Work countingOf(Counts due, const Collision& collision);

    Workspace& workspace_;
    Counts counts_;
    DeferredJob job_;
};

}  // namespace b2scene::editor
