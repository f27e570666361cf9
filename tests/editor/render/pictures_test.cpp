#include "render/pictures.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "model/base/files.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

TEST(PictureFiles, OneThatMustNotBeDecodedIsRefusedWithItsCause) {
    const ScratchFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe.png").c_str(), 0600), 0);
    folder.write("text.png", "hello");
    QImage vast(9000, 8000, QImage::Format_Mono);
    vast.fill(0);
    for (const char* name : {"vast.png", "vast.pbm"}) ASSERT_TRUE(vast.save((folder / name).c_str()));

    render::Pictures pictures(folder.path());
    for (const auto& [file, cause] :
         {std::pair(".", "a directory"), std::pair("pipe.png", "a pipe"), std::pair("text.png", "not a PNG"),
          std::pair("vast.png", "9000 by 8000"), std::pair("vast.pbm", "9000 by 8000")}) {
        EXPECT_THAT([path = folder / file] { render::measurePicture(path); },
                    testing::ThrowsMessage<FileError>(testing::HasSubstr(cause)));
        EXPECT_TRUE(pictures.entry(file).picture.isNull()) << file;
    }
}

TEST(PictureFiles, OneWithinOurLimitIsDecodedThoughItIsBeyondQts) {
    const ScratchFolder folder;
    QImage large(8192, 4400, QImage::Format_Mono);
    large.fill(0);
    ASSERT_TRUE(large.save((folder / "large.png").c_str()));
    render::Pictures pictures(folder.path());
    const QImage& decoded = pictures.entry("large.png").picture;
    ASSERT_EQ(decoded.size(), large.size());
    EXPECT_EQ(pictures.atlas().sprite(decoded, {0, 0, 8192, 4400}, {8192, 4400}).sheet->size(), QSize(4096, 2200));
}

}  // namespace
}  // namespace b2scene::test
