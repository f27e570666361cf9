#include <fmt/format.h>

#include "model/codegen/identifiers.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace libgdx {
namespace {

constexpr std::string_view kReserved =
    "_ abstract assert boolean break byte case catch char class const continue default do double else enum extends "
    "false final finally float for goto if implements import instanceof int interface long native new null package "
    "private protected public return short static strictfp super switch synchronized this throw throws transient true "
    "try void volatile while";

constexpr std::string_view kSource = R"(@comment@
package @package@;

/**
 * Bits for libGDX's Filter, which holds them in signed shorts:
 *
 * <pre>
 * fixtureDef.filter.categoryBits = @class@.FixtureType.@first@.categoryBits;
 * fixtureDef.filter.maskBits = @class@.FixtureType.@first@.maskBits;
 * </pre>
 */
public final class @class@ {
    private @class@() {}

    public enum FixtureType {
@constants@;

        /** Its name in the matrix. */
        public final String label;
        public final short categoryBits;
        public final short maskBits;
        private final boolean preset;

        FixtureType(String label, int categoryBits, int maskBits, boolean preset) {
            this.label = label;
            this.categoryBits = (short) categoryBits;
            this.maskBits = (short) maskBits;
            this.preset = preset;
        }

        public boolean collidesWith(FixtureType other) {
            return (maskBits & other.categoryBits) != 0 && (other.maskBits & categoryBits) != 0;
        }

        /** For a category: a filter has its bit. For a preset: it has exactly that category and mask. */
        public boolean matches(short filterCategoryBits, short filterMaskBits) {
            if (preset) return filterCategoryBits == categoryBits && filterMaskBits == maskBits;
            return (filterCategoryBits & categoryBits) != 0;
        }
    }
@groups@}
)";

/// Java wants a public class to have the name of its file.
std::string className(const std::filesystem::path& file) {
    if (file.extension() != ".java") return "Collision";
    std::string name = file.stem().string();
    if (!isIdentifier(name) || isAmong(name, concat(kReserved, " var yield record sealed permits FixtureType String")))
        throw ExportError(concat("The class takes its file's name, and cannot be called ", quote(name), "."));
    return name;
}

std::string groupConstants(const Matrix& matrix) {
    if (matrix.groups().empty()) return {};
    const Names names = identifiersOf(matrix.groups(), upperSnakeCase);
    std::string text = "\n    // For Filter.groupIndex.\n";
    for (std::size_t i = 0; i < names.size(); ++i)
        text += fmt::format("    public static final short GROUP_{} = {};\n", names[i], matrix.groups()[i].index);
    return text;
}

std::string write(const Matrix& matrix, const Export& request) {
    const Names names = identifiersOf(matrix.filters(), upperSnakeCase);
    Names constants;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NamedFilter& named = matrix.filters()[i];
        constants.push_back(fmt::format("        {}({}, {}, {}, {})", names[i], javaLiteral(named.name),
                                        formatBits(named.filter.category), formatBits(matrix.shownMask(named.filter)),
                                        named.isPreset));
    }
    return fill(kSource, {{"comment", openingComment(matrix, names, "//")},
                          {"package", join(splitNamespace(request.nameSpace, ".", kReserved), ".")},
                          {"class", className(request.file)},
                          {"first", names.front()},
                          {"constants", join(constants, ",\n")},
                          {"groups", groupConstants(matrix)}});
}

}  // namespace
}  // namespace libgdx

const Target kLibgdx{"libGDX (Java)", "Collision.java", "Package", kPlainBitCount, libgdx::write};

}  // namespace b2scene::codegen
