#include "model/play/path_preview.h"

#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

TEST(PathPreview, ArrivesInSlicesAndIsWhatPlayThenShows) {
    EditedRun yard(kYard);
    PathPreview preview(blueprintOf(yard.scene), {}, {yard.id("gate"), yard.id("crate2")});
    Seconds now{};
    int slices = 0;
    for (; !preview.isFinished(); ++slices) {
        preview.advance([&now] { return now += Seconds(1); }, Seconds(10));
        yard.steps(10);
    }
    EXPECT_EQ(slices, 18);
    ASSERT_EQ(preview.paths().size(), 1U);
    const Points& points = preview.paths()[0].points;
    ASSERT_EQ(points.size(), 181U);
    for (int step = 0; step <= 180; ++step) {
        yard.run.seek(step);
        EXPECT_EQ(points[static_cast<std::size_t>(step)], yard.run.poseOf(yard.id("crate2")).origin);
    }
}

}  // namespace
}  // namespace b2scene::test
