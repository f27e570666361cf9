#include <regex>

#include <gmock/gmock.h>

#include "model/base/files.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

/// The folders of the table in docs/architecture.md, from the lowest.
Names layersOfTheManual() {
    const std::string page = readFile(sourcePath("docs/architecture.md"));
    const std::string section =
        page.substr(page.find("## Layers"), page.find("\n## ", page.find("## Layers")) - page.find("## Layers"));
    const std::regex row("\n\\| `([a-z/]+)` \\|");
    Names layers;
    for (auto match = std::sregex_iterator(section.begin(), section.end(), row); match != std::sregex_iterator();
         ++match)
        layers.push_back(match->str(1) + "/");
    return layers;
}

/// What is wrong with one include of a file in a layer, or nothing.
std::string objectionTo(const std::string& included, const std::string& file, const Names& layers) {
    const auto rankOf = [&layers](const std::string& path) {
        return std::ranges::find_if(layers, [&path](const std::string& layer) { return path.starts_with(layer); });
    };
    const bool isOurs =
        included.starts_with("model/") || included.starts_with("render/") || included.starts_with("app/");
    if (rankOf(file) == layers.end()) return "its folder is no layer";
    if (isOurs && rankOf(included) > rankOf(file)) return "that is a higher layer";
    const bool usesQt =
        (included.starts_with('Q') && included.find('.') == std::string::npos) || included.starts_with("render/");
    return usesQt && (file.starts_with("model/") || file.starts_with("app/cli/")) ? "it must not know Qt" : "";
}

TEST(Layers, NoIncludeRunsUpward) {
    const Names layers = layersOfTheManual();
    int checked = 0;
    for (const char* top : {"model", "render", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(top))) {
            const std::string file = entry.path().lexically_relative(sourcePath(".")).generic_string();
            if ((!file.ends_with(".h") && !file.ends_with(".cpp")) || file == "app/editor/main.cpp") continue;
            const std::string text = "\n" + readFile(entry.path());
            constexpr std::string_view kDirective = "\n#include ";
            for (auto at = text.find(kDirective); at != std::string::npos;
                 at = text.find(kDirective, at + 1), ++checked) {
                const std::size_t start = at + kDirective.size() + 1;
                const std::string included = text.substr(start, text.find_first_of("\">", start) - start);
                EXPECT_EQ(objectionTo(included, file, layers), "") << file << " includes " << included;
            }
        }
    }
    EXPECT_GT(checked, 1000);
}

}  // namespace
}  // namespace b2scene::test
