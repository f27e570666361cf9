#include "model/project/baked_freshness.h"

#include "model/base/files.h"
#include "model/base/refusal.h"
#include "model/project/baked_leftovers.h"

namespace b2scene::project {

std::vector<std::filesystem::path> BakedFreshness::staleFilesOf(const BakePlan& plan, const Progress& progress) {
    std::vector<std::filesystem::path> stale;
    for (const auto& job : plan.jobs) {
        if (!isCurrent(job, progress)) stale.push_back(job->file);
    }
    try {
        std::ranges::copy(leftoversOf(plan), back_inserter(stale));
    } catch (const FileError&) {
        // Exporting says so.
    }
    return stale;
}

bool BakedFreshness::isCurrent(const std::shared_ptr<const BakeJob>& job, const Progress& progress) {
    std::error_code missing;
    const std::filesystem::file_time_type written = last_write_time(job->file, missing);
    if (missing) return false;
    Look& look = looks_[job->file];
    if (look.job.lock() == job && look.written == written) return look.isCurrent;
    progress.report(0, 1);
    try {
        look = {job, written, fileHolds(job->file, bake(*job, progress))};
    } catch (const edit::Refusal&) {
        look = {job, written, false};
    }
    return look.isCurrent;
}

}  // namespace b2scene::project
