#include <algorithm>
#include <chrono>
#include <sstream>

#include <pugixml.hpp>

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/terminal_progress.h"
#include "model/base/files.h"
#include "model/play/clock.h"
#include "model/project/survey.h"
#include "model/scene/names.h"
#include "model/testing/test_runner.h"

namespace b2scene::cli {
namespace {

struct TestResult {
    std::string file;
    std::string name;
    Problems failures;
    Seconds time{};
};

/// A scene with errors fails as one test, so that a broken level never passes for want of tests.
void testScene(const std::string& path, std::vector<TestResult>& results) {
    const Input input(path);
    if (!input.errors.empty()) return results.push_back({path, "The scene can be played", input.errors});
    const Scene& scene = input.scene();
    if (scene.settings.tests.empty()) return;
    const TestedScene tested(scene, *input.compiled);
    for (TestRef ref; scene.contains(ref); ++ref.index) {
        const TerminalProgress shown("Testing");
        const Seconds start = steadyTime();
        Problems failures;
        for (const TestFailure& failure : runTest(tested, ref, shown.progress()))
            failures.push_back({.message = failure.message, .item = failure.item});
        input.file->locate(failures);
        results.push_back({path, nameOf(scene, ref), std::move(failures), steadyTime() - start});
    }
}

/// XML 1.0 cannot hold control characters, even as references.
std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return text;
}

std::string junitOf(std::span<const TestResult> results) {
    pugi::xml_document document;
    pugi::xml_node all = document.append_child("testsuites");
    const auto openCounts = [](pugi::xml_node node, const std::string& name) {
        node.append_attribute("name") = printable(name).c_str();
        node.append_attribute("tests") = 0;
        node.append_attribute("failures") = 0;
        return node;
    };
    openCounts(all, "b2scene");
    pugi::xml_node suite;
    for (const TestResult& result : results) {
        if (printable(result.file) != suite.attribute("name").value())
            suite = openCounts(all.append_child("testsuite"), result.file);
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("name") = printable(result.name).c_str();
        test.append_attribute("classname") = suite.attribute("name").value();
        test.append_attribute("file") = suite.attribute("name").value();
        test.append_attribute("time") = fmt::format("{:.3f}", result.time.count()).c_str();
        for (const pugi::xml_node node : {all, suite}) {
            node.attribute("tests") = node.attribute("tests").as_int() + 1;
            node.attribute("failures") = node.attribute("failures").as_int() + (result.failures.empty() ? 0 : 1);
        }
        if (result.failures.empty()) continue;
        Names lines;
        for (const Problem& failure : result.failures) lines.push_back(printable(formatProblem(failure)));
        pugi::xml_node failure = test.append_child("failure");
        failure.append_attribute("message") = printable(result.failures.front().message).c_str();
        failure.text() = join(lines, "\n").c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

Json testsAsJson(std::span<const TestResult> results) {
    Json tests = Json::array();
    for (const TestResult& result : results) {
        Json failures = Json::array();
        for (const Problem& failure : result.failures)
            failures.push_back({{"message", failure.message}, {"file", failure.file}, {"line", failure.position.line}});
        tests.push_back({{"file", result.file},
                         {"name", result.name},
                         {"passed", result.failures.empty()},
                         {"failures", std::move(failures)}});
    }
    return {{"tests", std::move(tests)}};
}

}  // namespace

Status test(const Options& options) {
    if (project::hasSceneExtension(options.output))
        throw FileError(
            concat(quote(options.output), " would be replaced by the report. Give --junit a file such as report.xml."));
    std::vector<TestResult> results;
    for (const std::string& file : scenesAmong(options.files)) testScene(file, results);
    const auto failed =
        std::ranges::count_if(results, [](const TestResult& result) { return !result.failures.empty(); });
    if (options.json) {
        printJson(testsAsJson(results));
    } else {
        for (const TestResult& result : results) {
            fmt::print("{} {}: {}\n", result.failures.empty() ? "passed" : "FAILED", result.file,
                       printable(result.name));
            for (const Problem& failure : result.failures) fmt::print("{}\n", formatProblem(failure));
        }
        fmt::print("{}\n", results.empty() ? "There are no tests."
                                           : concat(std::ssize(results) - failed, " passed, ", failed, " failed."));
    }
    if (!options.output.empty()) writeFile(options.output, junitOf(results));
    return failed > 0 ? Status::BadInput : Status::Success;
}

}  // namespace b2scene::cli
