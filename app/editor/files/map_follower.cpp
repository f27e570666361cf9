#include "app/editor/files/map_follower.h"

#include <QFileDialog>
#include <QTimer>

#include "app/editor/exchange/map_dialog.h"
#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "app/editor/workbench/when_idle.h"
#include "model/assets/tiled/map_picture.h"
#include "model/assets/tiled/map_reader.h"

namespace b2scene::editor {
namespace {

/// Empty if it follows none.
std::filesystem::path mapFileOf(const Document& document) {
    const std::optional<MapLink>& link = document.scene().settings.map;
    return link ? realPath(document.baseFolder() / link->file) : std::filesystem::path();
}

std::set<BodyId> selectedMapBodies(const Document& document) {
    std::set<BodyId> bodies = bodiesIn(document.selection());
    std::erase_if(
        bodies, [&](BodyId id) { return document.scene().placerOf(id) || !tiled::comesFromMap(document.scene()[id]); });
    return bodies;
}

/// `reported` is what the conversion before could not carry over, if there was one, and becomes what this could not.
QStringList newsOf(const tiled::MapUpdate& update, std::optional<Losses>& reported) {
    QStringList lines;
    const auto known = std::exchange(reported, Losses());
    for (const exchange::Note& note : update.report) {
        Losses losses{{note.fate, ""}};
        for (const std::string& item : note.items) losses.emplace(note.fate, item);
        if (known && !std::ranges::includes(*known, losses)) lines << toQt(note.message);
        reported->merge(losses);
    }
    for (const exchange::Note& conflict : update.conflicts) lines << toQt(conflict.message);
    for (const std::string& layer : update.unusedLayers)
        lines << MapFollower::tr("The new layer “%1” looks solid, but gives no bodies until you tick it.")
                     .arg(toQt(layer));
    return lines;
}

}  // namespace

MapFollower::MapFollower(Workbench& bench, Banner& banner) : QObject(&bench), bench_(bench), banner_(banner) {
    const Workspace& workspace = bench.workspace();
    connect(&workspace, &Workspace::documentClosed, this,
            [this](const Document* document) { followed_.erase(document); });
    connect(&workspace, &Workspace::currentChanged, this, &MapFollower::followDocuments);
    connect(&workspace, &Workspace::currentChanged, this, &MapFollower::showMessage);
    const auto checkSoon = [this] {
        QTimer::singleShot(0, this, [this] { whenIdle(this, [this] { checkIfBehind(); }); });
    };
    connect(&workspace, &Workspace::sceneChanged, this, [this, checkSoon](const Change& change) {
        if (!change.settings) return;
        if (change.settings->before.map != change.settings->after.map) followDocuments();
        if (change.settings->before.converted != change.settings->after.converted) checkSoon();
    });
    connect(&workspace, &Workspace::currentChanged, this, checkSoon);
    connect(&watcher_, &FileWatcher::changed, this, [this](const std::filesystem::path& file) {
        for (auto& [document, followed] : followed_)
            followed.isDue = followed.isDue || filesOfMaps_[followed.map].contains(file);
        whenIdle(this, [this] { updateIfDue(); });
    });
    addCommands();
}

void MapFollower::addCommands() {
    QMenu& menu = *bench_.menu(MenuName::Scene).addMenu(tr("Tiled Map"));
    menu.setToolTipsVisible(true);
    const auto add = [&](const Command& command, const std::function<void()>& run) {
        QAction* action = bench_.addCommand(menu, command, run);
        bench_.enableWhen(action, [this] { return bench_.document().scene().settings.map.has_value(); });
    };
    bench_.addCommand(
        menu,
        {"linkMap", tr("&Choose Map…"), tr("Have this scene follow a map, with its own matrix and all that it holds")},
        [this] {
            const QString file = QFileDialog::getOpenFileName(&bench_.window(), tr("Choose a Map"),
                                                              pathToQt(bench_.document().baseFolder()),
                                                              tr("Tiled maps (*.tmx *.tmj *.json);;All files (*)"));
            if (!file.isEmpty()) choose(toPath(file));
        });
    add({"mapLayers", tr("&Layers…"), tr("Choose the map's solid layers, their categories and its scale")},
        [this] { choose(mapFileOf(bench_.document())); });
    add({"updateMap", tr("&Update Now"), tr("Convert the map again, as saving it in Tiled does")},
        [this] { update(); });
    QAction* revert = bench_.addCommand(
        menu, {"revertToMap", tr("&Revert to Map"), tr("Give the selected bodies the map's values again")},
        [this] { update(selectedMapBodies(bench_.document())); });
    bench_.enableWhen(revert, [this] {
        return bench_.document().scene().settings.map && !selectedMapBodies(bench_.document()).empty();
    });
    add({"unlinkMap", tr("&Stop Following"), tr("Keep the bodies as they are, whatever becomes of the map")},
        [this] { bench_.workspace().edit(tr("Stop Following the Map"), tiled::unlinkMap); });
}

void MapFollower::followDocuments() {
    // Only when it is first shown. After an undo that brings the link back, an update would drop what can be redone.
    Followed& current = followed_.try_emplace(&bench_.document(), Followed{.isDue = true}).first->second;
    current.map = mapFileOf(bench_.document());
    if (current.map.empty()) {
        current = {};
        showMessage();
    }
    std::set<std::filesystem::path> files;
    for (const auto& [document, followed] : followed_) {
        if (followed.map.empty()) continue;
        std::set<std::filesystem::path>& ofMap = filesOfMaps_[followed.map];
        ofMap.insert(followed.map);
        files.insert(ofMap.begin(), ofMap.end());
    }
    watcher_.watch(files);
    if (current.isDue) QTimer::singleShot(0, this, [this] { whenIdle(this, [this] { updateIfDue(); }); });
}

void MapFollower::updateIfDue() {
    if (!std::exchange(followed_[&bench_.document()].isDue, false)) return;
    if (!bench_.viewport().isTakenOver()) bench_.viewport().tool().interrupt();
    bench_.workspace().attempt([this] { update(); });
}

void MapFollower::checkIfBehind() {
    const Document& document = bench_.document();
    const Settings& settings = document.scene().settings;
    const Followed& followed = followed_[&document];
    if (!settings.map || followed.isDue || !followed.error.isEmpty() || followed.compared == settings.converted) return;
    const auto map = read(mapFileOf(document));
    const auto update = map ? workOut({}, *map, tiled::choicesOf(document.scene(), *map), {}) : std::nullopt;
    if (!update) return;
    followed_[&document].compared = settings.converted;
    followed_[&document].isBehind = update->isStale;
    showMessage();
}

std::optional<tiled::Map> MapFollower::read(const std::filesystem::path& file) {
    std::optional<tiled::Map> map;
    std::set<std::filesystem::path> files;
    const auto noting = [&files](const std::filesystem::path& source) { return readFile(*files.insert(source).first); };
    try {
        runLongWork(&bench_.window(), tr("Reading “%1”…").arg(pathToQt(file.filename())),
                    [&](const Progress& progress) { map = tiled::readMap(file, progress, noting); });
    } catch (const tiled::MapError& error) {
        const bool isMissing = error.problem().code == ProblemCode::UnreadableFile;
        tellError(tr("The map does not open, so the scene stays as it was.\n%1")
                      .arg(toQt(isMissing ? error.problem().message : tiled::faultOf(error))));
    }
    if (map) {
        for (const tiled::Picture* picture : tiled::picturesOf(*map)) files.insert(picture->file);
    }
    filesOfMaps_[realPath(file)] = std::move(files);
    followDocuments();
    return map;
}

void MapFollower::update(const std::set<BodyId>& reverted) {
    const auto map = read(mapFileOf(bench_.document()));
    if (map)
        convert(reverted.empty() ? tr("Update from Map") : tr("Revert to Map"), *map,
                tiled::choicesOf(bench_.document().scene(), *map), reverted);
}

void MapFollower::choose(const std::filesystem::path& file) {
    const auto map = read(file);
    if (!map) return;
    const Scene& scene = bench_.document().scene();
    const std::string path = relativePath(file, bench_.document().baseFolder());
    const bool sharesLayers = std::ranges::any_of(tiled::layersStandingFor(*map, scene.settings),
                                                  [](auto layer) { return layer.has_value(); });
    tiled::MapChoices choices =
        scene.settings.map && sharesLayers ? tiled::choicesOf(scene, *map) : tiled::guessChoices(*map, path);
    if (realPath(file) != mapFileOf(bench_.document())) choices.link.file = path;
    if (const auto chosen = askAboutMap(&bench_.window(), *map, std::move(choices), scene.collision))
        convert(scene.settings.map ? tr("Choose Map's Layers") : tr("Follow Map"), *map, *chosen, {});
}

std::optional<tiled::MapUpdate> MapFollower::workOut(const Change& first, const tiled::Map& map,
                                                     const tiled::MapChoices& choices,
                                                     const std::set<BodyId>& reverted) {
    const Document& document = bench_.document();
    std::optional<tiled::MapUpdate> update;
    try {
        const auto work = [&](const Progress& progress) {
            Scene scene = document.scene();
            scene.apply(first);
            update = tiled::updateFromMap(scene, document.baseFolder(), map, choices, reverted, progress);
        };
        if (runLongWork(&bench_.window(), tr("Converting the map…"), work)) return update;
    } catch (const std::runtime_error& error) {
        tellError(tr("The map cannot be converted, so the scene stays as it was.\n%1").arg(toQt(error.what())));
    }
    return std::nullopt;
}

void MapFollower::convert(const QString& step, const tiled::Map& map, const tiled::MapChoices& choices,
                          const std::set<BodyId>& reverted) {
    Document& document = bench_.document();
    document.cancelPreview();
    const Change categories = tiled::addChosenCategories(document.scope(), choices);
    std::optional<tiled::MapUpdate> worked = workOut(categories, map, choices, reverted);
    if (!worked) return;
    tiled::MapUpdate& update = *worked;
    document.reloadPictures();
    Followed& followed = followed_[&document];
    if (!reverted.empty()) dismiss();
    const QStringList news = newsOf(update, followed.reported);
    followed.news = news + followed.news;
    followed.news.removeDuplicates();
    followed.contested.merge(update.contested);
    followed.isBehind = false;
    followed.compared = (update.change.settings ? update.change.settings->after : document.scene().settings).converted;
    tellError({});
    const bool changes = !update.change.empty() || !categories.empty();
    update.report.insert(update.report.begin(), update.conflicts.begin(), update.conflicts.end());
    if (changes || !news.isEmpty()) document.importNotes = exchange::paragraphsOf(update.report);
    if (!changes) return;
    const bool isFirst = !document.scene().settings.map;
    if (!document.apply(step, combine(categories, update.change))) return;
    if (isFirst) bench_.viewport().frameAll();
    Q_EMIT bench_.workspace().news(tr("Converted “%1”.").arg(pathToQt(map.files.front().filename())));
}

void MapFollower::tellError(const QString& error) {
    followed_[&bench_.document()].error = error;
    showMessage();
}

void MapFollower::dismiss() {
    Followed& followed = followed_[&bench_.document()];
    followed.news.clear();
    followed.contested.clear();
    tellError({});
}

void MapFollower::showMessage() {
    constexpr qsizetype kMostLines = 4;
    const Followed& followed = followed_[&bench_.document()];
    if (followed.isBehind && followed.error.isEmpty()) {
        return banner_.present(tr("The map has changed, and the collision here no longer fits its tiles."),
                               {{"catchUpWithMap", tr("Update Now"), tr("Convert the map again"),
                                 [this] { bench_.workspace().attempt([this] { update(); }); }}});
    }
    QStringList lines = followed.error.isEmpty() ? followed.news : QStringList(followed.error);
    if (lines.isEmpty()) return banner_.hide();
    if (lines.size() > kMostLines)
        lines = lines.first(kMostLines)
                << tr("…and %1 more. File > Import Report lists the latest.").arg(lines.size() - kMostLines);
    std::vector<Banner::Choice> choices;
    if (!followed.contested.empty()) {
        choices.push_back({"selectContested", tr("Select Them"),
                           tr("Scene > Tiled Map > Revert to Map then takes the map's side"),
                           [this, bodies = followed.contested] {
                               bench_.document().select({bodies.begin(), bodies.end()});
                           }});
    }
    choices.push_back({"dismissMap", tr("Dismiss"), tr("Hide this message"), [this] { dismiss(); }});
    banner_.present(lines.join('\n'), choices);
}

}  // namespace b2scene::editor
