#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

#include "model/base/text.h"

namespace b2scene::engines {

struct ProcessEnd {
    enum class Cause { NotStarted, Exited, Signalled, Silent };

    Cause cause = Cause::Exited;
    std::int64_t code = 0;  // the exit status, or the signal
    std::string errors;     // the start of its standard error, or why it did not start
};

/// Runs a program, found on the PATH, and hands over each line that it prints. It is killed if it prints none for so
/// long, or if a callback throws. `tick` is called several times a second.
ProcessEnd runProcess(const Names& command, std::chrono::milliseconds patience,
                      const std::function<void(std::string_view)>& takeLine, const std::function<void()>& tick);

/// That of the running program.
std::filesystem::path programFolder();

/// A new folder that only this user can enter. It goes with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace b2scene::engines
