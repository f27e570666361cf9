#pragma once

#include <string>
#include <string_view>

#include "model/scene/scene.h"

// Each target takes the fuzzer's bytes, and aborts if something that must hold does not.
namespace b2scene::test {

void fuzzReader(std::string_view bytes);
void fuzzRubeImport(std::string_view bytes);
void fuzzDumpImport(std::string_view bytes);
void fuzzMapImport(std::string_view bytes);
void fuzzGameSource(std::string_view bytes);
void fuzzPhysics(std::string_view bytes);

/// Prints what went wrong and aborts, which libFuzzer records as a finding.
[[noreturn]] void reportFinding(const std::string& message);

}  // namespace b2scene::test
