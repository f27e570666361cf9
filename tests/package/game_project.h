#pragma once

#include "tests/support/scratch_folder.h"

namespace b2scene::test {

/// A CMake project outside the source tree, as a game has, beside an installed b2scene.
class GameProject {
public:
    GameProject();

    const ScratchFolder& folder() const { return folder_; }
    /// The name is relative to the project, whose path holds a space.
    void write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const;
    /// Takes the files of a folder of the source tree.
    void copyFrom(const std::string& source) const;

    /// These two throw with the output if they fail.
    void configure(const Names& options = {}) const;
    std::string build(const Names& options = {}) const;
    /// In the project's folder.
    Outcome run(const std::string& program) const;

private:
    std::string cmake(const Names& arguments) const;

    ScratchFolder folder_;
};

}  // namespace b2scene::test
