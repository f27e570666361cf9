#include "app/editor/workbench/examples.h"

#include <QCoreApplication>

#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"

namespace b2scene::editor {
namespace {

std::filesystem::path shareFolder() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path() / "share";
}

}  // namespace

std::filesystem::path examplesFolder() {
    return shareFolder() / "b2scene" / "scenes";
}

std::filesystem::path manualFolder() {
    return shareFolder() / "doc" / "b2scene";
}

std::filesystem::path firstExample() {
    return examplesFolder() / "collision" / "hero_and_villain.yaml";
}

bool isExample(const std::filesystem::path& file) {
    return !file.empty() && !relativePath(file, examplesFolder()).starts_with("..");
}

}  // namespace b2scene::editor
