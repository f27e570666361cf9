#include "tests/model/exchange/game_code/reading.h"
#include "tests/support/property.h"

namespace b2scene::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kShipInJava = R"(class Ship {
    // Größe
    void build() {
        def.filter.categoryBits = Bits.SHIP;
        def.filter.maskBits = Bits.ROCK;
        other.filter.maskBits = team();
    }
}
class Bits { static final short SHIP = 2, ROCK = 4; }
)";

TEST(GameSources, AConstantMayStandInAnyFileOfItsLanguage) {
    const exchange::GameSource ship{"a.cpp", "void f() { d.filter.categoryBits = SHIP; d.filter.maskBits = 1; }"};
    EXPECT_EQ(gist({ship, {"z.h", "const int SHIP = 2;"}, {"z.lua", "SHIP = 4"}}), "2/1");
    EXPECT_EQ(gist({ship, {"z.h", "const int SHIP = 2;"}, {"y.h", "const int SHIP = 4;"}}), "!1");
    EXPECT_EQ(gist({ship, {"z.cpp", "static const int SHIP = 2;"}}), "!1");
    EXPECT_EQ(gist({{"A.kt", "import game.Bits.SHIP\nfun f() { d.categoryBits = SHIP; d.maskBits = 1 }"},
                    {"Bits.java", "class Bits { static final short SHIP = 2; }"},
                    {"Keys.java", "class Keys { static final short SHIP = 4; }"}}),
              "2/1");
}

TEST(GameSources, AnImportLeadsToItsOwnModule) {
    const exchange::GameSource bits{"src/bits.ts", "export const A = 2, B = 4"};
    const exchange::GameSource keys{"src/keys.ts", "export const A = 8, B = 16"};
    EXPECT_EQ(gist({{"a.ts",
                     "import { A as B } from './bits'\nimport * as k from './keys.js'\nx = { categoryBits: B, "
                     "maskBits: k.B }"},
                    bits,
                    keys}),
              "2/16");
    EXPECT_EQ(gist({{"a.ts", "import { A } from 'library'\nx = { categoryBits: A, maskBits: 1 }"}, bits}), "!2");
    EXPECT_EQ(gist({{"a.lua", "local C = require 'src.bits'\nf:setFilterData(C.A, C.B, 0)"},
                    {"src/bits.lua", "local M = { A = 2 }\nM.B = 4\nreturn M"},
                    {"src/keys.lua", "return { A = 8, B = 8 }"}}),
              "2/4");
}

TEST(GameSources, LineEndsAndEncodingsChangeNothing) {
    std::string windows;
    std::string latin;
    std::string wide = "\xFF\xFE";
    for (const char letter : kShipInJava) {
        windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
        if (letter != '\xC3') latin += letter == '\n' ? '\r' : letter;
        wide += {letter, '\0'};
    }
    for (const std::string& bytes : {std::string(kShipInJava), "\xEF\xBB\xBF" + windows, latin, wide})
        EXPECT_EQ(gist({{"Ship.java", bytes}}), "2/4 !6");
    EXPECT_THAT(exchange::readGameFilters({{"Ship.java", wide.substr(2)}}).skipped.at(0).message, HasSubstr("UTF-16"));
}

TEST(GameSources, OnlyBitsAreTakenForCategories) {
    const auto categoriesIn = [](const std::string& text) {
        Names found;
        for (const auto& [name, bit] : exchange::readGameFilters({{"a.h", text}}).filters.categories)
            found.push_back(concat(name, " ", bit));
        return found;
    };
    EXPECT_THAT(categoriesIn("const int WIDTH = 512; const short SHIP_BIT = 1, ROCK_BIT = 0x8000, ALL_BITS = -1;"),
                ElementsAre("SHIP 0", "ROCK 15"));
    EXPECT_THAT(categoriesIn("enum Category { Ship, Rock, Gem };"), ElementsAre());
    EXPECT_THAT(categoriesIn("const int CATEGORY_A = 1, CATEGORY_B = 2, CATEGORY_C = 3;"), ElementsAre());
    EXPECT_THAT(categoriesIn("enum { A = 1, B = 2 }; void f() { d.categoryBits = 1 << A; d.maskBits = 1 << B; }"),
                ElementsAre());
}

TEST(GameSources, NamesStayApartAsIdentifiers) {
    Names names;
    for (const auto& type : exchange::readGameFilters({{"", "enemy bullet 1 2\nEnemyBullet 2 1"}}).filters.types)
        names.push_back(type.name);
    EXPECT_THAT(names, ElementsAre("enemy bullet", "EnemyBullet_2"));
}

TEST(GameSources, NestingPastTheLimitIsRefusedWithItsLine) {
    for (const char* opening : {"(", "{", "if (a) ", "a = function() "}) {
        std::string text = "\n";
        for (int i = 0; i < 10'000; ++i) text += opening;
        EXPECT_THAT(
            [&] {
                exchange::readGameFilters({{opening[0] == 'a' ? "a.lua" : "a.cpp", text}});
            },
            testing::ThrowsMessage<exchange::SourceOverLimit>(HasSubstr("Line 2 is nested")));
    }
}

TEST(GameSources, WhateverSurroundsAFilterItsLineGivesATypeOrIsSkipped) {
    forAll(300, [] {
        const auto anyCode = [] {
            std::string code;
            for (int i = anyInt(0, 12); i > 0; --i) {
                code +=
                    anyOf({"if ", "else ", "( ",     ") ",    "{ ",        "} ",   "; ",      "= ",      ", ",    "x ",
                           "1 ",  "for ",  "class ", "enum ", "function ", "end ", "return ", "switch ", "case ", ": ",
                           "-> ", "=> ",   "when ",  "val ",  "const ",    "[ ",   "] ",      ". ",      "\n"});
            }
            return code;
        };
        const std::string text = concat(anyCode(), "; d.filter.maskBits = 4;\n", anyCode());
        const std::string file = anyOf({"a.cpp", "a.java", "a.kt", "a.cs", "a.lua", "a.ts", ""});
        ASSERT_NE(gist({{file, text}}), "") << file << "\n" << text;
    });
}

}  // namespace
}  // namespace b2scene::test
