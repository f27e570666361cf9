#include "model/base/files.h"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// While it lives, a write past so many bytes fails, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit low{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &low);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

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

TEST(Files, AFileOverTheLimitIsRefusedUnread) {
    const ScratchFolder folder;
    const fs::path path = folder.write("huge.yaml", "");
    fs::resize_file(path, kLargestFile + 1);
    EXPECT_THAT([&] { readFile(path); }, ThrowsMessage<FileError>(HasSubstr("256 MB")));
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
