#pragma once

#include "model/project/baked_files.h"

namespace b2scene::project {

/// Compares baked files with their scenes, on any one thread. It bakes a scene again only if its job or its file has
/// changed, and keeps what it had found before it was cancelled.
class BakedFreshness {
public:
    /// The files that exporting would write or remove, or cannot write. Throws only Cancelled.
    std::vector<std::filesystem::path> staleFilesOf(const BakePlan& plan, const Progress& progress = {});

private:
    struct Look {
        std::weak_ptr<const BakeJob> job;
        std::filesystem::file_time_type written;
        bool isCurrent = false;
    };

    bool isCurrent(const std::shared_ptr<const BakeJob>& job, const Progress& progress);

    std::map<std::filesystem::path, Look> looks_;
};

}  // namespace b2scene::project
