#pragma once

#include <chrono>
#include <string>

#include "model/base/progress.h"

namespace b2scene::cli {

/// A line on standard error that shows how far work has come, once it has taken half a second, and is wiped when this
/// goes. It shows on a terminal only, so that logs and pipes stay clean.
class TerminalProgress {
public:
    explicit TerminalProgress(std::string label);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    const Progress& progress() const { return progress_; }

private:
    void show(double share);

    std::string label_;
    std::chrono::steady_clock::time_point due_;
    bool isShown_ = false;
    Progress progress_;
};

}  // namespace b2scene::cli
