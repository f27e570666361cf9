#include "model/exchange/unsupported.h"

#include <algorithm>
#include <vector>

#include "model/base/text.h"

namespace b2scene::exchange {
namespace {

struct UnsupportedFormat {
    std::vector<std::vector<std::string_view>> signs;  // a file has all the words of one of these, in any case
    std::string_view message;
};

const std::vector<UnsupportedFormat>& unsupportedFormats() {
    static const std::vector<UnsupportedFormat> formats{
        {{{"\"__header__\"", "ldtk"}, {"\"jsonversion\"", "\"defs\""}, {"\"layerinstances\"", "\"pxwid\""}},
         "This is a file of LDtk, which cannot be imported. In LDtk's project settings, turn on the export of Tiled "
         "files, and import the .tmx of a level."},
        {{{"physicseditor.de"},
          {"codeandweb.com/physicseditor"},
          {"with physicseditor"},
          {"<key>fileformatversion</key>", "<key>bodies</key>"}},
         "This is a file of PhysicsEditor, which cannot be imported. Add its pictures to a scene, and get their shapes "
         "with Scene > Trace Image."},
        {{{"\"rigidbodies\"", "\"imagepath\""}},
         "This is a file of Physics Body Editor, which cannot be imported. Add its pictures to a scene, and get their "
         "shapes with Scene > Trace Image."},
        {{{"m_world.setgravity(g);"}, {"m_world.createbody(bd);"}},
         "This is a dump from a JavaScript port of Box2D, and only those of the C++ library can be imported. Import "
         "the "
         "Tiled map or the R.U.B.E. export that the world was built from, or take over its filters from the game's "
         "source."},
        {{{"<tileset", "tilewidth"}, {"\"tilewidth\"", "\"tilecount\""}},
         "This is a tileset of Tiled. Import a map that uses it."},
        {{{"<template", "<object"}, {"\"template\"", "\"object\"", "\"rotation\""}},
         "This is a template of Tiled. Import a map that uses it."},
        {{{"\"maps\"", "\"filename\"", "\"world\""}, {"\"folders\"", "\"automappingrulesfile\""}},
         "This is a world or a project of Tiled. Import its maps, one to a scene."},
        {{{"luaversion = ", "tiledversion = "}},
         "This is Tiled's Lua export. Import the .tmx or .tmj that it was made from."},
    };
    return formats;
}

}  // namespace

std::optional<std::string> whyUnsupported(std::string_view text) {
    constexpr std::size_t kGlance = std::size_t{1} << 18;  // bytes
    const std::string start = lowercase(text.substr(0, kGlance));
    const auto has = [&start](std::string_view words) { return start.find(words) != std::string::npos; };
    // A R.U.B.E. export or a dump may hold any text in its names and in the log around it.
    if (has("\"stepspersecond\"") || has("m_world->setgravity(g);")) return std::nullopt;
    for (const auto& [signs, message] : unsupportedFormats()) {
        const auto hasAll = [&has](const std::vector<std::string_view>& words) {
            return std::ranges::all_of(words, has);
        };
        if (std::ranges::any_of(signs, hasAll)) return std::string(message);
    }
    return std::nullopt;
}

}  // namespace b2scene::exchange
