#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <span>

#include "tests/fuzz/targets.h"

namespace b2scene::test {
namespace {

void (*chosenTarget)(std::string_view) = nullptr;

void chooseTarget(std::span<char*> arguments) {
    // libFuzzer leaves flags with two dashes to us.
    const std::map<std::string_view, void (*)(std::string_view)> targets{
        {"--target=reader", fuzzReader},     {"--target=rube", fuzzRubeImport}, {"--target=dump", fuzzDumpImport},
        {"--target=source", fuzzGameSource}, {"--target=physics", fuzzPhysics}, {"--target=tiled", fuzzMapImport},
    };
    for (const char* argument : arguments) {
        if (targets.contains(argument)) chosenTarget = targets.at(argument);
    }
    if (chosenTarget) return;
    std::fputs(
        "usage: fuzzer --target=reader|rube|dump|tiled|source|physics [libFuzzer's flags] [CORPUS... | FILE...]\n",
        stderr);
    std::exit(2);
}

}  // namespace

void reportFinding(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
}

}  // namespace b2scene::test

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer declares these.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    b2scene::test::chooseTarget({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    b2scene::test::chosenTarget({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
