#include "model/exchange/game_code/game_filters.h"

#include <algorithm>

#include "model/exchange/game_code/summary.h"
#include "model/exchange/game_code/table.h"
#include "model/yaml/read_error.h"
#include "model/yaml/source_text.h"

namespace b2scene::exchange {
namespace code {
namespace {

/// Only ASCII has a meaning in code, so any encoding that extends it is read as it is.
std::string textOf(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return yaml::decodeSource(std::move(bytes));
    if (bytes.find('\0') != std::string::npos)
        throw Unevaluable("This is a binary file, or UTF-16 without a byte-order mark. Save it as UTF-8.");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

/// A bundler's output repeats the game under names that mean nothing.
bool isMinified(const SourceFile& file) {
    constexpr std::ptrdiff_t kLongestUsualLine = 500;
    constexpr std::ptrdiff_t kSmallestBundle = 20'000;
    const auto lines = std::ranges::count_if(file.text, [](char letter) { return letter == '\n' || letter == '\r'; });
    return file.language == Language::JavaScript &&
           std::ssize(file.text) > std::max(kSmallestBundle, lines * kLongestUsualLine);
}

void tokenizeFile(SourceFile& file) {
    const std::optional<Language> language = languageOfFile(file.name);
    if (!language && tokenizeAsTable(file)) return;
    file.language = language ? *language : languageOfText(file.text);
    if (!isMinified(file)) {
        file.read = tokenize(file.text, file.language);
    } else if (file.text.find("ategoryBits") != std::string::npos || file.text.find("askBits") != std::string::npos) {
        throw Unevaluable("The file is minified. Give the source that it was made from.");
    }
}

void addFile(Program& program, GameSource source, std::vector<SkippedLine>& skipped) {
    SourceFile& file = program.files.emplace_back();
    file.name = std::move(source.name);
    file.read = tokenize({}, Language::Plain);
    try {
        file.text = textOf(std::move(source.bytes));
        tokenizeFile(file);
        parse(program, file);
    } catch (const SourceOverLimit& excess) {
        throw SourceOverLimit(concat(file.name, file.name.empty() ? "" : ": ", excess.what()));
    } catch (const Unevaluable& reason) {
        skipped.push_back({file.name, 1, reason.what()});
    } catch (const yaml::ReadError& error) {
        skipped.push_back({file.name, 1, error.what()});
    }
}

}  // namespace
}  // namespace code

GameReading readGameFilters(std::vector<GameSource> sources, const Progress& progress) {
    code::Program program;
    std::vector<SkippedLine> skippedFiles;
    std::size_t tokens = 0;
    for (GameSource& source : sources) {
        if (source.bytes.size() > kMostSourceBytes)
            throw SourceOverLimit(concat("There are more than ", kMostSourceBytes >> 20, " MB of source."));
        code::addFile(program, std::move(source), skippedFiles);
        tokens += program.files.back().read.tokens.size();
        if (tokens > kMostSourceTokens)
            throw SourceOverLimit(concat("There are more than ", kMostSourceTokens, " words and signs."));
        progress.stage(0, 0.7).report(program.files.size(), sources.size());
    }
    findMutations(program);

    code::Evaluator evaluator(program);
    code::Findings findings;
    progress.report(8, 10);
    readAssignments(evaluator, findings);
    progress.report(9, 10);
    for (const code::Scope& scope : program.scopes) {
        if (!scope.parent) readRows(evaluator, scope, findings);
    }
    readPairs(evaluator, findings);

    GameReading reading = summarize(evaluator, findings);
    reading.skipped.insert(reading.skipped.begin(), skippedFiles.begin(), skippedFiles.end());
    return reading;
}

std::string describe(const SkippedLine& skipped) {
    return concat(skipped.file.empty() ? "Line " : skipped.file + ":", skipped.line, ": ", skipped.message);
}

std::string noteOnUnknownMasks(const edit::GameFilters& filters) {
    Names names;
    for (const edit::GameCategory& category : filters.categories) names.push_back(quote(category.name));
    if (names.empty()) return {};
    return names.size() == 1
               ? concat("The mask of ", names[0], " is unknown. It starts out touching everything.")
               : concat("The masks of ", join(names, ", "), " are unknown. They start out touching everything.");
}

}  // namespace b2scene::exchange
