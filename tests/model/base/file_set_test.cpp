#include "model/base/file_set.h"

#include <csignal>
#include <random>
#include <thread>

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "model/base/files.h"
#include "model/yaml/scene_file.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

/// A matrix and its levels in another folder, all of which bear one name.
class FileSet : public testing::Test {
protected:
    static constexpr int kLevels = 12;

    FileSet() {
        std::filesystem::create_directory(folder / "levels");
        writeAll("old", [] {});
    }

    std::filesystem::path level(int number) const { return folder / concat("levels/", number, ".yaml"); }

    void writeAll(const std::string& name, const std::function<void()>& lastLook) const {
        const std::string matrix = "b2scene: 1\ncollision: {categories: [{name: " + name + "}]}";
        const std::string text = "b2scene: 1\ncollision: ../matrix.yaml\nname: " + name;
        std::vector<FileContent> files{{folder / "matrix.yaml", matrix}};
        for (int number = 0; number < kLevels; ++number) files.push_back({level(number), text});
        writeFiles(files, folder.path(), lastLook);
    }

    /// Lets another process write the sets in turn, and kills it.
    void killAWriter() {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        if (writer == 0) {
            for (int turn = 0;; ++turn) writeAll(concat("set", getpid(), "_", turn), [] {});
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
    }

    bool isHalfReplaced() const { return readFile(level(0)) != readFile(level(kLevels - 1)); }

    ScratchFolder folder;
    std::mt19937 random{7};
};

TEST_F(FileSet, AfterAKillAtAnyMomentOpeningALevelFindsOneWholeSetAndNoLitter) {
    int halfReplaced = 0;
    // It goes on until some kills have fallen among the renames.
    for (int round = 0; round < 60 || (halfReplaced < 2 && round < 3000); ++round) {
        killAWriter();
        halfReplaced += isHalfReplaced() ? 1 : 0;
        const Scene last = openSceneFile(level(kLevels - 1)).content.scene.value();
        ASSERT_EQ(last.settings.name, last.collision.categories.at(0).name);
        for (int number = 0; number < kLevels; ++number)
            ASSERT_THAT(readFile(level(number)), testing::EndsWith(last.settings.name));
        ASSERT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), kLevels + 2);
    }
    EXPECT_GE(halfReplaced, 2);
}

TEST_F(FileSet, WhatWasWrittenSinceTheInterruptionIsNotReplaced) {
    const std::filesystem::path blocked = level(3);
    const auto block = [&] {
        std::filesystem::rename(blocked, folder / "aside");
        std::filesystem::create_directories(std::filesystem::path(blocked) += ".interrupted/full");
    };
    EXPECT_THAT([&] { writeAll("new", block); }, testing::ThrowsMessage<FileError>(testing::HasSubstr("half done")));
    std::filesystem::remove_all(std::filesystem::path(blocked) += ".interrupted");
    std::filesystem::rename(folder / "aside", blocked);
    writeFile(level(5), "edited since");

    EXPECT_TRUE(finishInterruptedWrite(folder.path()));
    EXPECT_THAT(readFile(blocked), testing::EndsWith("new"));
    EXPECT_EQ(readFile(level(5)), "edited since");
    EXPECT_THAT(folder.read("levels/5.yaml.interrupted"), testing::EndsWith("new"));
    EXPECT_FALSE(finishInterruptedWrite(folder.path()));
}

}  // namespace
}  // namespace b2scene::test
