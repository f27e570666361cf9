#include <fmt/format.h>

#include "model/codegen/identifiers.h"
#include "model/codegen/matrix_picture.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace box2d3 {
namespace {

constexpr std::string_view kHeader = R"(@comment@
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <box2d/box2d.h>

typedef enum @p@_FixtureType {
@enumerators@} @p@_FixtureType;

enum { @P@_FIXTURE_TYPE_COUNT = @count@ };
@groups@
typedef struct @p@_TypeInfo {
    const char* name;
    uint64_t categoryBits;
    uint64_t maskBits;
    bool isPreset;
} @p@_TypeInfo;

static inline const @p@_TypeInfo* @p@_InfoOf(@p@_FixtureType type) {
    static const @p@_TypeInfo infos[] = {
@rows@    };
    return &infos[type];
}

static inline const char* @p@_NameOf(@p@_FixtureType type) { return @p@_InfoOf(type)->name; }
static inline uint64_t @p@_CategoryBitsFor(@p@_FixtureType type) { return @p@_InfoOf(type)->categoryBits; }
static inline uint64_t @p@_MaskBitsFor(@p@_FixtureType type) { return @p@_InfoOf(type)->maskBits; }

static inline bool @p@_ShouldCollide(@p@_FixtureType a, @p@_FixtureType b) {
    return (@p@_MaskBitsFor(a) & @p@_CategoryBitsFor(b)) != 0 &&
           (@p@_MaskBitsFor(b) & @p@_CategoryBitsFor(a)) != 0;
}

// Both leave the group index and the user data alone.
static inline void @p@_SetupFilter(b2ShapeDef* def, @p@_FixtureType type) {
    def->filter.categoryBits = @p@_CategoryBitsFor(type);
    def->filter.maskBits = @p@_MaskBitsFor(type);
}

static inline void @p@_SetupShapeFilter(b2ShapeId shape, @p@_FixtureType type) {
    b2Filter filter = b2Shape_GetFilter(shape);
    filter.categoryBits = @p@_CategoryBitsFor(type);
    filter.maskBits = @p@_MaskBitsFor(type);
    b2Shape_SetFilter(shape, filter);
}

// For a category: the shape has its bit. For a preset: it has exactly that category and mask. A shape that has been
// destroyed, as one in an end event may be, is of no type.
static inline bool @p@_ShapeIsOfType(b2ShapeId shape, @p@_FixtureType type) {
    if (!b2Shape_IsValid(shape)) return false;
    const b2Filter filter = b2Shape_GetFilter(shape);
    const @p@_TypeInfo* info = @p@_InfoOf(type);
    if (info->isPreset) return filter.categoryBits == info->categoryBits && filter.maskBits == info->maskBits;
    return (filter.categoryBits & info->categoryBits) != 0;
}

// Sets *a and *b in the order asked for, whichever way round an event holds the two shapes. False if either
// has been destroyed. Box2D sends no event until a b2ShapeDef asks for it:
//   begin and end of a touch    enableContactEvents, on either shape
//   begin and end in a sensor   enableSensorEvents, on the sensor and on the visitor
//   hits                        enableHitEvents, on either shape
static inline bool @p@_MatchShapes(b2ShapeId first, b2ShapeId second, @p@_FixtureType typeA,
                                   @p@_FixtureType typeB, b2ShapeId* a, b2ShapeId* b) {
    const bool inOrder = @p@_ShapeIsOfType(first, typeA) && @p@_ShapeIsOfType(second, typeB);
    if (!inOrder && !(@p@_ShapeIsOfType(second, typeA) && @p@_ShapeIsOfType(first, typeB))) return false;
    if (a) *a = inOrder ? first : second;
    if (b) *b = inOrder ? second : first;
    return true;
}

// For ray casts and overlap tests that find only these categories: CategoryBitsFor(a) | CategoryBitsFor(b).
// Box2D never reports a shape whose own mask is 0.
static inline b2QueryFilter @p@_QueryFilterFor(uint64_t categoryBits) {
    b2QueryFilter filter = b2DefaultQueryFilter();
    filter.categoryBits = UINT64_MAX;
    filter.maskBits = categoryBits;
    return filter;
}

// For those that find what a shape of the type would touch.
static inline b2QueryFilter @p@_QueryFilterAs(@p@_FixtureType type) {
    b2QueryFilter filter = b2DefaultQueryFilter();
    filter.categoryBits = @p@_CategoryBitsFor(type);
    filter.maskBits = @p@_MaskBitsFor(type);
    return filter;
}
)";

std::string constant(const Matrix& matrix, Bits bits) {
    return bits == kAllBits ? "UINT64_MAX" : concat("UINT64_C(", alignedBits(matrix, bits), ")");
}

std::string groupConstants(const Matrix& matrix, const std::string& prefix) {
    if (matrix.groups().empty()) return {};
    const Names names = identifiersOf(matrix.groups(), upperSnakeCase);
    std::string text = "\n// For b2Filter's groupIndex.\nenum {\n";
    for (std::size_t i = 0; i < names.size(); ++i)
        text += fmt::format("    {}_GROUP_{} = {},\n", prefix, names[i], matrix.groups()[i].index);
    return text + "};\n";
}

std::string write(const Matrix& matrix, const Export& request) {
    const std::string prefix = join(splitNamespace(request.nameSpace, "::", ""), "_");
    const std::string capitals = upperSnakeCase(prefix);
    const Names names = identifiersOf(matrix.filters(), upperSnakeCase);
    std::string enumerators;
    std::string rows;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NamedFilter& named = matrix.filters()[i];
        enumerators += fmt::format("    {}_TYPE_{},\n", capitals, names[i]);
        rows +=
            fmt::format("        {{{}, {}, {}, {}}},\n", cLiteral(named.name), constant(matrix, named.filter.category),
                        constant(matrix, named.filter.mask), named.isPreset);
    }
    return fill(kHeader, {{"comment", openingComment(matrix, names, "//")},
                          {"p", prefix},
                          {"P", capitals},
                          {"enumerators", enumerators},
                          {"count", concat(names.size())},
                          {"groups", groupConstants(matrix, capitals)},
                          {"rows", rows}});
}

}  // namespace
}  // namespace box2d3

const Target kBox2D3{"Box2D 3.1 (C and C++)", "collision.h", "Prefix", kCategoryLimit, box2d3::write};

}  // namespace b2scene::codegen
