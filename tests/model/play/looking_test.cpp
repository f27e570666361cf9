#include "model/play/event_filter.h"
#include "model/play/readings.h"
#include "model/play/run_picking.h"
#include "tests/model/play/edited_run.h"

namespace b2scene::test {
namespace {

Names eventsMatching(const EditedRun& yard, const std::string& text, EventKinds kinds = EventKinds::All) {
    EventFilter filter(yard.run, yard.scene, text, kinds);
    Names pairs;
    for (const ContactEvent& event : yard.run.recording().events()) {
        if (filter.accepts(event))
            pairs.push_back(nameInRun(yard.run, yard.scene, event.pair.a) + "+" +
                            nameInRun(yard.run, yard.scene, event.pair.b));
    }
    return pairs;
}

TEST(EventFilter, WantsEachWordInAFixtureOrACategory) {
    EditedRun yard(kYard);
    yard.steps(100);
    yard.untick("Gate", "Hero");
    yard.steps(100);
    EXPECT_EQ(eventsMatching(yard, "HERO"), (Names{"gate+hero", "gate+hero", "ground+hero"}));
    EXPECT_EQ(eventsMatching(yard, " villain  ground "), (Names{"ground+crate1", "ground+villain"}));
    EXPECT_EQ(eventsMatching(yard, "hero", EventKinds::Ends), (Names{"gate+hero"}));
    EXPECT_EQ(eventsMatching(yard, "", EventKinds::Sensors), Names{});
}

TEST(EventFilter, NamesARenamedBodyAnewAndADeletedOneAsItWas) {
    EditedRun yard(kYard);
    yard.steps(100);
    yard.edit([&](SceneEdit& edit) {
        edit[yard.id("crate1")].name = "chest";
        edit.remove(yard.id("crate2"));
    });
    EXPECT_EQ(eventsMatching(yard, "crate2"), Names{"chest+crate2"});
}

TEST(Readings, APlotOfALongRunKeepsAPeakOfOneStep) {
    const Reading spike{"", "", [](int step) { return step == 7001 ? 50.0 : 1.0; }};
    const std::vector<Extent> trace = traceOf(spike, 1, 10000, 100);
    ASSERT_EQ(trace.size(), 100U);
    EXPECT_EQ(std::ranges::count(trace, 50, &Extent::most), 1);
    EXPECT_THAT(trace[70], ::testing::FieldsAre(1, 50));
}

TEST(RunPicking, FindsABodyWhereItIsNowAndPrefersOneThatCanBeDragged) {
    EditedRun yard(kYard);
    yard.steps(100);
    EXPECT_EQ(bodyAt(yard.run, {1, 0.5}, 0.1), yard.id("villain"));
    EXPECT_EQ(bodyAt(yard.run, {1, 3}, 0.1), std::nullopt);
    EXPECT_EQ(bodyAt(yard.run, {6, -0.03}, 0.1), yard.id("crate1"));
    EXPECT_EQ(bodyAt(yard.run, {20, -0.5}, 0.1), yard.id("ground"));
    EXPECT_EQ(jointAt(yard.run, {-10, 5.05}, 0.1), yard.jointId("axle"));
    yard.run.seek(0);
    EXPECT_EQ(bodyAt(yard.run, {1, 3}, 0.1), yard.id("villain"));
}

}  // namespace
}  // namespace b2scene::test
