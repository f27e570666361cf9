#include <fmt/format.h>

#include "model/codegen/matrix_picture.h"
#include "model/codegen/source_text.h"
#include "model/codegen/targets.h"

namespace b2scene::codegen {
namespace love {
namespace {

constexpr std::string_view kSource = R"(@comment@

local M = {}

-- In the order of the matrix. The bits are those of Fixture:setFilterData; Fixture:setMask means the opposite.
M.list = {
@rows@}

-- By name: types.Hero, or types["any name"].
M.types = {}
for _, fixtureType in ipairs(M.list) do
  M.types[fixtureType.name] = fixtureType
end

-- For Fixture:setGroupIndex.
M.groups = {
@groups@}

-- By arithmetic, since no bit operator works in both LuaJIT and plain Lua.
local function shareBit(a, b)
  while a > 0 and b > 0 do
    if a % 2 == 1 and b % 2 == 1 then return true end
    a, b = math.floor(a / 2), math.floor(b / 2)
  end
  return false
end

function M.shouldCollide(a, b)
  return shareBit(a.mask, b.category) and shareBit(b.mask, a.category)
end

-- Leaves the group index and the user data alone.
function M.setupFilter(fixture, fixtureType)
  fixture:setFilterData(fixtureType.category, fixtureType.mask, fixture:getGroupIndex())
end

-- For a category: the fixture has its bit. For a preset: it has exactly that category and mask.
function M.fixtureIsOfType(fixture, fixtureType)
  local category, mask = fixture:getFilterData()
  if fixtureType.preset then return category == fixtureType.category and mask == fixtureType.mask end
  return shareBit(category, fixtureType.category)
end

-- The two fixtures of a contact callback in the order asked for, or nil.
function M.matchContact(first, second, typeA, typeB)
  if M.fixtureIsOfType(first, typeA) and M.fixtureIsOfType(second, typeB) then return first, second end
  if M.fixtureIsOfType(second, typeA) and M.fixtureIsOfType(first, typeB) then return second, first end
  return nil
end

return M
)";

std::string write(const Matrix& matrix, const Export& /*request*/) {
    std::string rows;
    for (const NamedFilter& named : matrix.filters()) {
        rows += fmt::format("  {{ name = {}, category = {}, mask = {}{} }},\n", luaLiteral(named.name),
                            formatBits(named.filter.category), formatBits(matrix.shownMask(named.filter)),
                            named.isPreset ? ", preset = true" : "");
    }
    std::string groups;
    for (const Group& group : matrix.groups()) groups += fmt::format("  {} = {},\n", luaKey(group.name), group.index);
    return fill(kSource,
                {{"comment", openingComment(matrix, plainLabels(matrix), "--")}, {"rows", rows}, {"groups", groups}});
}

}  // namespace
}  // namespace love

const Target kLove{"LÖVE (Lua)", "collision.lua", "", kPlainBitCount, love::write};

}  // namespace b2scene::codegen
