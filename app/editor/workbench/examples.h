#pragma once

#include <filesystem>

namespace b2scene::editor {

std::filesystem::path examplesFolder();
/// Holds README.md and docs.
std::filesystem::path manualFolder();
/// What a first start opens.
std::filesystem::path firstExample();
bool isExample(const std::filesystem::path& file);

}  // namespace b2scene::editor
