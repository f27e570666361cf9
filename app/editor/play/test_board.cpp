#include "app/editor/play/test_board.h"

#include "app/editor/widgets/qt_text.h"
#include "app/editor/workbench/long_work.h"
#include "model/project/placement.h"

namespace b2scene::editor {
namespace {

constexpr int kRestBeforeTests = 300;  // ms
constexpr Seconds kTestSlice{0.01};
/// Beyond this, building the world or one step of it would hold up the window.
constexpr std::size_t kMostItemsTestedUnasked = 5'000;

bool isUnfinished(const TestBoard::Level& level) {
    return level.obstacle.isEmpty() && level.results.size() < level.tests.size();
}

}  // namespace

TestBoard::TestBoard(Workspace& workspace, const ProjectCensus& census, const Player& player, QObject* parent)
    : QObject(parent), workspace_(workspace), census_(census), player_(player) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &TestBoard::work);
    connect(&workspace, &Workspace::sceneChanged, this, &TestBoard::invalidate);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        invalidate();
        levels_.clear();
        Q_EMIT changed();
    });
    connect(&census, &ProjectCensus::changed, this, [this] {
        if (wholeProject_) invalidate();
    });
    invalidate();
}

void TestBoard::setWholeProject(bool whole) {
    wholeProject_ = whole;
    runAll();
}

void TestBoard::runAll() {
    invalidate();
    wasAsked_ = true;
    timer_.start(0);
}

void TestBoard::invalidate() {
    closeLevel();
    outdated_ = true;
    wasAsked_ = false;
    if (wholeProject_ || !levels_.empty() || !workspace_.current().scene().settings.tests.empty())
        timer_.start(kRestBeforeTests);
}

void TestBoard::work() {
    if (isLongWorkRunning()) return timer_.start(kRestBeforeTests);
    if (std::exchange(outdated_, false)) list();
    const auto level = std::ranges::find_if(levels_, isUnfinished);
    if (level == levels_.end()) return;
    if (!wasAsked_ && (player_.isPlaying() || QGuiApplication::mouseButtons() != Qt::NoButton))
        return timer_.start(kRestBeforeTests);
    const std::size_t before = level->results.size();
    try {
        if (!tested_) openLevel(*level);
        if (tested_) playSlice(*level);
    } catch (const std::length_error& overLimit) {
        level->obstacle = toQt(overLimit.what());
    }
    if (!isUnfinished(*level)) closeLevel();
    if (std::ranges::any_of(levels_, isUnfinished)) timer_.start(0);
    if (level->results.size() != before || !isUnfinished(*level)) Q_EMIT changed();
}

void TestBoard::list() {
    levels_.clear();
    project::Document& current = workspace_.current().file();
    project::Documents files = wholeProject_ ? census_.scenes() : project::Documents();
    if (std::ranges::count(files, &current) == 0) files.push_back(&current);
    for (const project::Document* file : files) {
        if (!file->scene().settings.tests.empty())
            levels_.push_back({file->path(), titleOf(*file), file == &current, file->scene().settings.tests});
    }
    Q_EMIT changed();
}

void TestBoard::openLevel(Level& level) {
    project::Library& library = workspace_.library();
    if (!level.isCurrent) {
        const std::shared_ptr<project::Document> file = library.find(level.path);
        if (!file || file->scene().settings.tests != level.tests) {
            level.obstacle = tr("The file has changed.");
            return;
        }
        Scene scene = file->scene();
        scene.collision = library.ownerOf(*file).scene().collision;
        Prefabs prefabs = project::prefabsOf(library, *file);
        other_ = std::make_unique<Other>(Expansion(std::move(scene), std::move(prefabs)));
    }
    const Scene& scene = other_ ? other_->expansion.scene() : workspace_.current().scene();
    const CompiledScene& compiled = other_ ? other_->compiled : workspace_.current().compiled();
    if (!compiled.errors().empty()) {
        level.obstacle =
            tr("A scene with errors does not play. %1").arg(toQt(compiled.errors().first(1).front().message));
    } else if (!wasAsked_ && scene.bodies().size() + scene.joints().size() > kMostItemsTestedUnasked) {
        level.obstacle = tr("The scene is large, so its tests wait for Run Tests.");
    } else {
        tested_.emplace(scene, compiled);
    }
}

void TestBoard::closeLevel() {
    runner_.reset();
    tested_.reset();
    other_.reset();
}

void TestBoard::playSlice(Level& level) {
    const Seconds deadline = steadyTime() + kTestSlice;
    if (!runner_) runner_.emplace(*tested_, TestRef{level.results.size()});
    while (!runner_->isFinished() && steadyTime() < deadline) runner_->step();
    if (!runner_->isFinished()) return;
    level.results.push_back(runner_->failures());
    runner_.reset();
}

}  // namespace b2scene::editor
