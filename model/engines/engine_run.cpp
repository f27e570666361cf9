#include "model/engines/engine_run.h"

#include <cmath>
#include <unordered_set>

#include "model/base/files.h"
#include "model/engines/baking.h"
#include "model/engines/child_process.h"
#include "model/engines/runtimes.h"

// A runner prints these lines. Bodies and fixtures are indexes into the baked level.
//   touch BODY FIXTURE BODY FIXTURE             a touch begins in this step
//   body BODY X Y ANGLE MASS AWAKE ENABLED      of the moving bodies in each step of a trace, and of all at the end
//   step                                        a step is over
//   done
namespace b2scene::engines {
namespace {

constexpr int kNotInstalled = 4;  // a runner's exit status

std::string howToInstall(Engine engine) {
    if (engine == Engine::Planck)
        return "Install Node.js, and run 'npm install planck' in the working folder, or set NODE_PATH to where planck "
               "is.";
    if (engine == Engine::Love)
        return "Install LÖVE 11, so that 'love' is on the PATH. Debian's package is called love.";
    return "Install Box2D 3.1, and build b2scene with -DB2SCENE_BOX2D3_ROOT=<where it is installed>.";
}

Names commandFor(Engine engine, const std::filesystem::path& folder, const RunRequest& request) {
    const std::string steps = concat(request.steps);
    const std::string mode = request.traces ? "trace" : "end";
    if (engine == Engine::Love) return {"love", utf8Of(folder), steps, mode};
    if (engine == Engine::Box2D3)
        return {utf8Of(programFolder() / "b2scene-box2d3"), utf8Of(folder / "level.json"), steps, mode};
    return {"node",
            utf8Of(folder / "main.js"),
            steps,
            mode,
            utf8Of(std::filesystem::current_path()),
            utf8Of(request.sceneFolder.empty() ? std::filesystem::current_path() : request.sceneFolder)};
}

class RunReader {
public:
    RunReader(const Scene& scene, bool traces) : scene_(scene), traces_(traces) {
        for (const BodyId id : scene.bodies().ids()) {
            run_.bodies.push_back({scene[id].position, toRadians(scene[id].angle)});
            if (traces && scene[id].type != BodyType::Static) run_.traced.push_back(id);
        }
        trace();
    }

    int steps() const { return steps_; }
    bool isDone() const { return isDone_; }
    EngineRun finish() { return std::move(run_); }

    /// What an engine prints of its own is passed over.
    void take(std::string_view line) {
        rest_ = line;
        const std::string_view kind = nextWord();
        if (kind == "touch") takeTouch();
        if (kind == "body") takeBody();
        if (kind == "done") isDone_ = true;
        if (kind != "step") return;
        ++steps_;
        trace();
    }

private:
    std::string_view nextWord() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \r"));
        rest_.remove_prefix(std::min(word.size() + 1, rest_.size()));
        return word;
    }

    double nextNumber() {
        double number = NAN;
        readNumber(nextWord(), number);
        return number;
    }

    std::size_t nextIndex(std::size_t count) {
        const double number = nextNumber();
        if (number >= 0 && number < static_cast<double>(count)) return static_cast<std::size_t>(number);
        throw EngineError(concat(titleOf(scene_.collision.engine), " told of an item that the level does not have."));
    }

    void takeTouch() {
        std::array<FixtureRef, 2> sides;
        const std::span<const BodyId> ids = scene_.bodies().ids();
        for (FixtureRef& side : sides) {
            side.body = ids[nextIndex(ids.size())];
            side.index = nextIndex(scene_[side.body].fixtures.size());
        }
        std::ranges::sort(sides);
        const FixturePair pair{sides[0], sides[1]};
        if (seen_.insert(pair).second) run_.touches.push_back({pair, steps_ + 1});
    }

    void takeBody() {
        const std::size_t index = nextIndex(run_.bodies.size());
        const EngineBody body{
            {nextNumber(), nextNumber()}, nextNumber(), nextNumber(), nextWord() == "1", nextWord() == "1"};
        if (!std::isfinite(body.position.x + body.position.y + body.angle))
            throw EngineError(concat("In ", titleOf(scene_.collision.engine), " the motion of ",
                                     quote(scene_[scene_.bodies().ids()[index]].name), " became NaN or infinite."));
        run_.bodies[index] = body;
    }

    void trace() {
        if (!traces_) return;
        std::vector<TracedPose>& poses = run_.trace.emplace_back();
        poses.reserve(run_.traced.size());
        for (std::size_t index = 0; index < run_.bodies.size(); ++index) {
            if (scene_[scene_.bodies().ids()[index]].type != BodyType::Static)
                poses.push_back({toVec2f(run_.bodies[index].position), static_cast<float>(run_.bodies[index].angle)});
        }
    }

    const Scene& scene_;
    bool traces_;
    std::string_view rest_;
    EngineRun run_;
    std::unordered_set<FixturePair, FixturePair::Hash> seen_;
    int steps_ = 0;
    bool isDone_ = false;
};

std::string failureOf(Engine engine, const ProcessEnd& end, int steps, std::chrono::milliseconds patience) {
    using Cause = ProcessEnd::Cause;
    if (end.cause == Cause::NotStarted ||
        (engine == Engine::Planck && end.cause == Cause::Exited && end.code == kNotInstalled))
        return concat(titleOf(engine), " is not installed. ", howToInstall(engine));
    std::string what = concat("ended with the status ", end.code);
    if (end.cause == Cause::Signalled) what = concat("crashed with the signal ", end.code);
    if (end.cause == Cause::Silent)
        what = concat("gave no answer for ", std::chrono::duration<double>(patience).count(), " s and was stopped");
    const std::string errors = end.errors.substr(0, end.errors.find_last_not_of(" \r\n") + 1);
    return concat(titleOf(engine), " ", what,
                  steps == 0 ? " before its first step was over." : concat(" after step ", steps, "."),
                  errors.empty() ? "" : " It said: " + errors);
}

}  // namespace

EngineRun runInEngine(const Scene& scene, const CompiledScene& compiled, const RunRequest& request,
                      const Progress& progress) {
    constexpr double kBakingShare = 0.1;
    const Engine engine = scene.collision.engine;
    const TemporaryFolder folder;
    for (const SourceFile& file : runnerOf(engine)) writeFile(folder.path() / file.name, file.text);
    BakedLevel level(scene, compiled, std::nullopt);
    const bool isLua = engine == Engine::Love;
    writeFile(folder.path() / (isLua ? "level.lua" : "level.json"),
              (isLua ? bakeLua : bakeJson)(level, progress.stage(0, kBakingShare)));

    RunReader reader(scene, request.traces);
    const Progress stepping = progress.stage(kBakingShare, 1);
    const ProcessEnd end = runProcess(
        commandFor(engine, folder.path(), request), request.patience,
        [&reader](std::string_view line) { reader.take(line); },
        [&] {
            stepping.report(static_cast<std::size_t>(reader.steps()), static_cast<std::size_t>(request.steps) + 1);
        });
    if (!reader.isDone()) throw EngineError(failureOf(engine, end, reader.steps(), request.patience));
    return reader.finish();
}

}  // namespace b2scene::engines
