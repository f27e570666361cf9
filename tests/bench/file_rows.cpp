// Reading and writing, against yaml-cpp's own ways.
#include <fstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "model/base/files.h"
#include "model/yaml/scene_reader.h"
#include "model/yaml/scene_writer.h"
#include "tests/bench/bench.h"
#include "tests/bench/emitter_baseline.h"
#include "tests/bench/generated_scenes.h"

namespace b2scene::bench {
namespace {

/// With this, the parser's time is the least that any reader on yaml-cpp can take.
class DeafHandler : public YAML::EventHandler {
    using Mark = YAML::Mark;
    using Anchor = YAML::anchor_t;
    using Style = YAML::EmitterStyle::value;

    void OnDocumentStart(const Mark& /*at*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const Mark& /*at*/, Anchor /*anchor*/) override {}
    void OnAlias(const Mark& /*at*/, Anchor /*anchor*/) override {}
    void OnScalar(const Mark& /*at*/, const std::string& /*tag*/, Anchor /*anchor*/,
                  const std::string& /*text*/) override {}
    void OnSequenceStart(const Mark& /*at*/, const std::string& /*tag*/, Anchor /*anchor*/, Style /*style*/) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const Mark& /*at*/, const std::string& /*tag*/, Anchor /*anchor*/, Style /*style*/) override {}
    void OnMapEnd() override {}
};

void measureCheck(Bench& bench) {
    const std::string file = (bench.folder() / "level.yaml").string();
    writeFile(file, writeScene(levelOf(bench.count(100'000))));
    const auto check = [&file] { return costOfProgram({B2SCENE_CLI, "check", file}); };
    const auto loadFile = [&file] {
        std::optional<YAML::Node> tree;  // freed after the measurement
        return timeAndMemoryOf([&] { tree.emplace(YAML::LoadFile(file)); });
    };
    const Comparison costs = bench.compare(7, check, loadFile);
    bench.reportTime("check 100,000 bodies, against YAML::LoadFile", costs, 0.8);
    bench.reportMemory("  its memory", costs, 0.2);

    const auto parse = [&file] {
        std::ifstream stream(file);
        DeafHandler handler;
        return timeOf([&] { YAML::Parser(stream).HandleNextDocument(handler); });
    };
    bench.reportTime("  yaml-cpp's parser alone", bench.compare(3, parse, loadFile), std::nullopt);
}

void measureWriting(Bench& bench) {
    const Scene level = levelOf(bench.count(100'000));
    const auto write = [&level] { return timeOf([&level] { writeScene(level); }); };
    const auto emit = [&level] { return timeOf([&level] { emitLevel(level); }); };
    const Scene room = levelOf(kBodiesInARoom);
    require(readScene(emitLevel(room)).scene == room, "the emitter writes the whole level");
    bench.reportTime("write 100,000 bodies, against YAML::Emitter", bench.compare(5, write, emit), 0.2);
}

}  // namespace

Benchmarks fileBenchmarks() {
    return {{"check", measureCheck}, {"write", measureWriting}};
}

}  // namespace b2scene::bench
