#include "tests/package/game_project.h"

#include "tests/support/scenes.h"

namespace b2scene::test {

GameProject::GameProject() {
    // Installed elsewhere and then moved, as a package is.
    for (const char* component : {"loader", "cli"})
        cmake({"--install", B2SCENE_BUILD_DIR, "--component", component, "--prefix", (folder_ / "staging").string()});
    std::filesystem::rename(folder_ / "staging", folder_ / "installed");
}

void GameProject::write(const std::string& name, const std::string& content) const {
    folder_.write("my game/" + name, content);
}

std::string GameProject::read(const std::string& name) const {
    return folder_.read("my game/" + name);
}

void GameProject::copyFrom(const std::string& source) const {
    std::filesystem::copy(sourcePath(source), folder_ / "my game", std::filesystem::copy_options::recursive);
}

void GameProject::configure(const Names& options) const {
    Names arguments{"-S",
                    "my game",
                    "-B",
                    "my game/build",
                    "-GNinja",
                    "-DCMAKE_CXX_COMPILER=" + cppCompiler(),
                    "-DCMAKE_CXX_STANDARD=17",
                    "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror",
                    concat("-DCMAKE_PREFIX_PATH=", (folder_ / "installed").string(), ";", B2SCENE_PREFIX_PATH)};
    arguments.insert(arguments.end(), options.begin(), options.end());
    cmake(arguments);
}

std::string GameProject::build(const Names& options) const {
    Names arguments{"--build", "my game/build"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return cmake(arguments);
}

Outcome GameProject::run(const std::string& program) const {
    return folder_.run({B2SCENE_CMAKE, "-E", "chdir", "my game", "build/" + program});
}

std::string GameProject::cmake(const Names& arguments) const {
    Names command{B2SCENE_CMAKE};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = folder_.run(command);
    if (outcome.status != 0) throw std::runtime_error(outcome.out + outcome.err);
    return outcome.out;
}

}  // namespace b2scene::test
