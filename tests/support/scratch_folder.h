#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "model/base/text.h"

namespace b2scene::test {

struct Outcome {
    int status = 0;  // the exit status; 128 and the signal's number for a crash
    std::string out;
    std::string err;
};

/// The one that built the tests.
std::string cppCompiler();

using FileContents = std::map<std::filesystem::path, std::string>;

/// Also those below it.
FileContents filesIn(const std::filesystem::path& folder);

/// A temporary folder for one test, and the programs that it runs there.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Makes the folders on the way.
    std::filesystem::path write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const;

    Outcome run(const Names& command) const;
    /// Builds C++11 source against Box2D with warnings as errors, and runs it. A failed build is the outcome.
    Outcome compileAndRun(const std::string& source) const;

private:
    std::filesystem::path path_;
};

}  // namespace b2scene::test
