#include <nlohmann/json.hpp>

#include "model/codegen/source_text.h"
#include "model/engines/baking.h"

namespace b2scene::engines {
namespace {

/// LuaJIT takes 65,536 tables and strings in one function, so a long list is joined from the results of several.
constexpr std::size_t kMostLuaConstants = 4000;

constexpr std::string_view kLuaOpening = R"(-- @signature@
local function join(parts)
  local whole = {}
  for _, part in ipairs(parts) do
    for key, value in pairs(part()) do whole[key] = value end
  end
  return whole
end

return {
)";

struct LuaText {
    std::string text;
    std::size_t constants = 0;
};

/// Collects the entries of one table.
class LuaTable {
public:
    explicit LuaTable(std::string_view separator = " ") : separator_(separator) {}

    void add(const LuaText& item) {
        ++count_;
        add(parts_.size() > 1 || isFull(item) ? concat("[", count_, "]=") : "", item);
    }

    void add(const std::string& key, const LuaText& value) {
        if (isFull(value)) parts_.emplace_back();
        LuaText& part = parts_.back();
        part.text += concat(part.text.empty() ? "" : ",", part.text.empty() && separator_ == " " ? "" : separator_, key,
                            value.text);
        part.constants += value.constants;
    }

    LuaText finish() const {
        if (parts_.size() == 1) return {concat("{", parts_.front().text, "}"), parts_.front().constants + 1};
        std::string text = "join{";
        for (const LuaText& part : parts_) text += concat("function() return {", part.text, "} end,");
        return {text + "}", parts_.size()};
    }

private:
    bool isFull(const LuaText& next) const {
        return parts_.back().constants > 0 && parts_.back().constants + next.constants > kMostLuaConstants;
    }

    std::string_view separator_;
    std::vector<LuaText> parts_{1};
    std::size_t count_ = 0;
};

LuaText luaOf(const Tree& tree) {
    if (tree.is_string()) return {codegen::luaLiteral(tree.get_ref<const std::string&>())};
    if (!tree.is_structured()) return {tree.dump()};
    LuaTable table;
    for (const auto& entry : tree.items()) {
        LuaText value = luaOf(entry.value());
        if (tree.is_array()) {
            table.add(value);
        } else {
            value.constants += value.constants > 0 ? 1 : 0;  // its key
            table.add(codegen::luaKey(entry.key()) + "=", value);
        }
    }
    return table.finish();
}

}  // namespace

std::string bakeLua(BakedLevel& level, const Progress& progress) {
    std::string text = codegen::fill(kLuaOpening, {{"signature", std::string(codegen::kBakedSignature)}});
    const Tree head = level.head();
    for (const auto& entry : head.items()) text += concat("  ", entry.key(), " = ", luaOf(entry.value()).text, ",\n");
    LuaTable bodies("\n    ");
    for (std::size_t index = 0; index < level.bodyCount(); ++index) {
        progress.report(index, level.bodyCount());
        bodies.add(luaOf(level.body(index)));
    }
    LuaTable joints("\n    ");
    for (std::size_t index = 0; index < level.jointCount(); ++index) joints.add(luaOf(level.joint(index)));
    return concat(text, "  bodies = ", bodies.finish().text, ",\n  joints = ", joints.finish().text, ",\n}\n");
}

}  // namespace b2scene::engines
