#include "tests/cli/manual_pages.h"

#include <algorithm>
#include <sstream>

#include "model/base/files.h"
#include "tests/support/scenes.h"

namespace b2scene::test {
namespace {

std::string unindented(const std::string& line) {
    return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

/// Takes the lines after `at` up to the one that closes the block, and leaves `at` there.
std::string takeBlock(const Names& lines, std::size_t& at, std::string_view closing) {
    std::string text;
    while (unindented(lines.at(++at)) != closing) text += lines[at] + "\n";
    return text;
}

void addSpans(const Excerpt& place, const std::string& line, std::vector<Excerpt>& excerpts) {
    std::istringstream parts(line);
    for (std::string prose, code; std::getline(parts, prose, '`') && std::getline(parts, code, '`');)
        excerpts.push_back({place.page, place.line, "span", code});
}

void addMarkdown(const std::string& page, std::vector<Excerpt>& excerpts) {
    const Names lines = linesOf("\n" + readFile(sourcePath(page)));  // so that an index is a line's number
    for (std::size_t at = 1; at < lines.size(); ++at) {
        const int number = static_cast<int>(at);
        if (const std::string line = unindented(lines[at]); line.starts_with("```")) {
            const bool isQuote =
                lines[at - 1] == "<!-- from tests/game -->" || lines[at - 1] == "<!-- from tests/samples -->";
            excerpts.push_back({page, number + 1, line.substr(3), takeBlock(lines, at, "```"), isQuote});
        } else if (lines[at].starts_with("    ") && lines[at - 1].empty()) {
            excerpts.push_back({page, number, "indented", line});
        } else {
            addSpans({page, number}, line, excerpts);
        }
    }
}

std::string withoutRoff(std::string text) {
    for (const std::string_view markup : {"\\fB", "\\fI", "\\fR", "\\", "\""}) {
        for (auto at = text.find(markup); at != std::string::npos; at = text.find(markup))
            text.erase(at, markup.size());
    }
    return text;
}

void addManualPage(const std::string& page, std::vector<Excerpt>& excerpts) {
    const Names lines = linesOf("\n" + withoutRoff(readFile(sourcePath(page))));
    std::string section;
    for (std::size_t at = 1; at < lines.size(); ++at) {
        const std::string& line = lines[at];
        const int number = static_cast<int>(at);
        if (line.starts_with(".SH")) section = line;
        if (section == ".SH COMMANDS" && lines[at - 1] == ".TP")
            excerpts.push_back({page, number, "span", "b2scene-cli" + line.substr(line.find(' '))});
        if (line == ".EX") excerpts.push_back({page, number + 1, "sh", takeBlock(lines, at, ".EE")});
    }
}

std::vector<Excerpt> readManual() {
    std::vector<Excerpt> excerpts;
    addMarkdown("README.md", excerpts);
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("docs"))) {
        if (entry.path().extension() == ".md") addMarkdown("docs/" + entry.path().filename().string(), excerpts);
    }
    addManualPage("resources/desktop/b2scene-cli.1", excerpts);
    return excerpts;
}

}  // namespace

const std::vector<Excerpt>& manualExcerpts() {
    static const std::vector<Excerpt> excerpts = readManual();
    return excerpts;
}

Names linesOf(const std::string& text) {
    Names lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace b2scene::test
