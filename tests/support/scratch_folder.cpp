#include "tests/support/scratch_folder.h"

#include <cstdlib>
#include <random>

#include <sys/wait.h>

#include "model/base/files.h"

namespace b2scene::test {
namespace {

std::string shellWord(const std::string& word) {
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

}  // namespace

std::string cppCompiler() {
    return B2SCENE_CXX;
}

FileContents filesIn(const std::filesystem::path& folder) {
    FileContents contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) contents[entry.path()] = readFile(entry.path());
    }
    return contents;
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / concat("b2scene-test-", hexDigits(std::random_device()(), 8))) {
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    writeFile(path_ / name, content);
    return path_ / name;
}

std::string ScratchFolder::read(const std::string& name) const {
    return readFile(path_ / name);
}

Outcome ScratchFolder::run(const Names& command) const {
    // So that a plain `c++ game.cpp -lbox2d` finds the Box2D that this was built with, wherever that is.
    const std::string libraries = shellWord(B2SCENE_BOX2D_LIBRARIES);
    std::string line = concat("cd ", shellWord(path_.string()), " && CPATH=", shellWord(B2SCENE_BOX2D_HEADERS),
                              " LIBRARY_PATH=", libraries, " LD_RUN_PATH=", libraries);
    for (const std::string& word : command) line += " " + shellWord(word);
    const int status = std::system((line + " >.stdout 2>.stderr").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".stdout"), read(".stderr")};
}

Outcome ScratchFolder::compileAndRun(const std::string& source) const {
    write("program.cpp", source);
    const Outcome built = run({B2SCENE_CXX, "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "program.cpp",
                               "-lbox2d", "-o", "program"});
    return built.status != 0 ? built : run({"./program"});
}

}  // namespace b2scene::test
