#include "render/play/hud.h"

#include <QLocale>

#include "model/scene/names.h"

namespace b2scene::render {
namespace {

QString fixed(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals);
}

QString describeRunaway(const Run& run, const Scene& edited) {
    const BodyId body = run.runaway().value();
    return QString::fromStdString(
        runawayMessage(edited.contains(body) ? edited : run.played().scene(), body, run.cursor()));
}

std::vector<Hud::Notice> noticesOf(const Playback& playback, const Scene& edited) {
    const Run& run = playback.run();
    std::vector<Hud::Notice> notices;
    if (const auto progress = playback.replayProgress()) {
        notices.push_back({Hud::tr("Replaying… %1%").arg(qRound(*progress * 100)), theme::kAccent});
    } else if (!playback.isPlaying()) {
        notices.push_back({Hud::tr("Paused"), theme::kAccent});
    } else if (const auto speed = playback.pacer().laggingSpeed()) {
        notices.push_back({Hud::tr("Too heavy to keep up: running at %1×").arg(fixed(*speed, 2)), theme::kWarning});
    }
    if (run.runaway()) notices.push_back({describeRunaway(run, edited), theme::kError});
    if (run.played().needsRestart())
        notices.push_back({Hud::tr("Some edits need a new world, and apply on restart"), theme::kWarning});
    return notices;
}

std::vector<Hud::Key> keysOf(const Run& run, const Scene& edited) {
    const std::set<std::string> held = run.inputs().keysHeld(run.cursor());
    std::vector<Hud::Key> keys;
    for (const Binding& binding : run.played().bindings()) {
        const QString name = QString::fromStdString(binding.key);
        const QString effect = QString::fromStdString(describeEffect(edited, binding.named(edited)));
        if (const auto known = std::ranges::find(keys, name, &Hud::Key::name); known != keys.end()) {
            known->effects += ";  " + effect;
        } else {
            keys.push_back({name, effect, held.contains(binding.key)});
        }
    }
    return keys;
}

bool isNewToTheUser(const Run& run) {
    constexpr double kReadingTime = 4;  // s
    return run.recording().secondsAt(run.cursor()) < kReadingTime && !run.inputs().latest<KeyDown>(run.cursor());
}

Hud::Table statisticsOf(const b2World& world) {
    const auto count = [](int number) { return QString::number(number); };
    return {{Hud::tr("World"), ""},
            {Hud::tr("Bodies"), count(world.GetBodyCount())},
            {Hud::tr("Contacts"), count(world.GetContactCount())},
            {Hud::tr("Joints"), count(world.GetJointCount())},
            {Hud::tr("Tree proxies"), count(world.GetProxyCount())},
            {Hud::tr("Tree height"), count(world.GetTreeHeight())},
            {Hud::tr("Tree balance"), count(world.GetTreeBalance())},
            {Hud::tr("Tree quality"), fixed(world.GetTreeQuality(), 2)}};
}

Hud::Table profileOf(const StepProfile& profile) {
    Hud::Table table{{Hud::tr("Profile, ms"), Hud::tr("now"), Hud::tr("average"), Hud::tr("max")}};
    for (const StepProfile::Row& row : profile.rows()) {
        table.push_back({QString::fromStdString(std::string(row.phase)), fixed(row.now, 2), fixed(row.average, 2),
                         fixed(row.maximum, 2)});
    }
    return table;
}

}  // namespace

Hud Hud::of(const Playback& playback, const Scene& edited, const QString& fallbackTitle, const Overlays& overlays,
            Seconds frameTime) {
    const Run& run = playback.run();
    Hud hud{edited.settings.name.empty() ? fallbackTitle : QString::fromStdString(edited.settings.name).simplified(),
            tr("%1 s").arg(fixed(run.recording().secondsAt(run.cursor()), 2)), noticesOf(playback, edited),
            overlays.keys ? keysOf(run, edited) : std::vector<Key>(), !playback.isPlaying() || isNewToTheUser(run)};
    if (frameTime > Seconds{}) hud.clock += tr("  ·  %1 ms a frame").arg(fixed(frameTime.count() * 1000, 1));
    if (overlays.statistics && run.sandbox()) hud.tables.push_back(statisticsOf(run.sandbox()->simulation().world()));
    if (overlays.profile) hud.tables.push_back(profileOf(run.profile()));
    return hud;
}

}  // namespace b2scene::render
