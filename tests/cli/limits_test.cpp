#include "model/scene/limits.h"

#include <fstream>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "model/base/files.h"
#include "tests/cli/run_cli.h"

namespace b2scene::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Each file here would otherwise take minutes or gigabytes. The caps leave room for an unoptimised build.
class Limits : public testing::Test {
protected:
    Outcome capped(const std::string& arguments) const {
        return folder.run(
            {"sh", "-c", "ulimit -t 30 && ulimit -v 1500000 && exec timeout 900 \"$0\" " + arguments, B2SCENE_CLI});
    }

    std::string refusalOfFile(const std::string& file) const {
        const Outcome outcome = capped("simulate --steps 1 " + file);
        EXPECT_EQ(outcome.status, 1) << outcome.err.substr(0, 300);
        return outcome.err;
    }

    std::string refusalOf(const std::string& yaml) const {
        std::ofstream(folder / "a.yaml") << "b2scene: 1\n" << yaml;
        return refusalOfFile("a.yaml");
    }

    static std::string times(std::size_t count, std::string_view text) {
        std::string all;
        all.reserve(count * text.size());
        for (; count > 0; --count) all += text;
        return all;
    }

    ScratchFolder folder;
};

TEST_F(Limits, AFileThatIsTooLargeIsNotRead) {
    std::filesystem::resize_file(folder.write("a.yaml", ""), 16 * kLargestFile);
    EXPECT_THAT(refusalOfFile("a.yaml"), HasSubstr("larger than the limit of 256 MB"));
}

TEST_F(Limits, WhatIsNotASceneIsToldWhatItIs) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    folder.write("empty.yaml", "");
    folder.write("binary.yaml", std::string("PK\3\4\0\0", 6));
    folder.write("other.yaml", "services:\n  web: {image: nginx}\n");
    for (const auto& [file, cause] :
         {std::pair(".", "a directory"), std::pair("pipe", "a pipe"), std::pair("empty.yaml", "is empty"),
          std::pair("binary.yaml", "binary file"), std::pair("other.yaml", "not a b2scene file")}) {
        EXPECT_THAT(refusalOfFile(file), HasSubstr(cause));
        EXPECT_THAT(refusalOf(concat("collision: ", file)), AllOf(HasSubstr("shared matrix"), HasSubstr(cause)));
    }
}

TEST_F(Limits, DeepNesting) {
    EXPECT_THAT(refusalOf("name:\n" + times(1'000'000, "- ")), HasSubstr("limit of 64 levels"));
    EXPECT_THAT(refusalOf("name: " + times(30'000, std::string(1'000, '['))), HasSubstr("4000000 punctuation marks"));
}

TEST_F(Limits, OneHugeText) {
    EXPECT_THAT(refusalOf("name: " + std::string(std::size_t{40} << 20, 'x')),
                AllOf(HasSubstr("a.yaml:2:1"), HasSubstr("limit of 32 MB")));
}

TEST_F(Limits, AnAliasBomb) {
    std::string bomb = "a0: &a0 {x: 1}\n";
    for (int level = 1; level < 30; ++level)
        bomb += concat("a", level, ": &a", level, " {<<: [", times(9, concat("*a", level - 1, ", ")), "]}\n");
    EXPECT_THAT(refusalOf(bomb), HasSubstr("limit of 10000000 values"));
}

TEST_F(Limits, OneHugeOutline) {
    const auto outline = [](std::string_view shape, std::size_t points) {
        return concat("bodies:\n- fixtures:\n  - ", shape, ": {points: [&p [0, 1], ", times(points, "*p, "), "]}");
    };
    EXPECT_THAT(refusalOf(outline("polygon", kMostPolygonPoints)), HasSubstr("polygon can have at most 10000 points"));
    EXPECT_THAT(refusalOf(outline("chain", 5'000'000)), HasSubstr("limit of 500000 entries"));
}

TEST_F(Limits, TooManyBodies) {
    EXPECT_THAT(refusalOf("bodies:\n" + times(10 * kMostBodies, "- x\n")),
                AllOf(HasSubstr("a.yaml:500003:3"), HasSubstr("at most 500000 bodies")));
}

TEST_F(Limits, OnlyTheFirstOfVeryManyErrorsAreListed) {
    EXPECT_EQ(std::ranges::count(refusalOf("bodies:\n" + times(50'000, "- {postion: 1}\n")), '\n'), 50);
}

TEST_F(Limits, APileThatBox2DWouldNeverFinishStepping) {
    EXPECT_THAT(refusalOf("bodies:\n- &b {type: dynamic, fixtures: [box: {size: [1, 1]}]}\n" + times(9'999, "- *b\n")),
                HasSubstr("Body 'body1': 10000 shapes lie on top of each other"));
}

TEST_F(Limits, AnImageThatMustNotBeDecodedIsAWarningWithItsCause) {
    using namespace std::string_literals;
    ASSERT_EQ(mkfifo((folder / "pipe.png").c_str(), 0600), 0);
    std::filesystem::resize_file(folder.write("long.png", ""), kLargestFile);
    folder.write("vast.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x4E\x20"s);
    folder.write("vast.jpg", "\xFF\xD8\xFF\xE0\0\4ab\xFF\xC0\0\x11\x08\x4E\x20\x75\x30"s);
    for (const auto& [file, cause] :
         {std::pair(".", "a directory"), std::pair("pipe.png", "a pipe"), std::pair("long.png", "limit of 128 MB"),
          std::pair("vast.png", "30000 by 20000 pixels"), std::pair("vast.jpg", "30000 by 20000 pixels")}) {
        folder.write("a.yaml", concat("b2scene: 1\nimages: [{file: ", file, "}]"));
        const Outcome outcome = capped("check a.yaml");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("warning"), HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace b2scene::test
