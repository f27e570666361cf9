#include <fmt/format.h>

#include "model/codegen/box2d_24_text.h"
#include "model/codegen/identifiers.h"
#include "model/codegen/matrix_picture.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace box2d24 {
namespace {

/// Keywords, and those macros of compilers, the C library, X11 and Windows that are not all capitals. A word
/// added here would rename a type in the games that use it.
constexpr std::string_view kReserved =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl "
    "concept const consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default "
    "delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t "
    "while xor xor_eq errno stdin stdout stderr linux unix i386 sun near far small interface emit signals slots "
    "None Bool Status True False Success Always Above Below Complex Convex Expose";

/// A name stays as it is unless it could be a macro or a keyword, as anything in capitals or with an underscore could.
std::string enumerator(const std::string& name) {
    constexpr std::string_view kLowerCase = "abcdefghijklmnopqrstuvwxyz";
    const bool hasLowerCase = name.find_first_of(kLowerCase) != std::string::npos;
    const bool inMacroFamily = name.starts_with("b2") || name.starts_with("PRI") || name.starts_with("SCN");
    const bool safe = isIdentifier(name) && hasLowerCase && name.find('_') == std::string::npos && !inMacroFamily;
    if (safe && !isAmong(name, kReserved)) return name;
    const std::string spelled = pascalCase(name);
    // "e o f" comes out as EOF.
    const bool stillCapitals = spelled.find_first_of(kLowerCase) == std::string::npos &&
                               spelled.find_first_not_of("0123456789", 1) != std::string::npos;
    return isAmong(spelled, kReserved) || stillCapitals ? spelled + "_" : spelled;
}

/// Those of the C library that someone might choose as a namespace.
constexpr std::string_view kGlobalFunctions =
    "log exp pow floor round time clock index random remove rename system free read link select signal";

std::string groupConstants(const Matrix& matrix) {
    if (matrix.groups().empty()) return {};
    const Names names = identifiersOf(matrix.groups(), enumerator);
    std::string text = "\n// For b2Filter::groupIndex.\nnamespace group {\n";
    for (std::size_t i = 0; i < names.size(); ++i)
        text += fmt::format("constexpr std::int16_t {} = {};\n", names[i], matrix.groups()[i].index);
    return text + "}  // namespace group\n";
}

std::string write(const Matrix& matrix, const Export& request) {
    const Names spaces =
        splitNamespace(request.nameSpace, "::", concat(kReserved, " std main NULL EOF ", kGlobalFunctions));
    const Names names = identifiersOf(matrix.filters(), enumerator);
    std::string enumerators;
    std::string types;
    std::string rows;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NamedFilter& named = matrix.filters()[i];
        enumerators += fmt::format("    {},\n", names[i]);
        types += fmt::format("    FixtureType::{},\n", names[i]);
        rows +=
            fmt::format("    {{{}, {}, {}, {}}},\n", cLiteral(named.name), alignedBits(matrix, named.filter.category),
                        alignedBits(matrix, matrix.shownMask(named.filter)), named.isPreset);
    }
    std::string groupRows;
    for (const Group& group : matrix.groups())
        groupRows += fmt::format("    {{{}, {}}},\n", cLiteral(group.name), group.index);
    return fill(kHeader, {{"comment", openingComment(matrix, names, "//")},
                          {"table", std::string(kTable)},
                          {"open", concat("namespace ", join(spaces, " { namespace "), " {")},
                          {"enumerators", enumerators},
                          {"types", types},
                          {"groups", groupConstants(matrix)},
                          {"groupRows", groupRows},
                          {"namespace", request.nameSpace},
                          {"isWide", matrix.isWide() ? "true" : "false"},
                          {"rows", rows},
                          {"storage", std::string(matrix.isWide() ? kWideStorage : kPlainStorage)},
                          {"queries", std::string(kQueries)},
                          {"close", concat(std::string(spaces.size(), '}'), "  // namespace ", request.nameSpace)}});
}

}  // namespace
}  // namespace box2d24

const Target kBox2D24{"Box2D 2.4 (C++)", "collision.h", "Namespace", kCategoryLimit, box2d24::write};

}  // namespace b2scene::codegen
