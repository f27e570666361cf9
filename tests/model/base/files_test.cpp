#include "model/base/files.h"

#include <csignal>
#include <random>
#include <thread>

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/file_size_limit.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// What a write says to a user who is not root, whom permissions would not stop.
[[noreturn]] void writeAsAPlainUser(const fs::path& path) {
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) std::_Exit(2);
    try {
        writeFile(path, "new");
    } catch (const FileError& error) {
        std::fputs(error.what(), stderr);
        std::_Exit(1);
    }
    std::_Exit(0);
}

[[noreturn]] void writeInTurnUntilKilled(const fs::path& path, const std::array<std::string, 2>& versions) {
    try {
        for (std::size_t turn = 1;; ++turn) writeFile(path, versions.at(turn % 2));
    } catch (const FileError&) {
        std::_Exit(1);  // a child must not go on into the other tests
    }
}

TEST(Files, AWriteThatFailsHalfwayLeavesTheOldFileAndNothingElse) {
    const ScratchFolder folder;
    const fs::path path = folder.write("level.yaml", "old");
    const auto writeTooMuch = [&] {
        const FileSizeLimit limit(1000);
        writeFile(path, std::string(100'000, 'x'));
    };
    EXPECT_THAT(writeTooMuch, ThrowsMessage<FileError>(AllOf(HasSubstr("level.yaml"), HasSubstr("too large"))));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AWriteThatIsKilledAtAnyMomentLeavesTheOldFileOrTheNew) {
    const ScratchFolder folder;
    const std::array<std::string, 2> versions{std::string(2'000'000, 'a'), std::string(1'500'000, 'b')};
    const fs::path path = folder.write("level.yaml", versions[0]);
    std::mt19937 random(7);
    std::set<std::string> found;
    // It goes on until both have been seen, which shows that the kills fall among real writes.
    for (int round = 0; round < 60 || (found.size() < 2 && round < 2000); ++round) {
        const pid_t writer = fork();
        ASSERT_GE(writer, 0);
        if (writer == 0) writeInTurnUntilKilled(path, versions);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 20'000));
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        const std::string content = readFile(path);
        ASSERT_TRUE(content == versions[0] || content == versions[1]) << content.size() << " bytes in round " << round;
        found.insert(content);
    }
    EXPECT_EQ(found.size(), 2U);
}

TEST(Files, AReadOnlyFileOrFolderAndAMissingFolderAreEachNamedAsTheCause) {
    const ScratchFolder folder;
    const fs::path path = folder.write("levels/one.yaml", "old");
    fs::permissions(path, fs::perms{0444});
    EXPECT_THAT([&] { writeFile(path, "new"); }, ThrowsMessage<FileError>(HasSubstr("it is read-only")));

    fs::permissions(path, fs::perms{0666});
    fs::permissions(folder.path(), fs::perms{0755});
    fs::permissions(folder / "levels", fs::perms{0555});
    EXPECT_EXIT(writeAsAPlainUser(path), testing::ExitedWithCode(1), "one.yaml.: its folder is read-only");
    fs::permissions(folder / "levels", fs::perms{0755});
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "levels"), {}), 1);

    EXPECT_THAT([&] { writeFile(folder / "gone/one.yaml", "new"); },
                ThrowsMessage<FileError>(HasSubstr("its folder does not exist")));
}

TEST(Files, RewritingKeepsThePermissions) {
    const ScratchFolder folder;
    const fs::path path = folder.write("level.yaml", "old");
    fs::permissions(path, fs::perms::owner_all);
    writeFile(path, "new");
    EXPECT_EQ(readFile(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);
}

TEST(Files, WritingGoesThroughALinkEvenToAFileThatDoesNotExistYet) {
    const ScratchFolder folder;
    fs::create_symlink("real.yaml", folder / "link.yaml");
    for (const char* content : {"first", "second"}) {
        writeFile(folder / "link.yaml", content);
        EXPECT_TRUE(fs::is_symlink(folder / "link.yaml"));
        EXPECT_EQ(folder.read("real.yaml"), content);
    }
}

TEST(Files, PathsInAFileBehindALinkStartFromItsRealFolderBeforeItExistsToo) {
    const ScratchFolder folder;
    const std::filesystem::path neighbour = folder.write("levels/old.yaml", "");
    std::filesystem::create_symlink("levels/new.yaml", folder / "link.yaml");
    EXPECT_EQ(folderOf(folder / "link.yaml"), folderOf(neighbour));
}

TEST(Files, WhatIsNotARegularFileIsNeitherReadNorReplaced) {
    const ScratchFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    fs::create_symlink("loop", folder / "loop");
    for (const fs::path& path : {folder.path(), folder / "pipe", folder / "loop", folder / "no/such.yaml"}) {
        EXPECT_THAT([&] { readFile(path); }, ThrowsMessage<FileError>(HasSubstr(path.string())));
        EXPECT_THAT([&] { writeFile(path, "x"); }, ThrowsMessage<FileError>(HasSubstr(path.string())));
    }
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST(Files, AFileOverTheLimitIsNeitherReadNorWritten) {
    const ScratchFolder folder;
    const fs::path path = folder.write("huge.yaml", "");
    fs::resize_file(path, kLargestFile + 1);
    EXPECT_THAT([&] { readFile(path); }, ThrowsMessage<FileError>(HasSubstr("256 MB")));
    EXPECT_THAT([&] { writeFile(path, std::string(kLargestFile + 1, 'x')); },
                ThrowsMessage<FileError>(HasSubstr("256 MB")));
}

TEST(Files, ARelativePathLeadsToTheSameFileFromItsFolder) {
    const ScratchFolder folder;
    folder.write("store/v2.png", "picture");
    const fs::path levels = folderOf(folder.write("levels/one.yaml", ""));
    fs::create_directory(folder / "art");
    fs::create_symlink("../store/v2.png", folder / "art/hero.png");
    EXPECT_EQ(relativePath(folder / "art/hero.png", levels), "../art/hero.png");
    EXPECT_EQ(relativePath(folder / "levels/../levels/new/absent.png", levels), "new/absent.png");
}

}  // namespace
}  // namespace b2scene::test
