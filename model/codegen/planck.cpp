#include <fmt/format.h>

#include "model/codegen/identifiers.h"
#include "model/codegen/matrix_picture.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace planck {
namespace {

constexpr int kBitCount = 32;  // what JavaScript's & keeps

constexpr std::string_view kSource = R"(@comment@
@caveat@
export interface FixtureType {
  readonly name: string;
  readonly categoryBits: number;
  readonly maskBits: number;
  readonly preset: boolean;
}

export const FixtureType = {
@rows@} as const;

/** In the order of the matrix. */
export const fixtureTypes: readonly FixtureType[] = [
@types@];

/** For filterGroupIndex. */
export const Group = {
@groups@} as const;

/** The part of planck's Fixture that is used here. */
export interface FilteredFixture {
  getFilterCategoryBits(): number;
  getFilterMaskBits(): number;
  getFilterGroupIndex(): number;
  setFilterData(filter: { groupIndex: number; categoryBits: number; maskBits: number }): void;
}

export function shouldCollide(a: FixtureType, b: FixtureType): boolean {
  return (a.maskBits & b.categoryBits) !== 0 && (b.maskBits & a.categoryBits) !== 0;
}

/** To spread into a fixture's definition: { shape, ...filterFor(type) }. */
export function filterFor(type: FixtureType): { filterCategoryBits: number; filterMaskBits: number } {
  return { filterCategoryBits: type.categoryBits, filterMaskBits: type.maskBits };
}

/** Leaves the group index and the user data alone. */
export function setupFilter(fixture: FilteredFixture, type: FixtureType): void {
  const groupIndex = fixture.getFilterGroupIndex();
  fixture.setFilterData({ groupIndex, categoryBits: type.categoryBits, maskBits: type.maskBits });
}

/** For a category: the fixture has its bit. For a preset: it has exactly that category and mask. */
export function fixtureIsOfType(fixture: FilteredFixture, type: FixtureType): boolean {
  const categoryBits = fixture.getFilterCategoryBits();
  if (type.preset) return categoryBits === type.categoryBits && fixture.getFilterMaskBits() === type.maskBits;
  return (categoryBits & type.categoryBits) !== 0;
}

/** The contact's fixtures in the order asked for, or null. */
export function matchContact<F extends FilteredFixture>(
  contact: { getFixtureA(): F; getFixtureB(): F },
  typeA: FixtureType,
  typeB: FixtureType,
): [F, F] | null {
  const first = contact.getFixtureA();
  const second = contact.getFixtureB();
  if (fixtureIsOfType(first, typeA) && fixtureIsOfType(second, typeB)) return [first, second];
  if (fixtureIsOfType(second, typeA) && fixtureIsOfType(first, typeB)) return [second, first];
  return null;
}
)";

constexpr std::string_view kWideCaveat =
    "//\n// Bits above 15 are in use, and planck's default mask of 0xFFFF leaves them out: give every fixture a "
    "type.\n";

std::string write(const Matrix& matrix, const Export& /*request*/) {
    const Names names = identifiersOf(matrix.filters(), pascalCase);
    std::string rows;
    std::string types;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const NamedFilter& named = matrix.filters()[i];
        rows += fmt::format("  {}: {{ name: {}, categoryBits: {}, maskBits: {}, preset: {} }},\n", names[i],
                            javaLiteral(named.name), alignedBits(matrix, named.filter.category),
                            alignedBits(matrix, matrix.shownMask(named.filter) & 0xFFFFFFFFU), named.isPreset);
        types += fmt::format("  FixtureType.{},\n", names[i]);
    }
    const Names groupNames = identifiersOf(matrix.groups(), pascalCase);
    std::string groups;
    for (std::size_t i = 0; i < groupNames.size(); ++i)
        groups += fmt::format("  {}: {},\n", groupNames[i], matrix.groups()[i].index);
    return fill(kSource, {{"comment", openingComment(matrix, names, "//")},
                          {"caveat", std::string(matrix.isWide() ? kWideCaveat : "")},
                          {"rows", rows},
                          {"types", types},
                          {"groups", groups}});
}

}  // namespace
}  // namespace planck

const Target kPlanck{"planck.js (TypeScript)", "collision.ts", "", planck::kBitCount, planck::write};

}  // namespace b2scene::codegen
