#include "tests/model/exchange/game_code/reading.h"

namespace b2scene::test {
namespace {

/// Of statements from line 2 on, in a C++ function that makes a definition.
std::string flowOf(std::string statements) {
    const std::map<std::string, std::string> longForms{{"CATEGORY", "d.filter.categoryBits"},
                                                       {"MASK", "d.filter.maskBits"},
                                                       {"GROUP", "d.filter.groupIndex"},
                                                       {"USE", "b->CreateFixture(&d)"}};
    for (const auto& [word, code] : longForms) {
        for (auto at = statements.find(word); at != std::string::npos; at = statements.find(word))
            statements.replace(at, word.size(), code);
    }
    return gist({{"a.cpp", concat("void f(b2Body* b) { b2FixtureDef d;\n", statements, " }")}});
}

TEST(GameFlow, ADefinitionGivesATypeEachTimeItIsUsed) {
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4; USE; CATEGORY = 8; USE;"), "2/4 8/4");
    EXPECT_EQ(flowOf("MASK = 4; GROUP = -1; CATEGORY = 2; USE; GROUP = 0; USE;"), "2/4/-1 2/4");
    EXPECT_EQ(flowOf("CATEGORY = 2; USE;"), "2/65535");
    EXPECT_EQ(flowOf("GROUP = -3; USE;"), "1/65535/-3");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\nMASK = 8; USE;"), "2/8 !2");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4; CATEGORY = 8; MASK = 16;"), "2/4 8/16");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\nCATEGORY = 8; MASK = 16; USE;"), "8/16 !2");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4; MASK |= 8; USE;"), "2/12");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK &= ~2; USE;"), "2/65533");
    EXPECT_EQ(flowOf("CATEGORY = 2;\nMASK = mask(); USE;\nMASK = 4; USE;"), "2/4 !3");
    EXPECT_EQ(flowOf("b2Filter f; f.categoryBits = 2; f.maskBits = 4; d.filter = f; GROUP = 1; USE;"), "2/4/1");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\nb2Filter& f = d.filter; f.maskBits = 8; USE;"), "2/8 !2");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\nd.filter = other(); USE;"), "!2 !3");
    EXPECT_EQ(flowOf("CATEGORY = 2; keep(d);\nMASK = 4; USE;"), "2/4");
    EXPECT_EQ(flowOf("CATEGORY = 2; keep(d); USE;"), "!2");
    EXPECT_EQ(flowOf("CATEGORY = 2;\neach([&] { MASK = 4; USE; });"), "!2 !3");
    EXPECT_EQ(flowOf("CATEGORY = MASK = 2; USE;"), "!2");
    EXPECT_EQ(flowOf("CATEGORY = 0x10000; MASK = 1; USE;"), "!2");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\n#ifdef X\nMASK = 8;\n#endif\nUSE;"), "!2 !4");
}

TEST(GameFlow, BranchesGiveTheirOwnTypesAndAreNeverMultiplied) {
    EXPECT_EQ(flowOf("if (a) { CATEGORY = 2; MASK = 4; } else { CATEGORY = 4; MASK = 2; } USE;"), "2/4 4/2");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4; if (a) MASK |= 8; USE;"), "2/4 2/12");
    EXPECT_EQ(flowOf("if (a) CATEGORY = 2; else CATEGORY = 4;\nif (a) MASK = 4; else MASK = 2; USE;"), "!2 !3");
    EXPECT_EQ(flowOf("CATEGORY = 2; switch (t) { case 1: MASK = 4; break; case 2: case 3: MASK = 8; break; default: "
                     "MASK = 16; } USE;"),
              "2/4 2/8 2/16");
    EXPECT_EQ(flowOf("CATEGORY = 2;\nswitch (t) { case 1: MASK = 4; break; case 2: MASK = 8; break; } USE;"),
              "2/4 2/8 !3");
    EXPECT_EQ(flowOf("switch (t) { case 1: CATEGORY = 2; default: MASK = 8; } USE;"), "1/8 2/8");
    EXPECT_EQ(flowOf("if (a) { CATEGORY = 2; MASK = 4; USE; return; } CATEGORY = 8; USE;"), "2/4 8/65535");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4; if (false) MASK = 8; USE;"), "2/4 !2");
    EXPECT_EQ(flowOf("for (int i = 0; i < 3; ++i) { CATEGORY = 2; MASK = 4; USE; }"), "2/4");
    EXPECT_EQ(flowOf("CATEGORY = 2; MASK = 4;\nwhile (a) { USE; MASK = 8; }"), "2/4 !3");
    EXPECT_EQ(flowOf("for (int i = 0; i < 3; ++i) { CATEGORY = 1 << i; MASK = 4; USE; }"), "!2");
}

TEST(GameFlow, WhatComesFromElsewhereIsNotTakenForADefault) {
    EXPECT_EQ(gist({{"a.cpp", "void f(b2FixtureDef& d) { d.filter.categoryBits = 2; }"}}), "!1");
    EXPECT_EQ(gist({{"a.cpp", "void f(b2FixtureDef& d) { d.filter.categoryBits = 2;\nd.filter.maskBits |= 4; }"}}),
              "!1 !2");
    EXPECT_EQ(gist({{"a.java",
                     "class A { void f() { Filter f = x.getFilterData(); f.maskBits = 0; x.setFilterData(f); } }"}}),
              "!1");
    EXPECT_EQ(gist({{"a.cpp",
                     "void ghost(b2FixtureDef& d) { d.filter.maskBits = 0; }\nvoid f() { b2FixtureDef d; "
                     "d.filter.categoryBits = 2; d.filter.maskBits = 4; ghost(d); b->CreateFixture(&d); }"}}),
              "!1 !2");
    EXPECT_EQ(gist({{"a.java",
                     "class A { void g() { d.filter.maskBits = 0; }\nvoid f() { d.filter.categoryBits = 2; "
                     "d.filter.maskBits = 4; g(); b.createFixture(d); } }"}}),
              "!1 !2");
    EXPECT_EQ(gist({{"a.c", "b2ShapeDef d = { .filter = { .categoryBits = 2 } };"}}), "!1");
    EXPECT_EQ(gist({{"a.ts", "b.createFixture(s, { ...base, filterCategoryBits: 2 })"}}), "!1");
    EXPECT_EQ(
        gist({{"a.ts", "const base = { filterCategoryBits: 2 }\nb.createFixture(s, { ...base, filterMaskBits: 4 })"}}),
        "!1 !2");
    EXPECT_EQ(
        gist({{"a.c", "void f() { b2QueryFilter q = b2DefaultQueryFilter(); q.categoryBits = 1; q.maskBits = 2; }"}}),
        "!1");
    EXPECT_EQ(gist({{"a.cs",
                     "class A { void F() { var f = b.CreateFixture(s); f.CollisionCategories = "
                     "Category.Cat2;\nb.CollidesWith = Category.Cat1; } }"}}),
              "!1 !2");
}

TEST(GameFlow, ParametersAndLocalsHideConstants) {
    EXPECT_EQ(gist({{"a.java",
                     "class A { static final short M = 4; void f(short M) { d.filter.categoryBits = 2; "
                     "d.filter.maskBits = M; } }"}}),
              "!1");
    EXPECT_EQ(gist({{"a.java",
                     "class A { static final short M = 4; void f() { short M = 8; d.filter.categoryBits = 2; "
                     "d.filter.maskBits = M; } }"}}),
              "2/8");
    EXPECT_EQ(gist({{"a.java",
                     "class A { static final short M = 4; void f() { for (short M : all) { d.filter.categoryBits = 2; "
                     "d.filter.maskBits = M; } } }"}}),
              "!1");
    EXPECT_EQ(gist({{"a.java",
                     "class A { void f() { short m = 8; if (x) m = 4; d.filter.categoryBits = 2; d.filter.maskBits = "
                     "m; } }"}}),
              "!1");
    EXPECT_EQ(gist({{"a.java",
                     "class B { static final short M = 4; } class A extends B { void f() { d.filter.categoryBits = 2; "
                     "d.filter.maskBits = M; } }"}}),
              "2/4");
    EXPECT_EQ(gist({{"a.cpp",
                     "struct A { A(int m) : mask(m) {} int mask = 4; void f(); }; void A::f() { d.filter.categoryBits "
                     "= 2; d.filter.maskBits = mask; }"}}),
              "!1");
    EXPECT_EQ(
        gist({{"a.kt",
               "const val M = 4\nfun f() { all.forEach { M -> d.filter.categoryBits = 2; d.filter.maskBits = M } }"}}),
        "!2");
    EXPECT_EQ(gist({{"a.ts", "const M = 4\nall.map(M => ({ categoryBits: 2, maskBits: M }))"}}), "!2");
    EXPECT_EQ(gist({{"a.ts", "const M = 4\nfunction f({ M }) { return { categoryBits: 2, maskBits: M } }"}}), "!2");
    EXPECT_EQ(gist({{"a.lua", "local M = 4\nfunction f(M) x:setFilterData(2, M, 0) end"}}), "!2");
}

TEST(GameFlow, AHelperGivesATypeForEachCall) {
    EXPECT_EQ(gist({{"a.cpp",
                     "void make(uint16 c, uint16 m = 7) { b2FixtureDef d; d.filter.categoryBits = c; d.filter.maskBits "
                     "= m; }\nvoid f() { make(2, 4); make(8);\nmake(x, 1); }"}}),
              "2/4 8/7 !1 !3");
    EXPECT_EQ(gist({{"a.cpp",
                     "void make(int c) { b2FixtureDef d; d.filter.categoryBits = c; if (c == 2) d.filter.maskBits = 4; "
                     "}\nvoid f() { make(2); make(8); }"}}),
              "!1 !2");
    EXPECT_EQ(gist({{"a.cpp",
                     "void make(int c) { if (c == 8) return; b2FixtureDef d; d.filter.categoryBits = c; }\nvoid f() { "
                     "make(8); }"}}),
              "!1 !2");
    EXPECT_EQ(
        gist({{"a.cpp",
               "void make(int c) { c <<= 1; b2FixtureDef d; d.filter.categoryBits = c; }\nvoid f() { make(2); }"}}),
        "!1 !2");
    EXPECT_EQ(gist({{"a.cpp",
                     "void make(int c) { b2FixtureDef d; d.filter.categoryBits = c; }\nvoid outer(int c) { make(c); "
                     "}\nvoid f() { outer(2); }"}}),
              "!1 !2 !3");
    EXPECT_EQ(
        gist({{"a.kt", "fun make(c: Short) = world.body { box { filter.categoryBits = c } }\nfun f() { make(2) }"}}),
        "2/65535 !1");
    EXPECT_EQ(gist({{"a.cpp",
                     "const int CATEGORY_A = 1, CATEGORY_B = 2;\nvoid f() { new Thing(CATEGORY_A, CATEGORY_A | "
                     "CATEGORY_B); }"}}),
              "!2");
    EXPECT_EQ(
        gist({{"a.lua",
               "function E:init(c, m) self.fixture:setFilterData(c, m, 0) end\nfunction E:go() self:init(2, 4) end"}}),
        "2/4 !1");
}

TEST(GameFlow, EachEngineHasItsOwnWayToSetAFilter) {
    EXPECT_EQ(gist({{"a.h", "#ifndef A_H\n#define A_H\nconst b2Filter kShip = {2, 4, -1};\n#endif"}}), "2/4/-1");
    EXPECT_EQ(
        gist({{"a.lua",
               "local f = love.physics.newFixture(b, s)\nf:setCategory(2, 3) f:setMask(1, 16) f:setGroupIndex(-2)"}}),
        "6/32766/-2");
    EXPECT_EQ(gist({{"a.lua", "f:setFilterData(2, 5, -1)"}}), "2/5/-1");
    EXPECT_EQ(gist({{"a.lua", "f:setCategory(17)\nf:setMask()"}}), "!1 !2");
    EXPECT_EQ(gist({{"a.lua", "CATEGORY_A = 2\nMASK_A = 3\nf:setCategory(CATEGORY_A) f:setMask(MASK_A)"}}), "2/65531");
    EXPECT_EQ(gist({{"a.lua", "physics.addBody(o, { filter = { categoryBits = 2, maskBits = 5 } })"}}), "2/5");
    EXPECT_EQ(gist({{"a.js", "body.createFixture({ shape, filterCategoryBits: 2 })"}}), "2/65535");
    EXPECT_EQ(gist({{"a.js", "f.setFilterData({ groupIndex: 1, categoryBits: 2, \"maskBits\": 4 })"}}), "2/4/1");
    EXPECT_EQ(gist({{"a.js", "var d = new b2FixtureDef;\nd.filter.categoryBits = 2\nbody.CreateFixture(d)"}}),
              "2/65535");
    EXPECT_EQ(gist({{"a.c",
                     "void f() { b2ShapeDef d = b2DefaultShapeDef(); d.filter.categoryBits = 1ULL << 40; "
                     "b2CreateCircleShape(b, &d, &c); d.filter = (b2Filter){2, ~1ULL, 0}; }"}}),
              "2/18446744073709551614 1099511627776/18446744073709551615");
    EXPECT_EQ(gist({{"a.cs",
                     "class A { void F() { var b = BodyFactory.CreateCircle(w, 1, 1); b.CollisionCategories = "
                     "Category.Cat20; b.CollidesWith = Category.Cat1 | Category.Cat31; } }"}}),
              "524288/1073741825");
    EXPECT_EQ(gist({{"a.kt",
                     "fun f() = world.body { box(1f, 1f) { filter.categoryBits = 2 }\ncircle(1f) { filter { "
                     "categoryBits = 4; maskBits = 2 } } }"}}),
              "2/65535 4/2");
    EXPECT_EQ(gist({{"a.kt",
                     "fun f() { val d = FixtureDef().apply { filter.categoryBits = 2; filter.maskBits = 4 "
                     "}\nd.filter.groupIndex = -1\nb.createFixture(d) }"}}),
              "2/4/-1");
    EXPECT_EQ(gist({{"a.kt",
                     "fun f() { when (t) { A -> { d.filter.categoryBits = 2; d.filter.maskBits = 4 }\nelse -> { "
                     "d.filter.categoryBits = 4; d.filter.maskBits = 2 } } }"}}),
              "2/4 4/2");
}

TEST(GameFlow, PairsOfConstantsAreTypes) {
    EXPECT_EQ(gist({{"a.h", "const int kCategoryShip = 2, kMaskShip = 4, ROCK_CATEGORY = 4, ROCK_MASK = -1;"}}),
              "2/4 4/65535");
    EXPECT_EQ(gist({{"a.ts", "enum Category { Ship = 2 }\nenum Mask { Ship = 6 }"}}), "2/6");
    EXPECT_EQ(gist({{"a.h", "const int CATEGORY_A = 2;\nconst int MASK_A = masks();"}}), "!2");
    EXPECT_EQ(gist({{"a.h", "const int CATEGORY_A = 2;\nconst int MASK_GHOST = CATEGORY_A;"}}), "!2");
    EXPECT_EQ(gist({{"a.h", "enum { CATEGORY_A, CATEGORY_B };\nconst int MASK_B = 1;"}}), "!2");
    EXPECT_EQ(gist({{"a.cpp",
                     "const int CATEGORY_A = 2, MASK_A = 4;\nvoid f() { d.filter.categoryBits = CATEGORY_A; "
                     "d.filter.maskBits = MASK_A; d.filter.groupIndex = 1; }"}}),
              "2/4/1");
}

TEST(GameFlow, StringsAndCommentsSayNothing) {
    EXPECT_EQ(gist({{"a.cpp",
                     "// d.maskBits = 1; \\\nd.maskBits = 2;\n/* d.maskBits = 3; */ auto s = R\"x(\" d.maskBits = 4; "
                     ")x\"; char c = '\"';"}}),
              "");
    EXPECT_EQ(gist({{"a.cs", "var s = @\"\\\"\" f.CollidesWith = 1;\n\";"}}), "");
    EXPECT_EQ(gist({{"a.kt",
                     "/* /* */ d.maskBits = 1 */ val s = \"${ \"d.maskBits = 1\" }\" + \"\"\"\nd.maskBits = 2\"\"\""}}),
              "");
    EXPECT_EQ(gist({{"a.lua", "--[==[ ]]\nf:setMask(1) ]==] s = [[\nf:setMask(2)]]"}}), "");
    EXPECT_EQ(
        gist({{"a.ts", "const r = /[\"'`]/; const s = `${`\nd.maskBits = 1`}`\nx = { categoryBits: 2, maskBits: 4 }"}}),
        "2/4");
    EXPECT_EQ(gist({{"a.java", "class A { boolean f() { return a.getFilterData().maskBits == 4; } }"}}), "");
    EXPECT_EQ(gist({{"a.cpp", "#define GHOST(d) d.filter.maskBits = 0"}}), "!1");
    EXPECT_EQ(gist({{"a.cpp", "#if 0\nd.filter.maskBits = 0;\n#endif"}}), "");
}

TEST(GameFlow, APasteIsReadInTheLanguageThatItShows) {
    EXPECT_EQ(gist({{"", "uint32_t CATEGORY_A = 010;\nuint32_t MASK_A = 4;\nvoid resize(int w, int h);"}}), "8/4");
    EXPECT_EQ(gist({{"", "x = { friction: 1, categoryBits: 2, maskBits: 4 }"}}), "2/4");
    EXPECT_EQ(gist({{"", "A = 1\nhero A (A | 2)"}}), "1/3");
    EXPECT_EQ(gist({{"", "local A = 2 ^ 3\nf:setFilterData(A, 1, 0)"}}), "8/1");
    EXPECT_EQ(gist({{"", "val CATEGORY_A = 1 shl 3\nval MASK_A = CATEGORY_A or 1"}}), "8/9");
    EXPECT_EQ(gist({{"", "static final short CATEGORY_A = 010;\nstatic final short MASK_A = 2 ^ 3;"}}), "8/1");
    EXPECT_EQ(gist({{"", "fd.filter.categoryBits = 2;\nfd.filter.maskBits = 4 |\n 8;"}}), "2/12");
    EXPECT_EQ(gist({{"", "fd.filter.categoryBits = 010;\nfd.filter.maskBits = 2^3;"}}), "!1 !2");
    EXPECT_EQ(gist({{"",
                     "    d.filter.categoryBits = 2; d.filter.maskBits = 4;\n  }\n  void g() {\n d.filter.categoryBits "
                     "= 4; d.filter.maskBits = 2;"}}),
              "2/4 4/2");
    EXPECT_EQ(gist({{"", "CATEGORY_A = 2\nMASK_A = 4\nsetSize(800, 600)"}}), "2/4");
    EXPECT_EQ(gist({{"", "local shot = { categoryBits = 2, maskBits = 3, groupIndex = -4 }"}}), "2/3/-4");
    EXPECT_EQ(gist({{"", "A = 1\nB = A << 1\n{\"hero\", A, B},\nrock: {category: B, mask: A | B}\nwall = 4, 1"}}),
              "1/2 2/3 4/1");
    EXPECT_EQ(gist({{"", "hero(1, 2)\nrock(2, 1)"}}), "1/2 2/1");
    EXPECT_EQ(gist({{"", "hero 1 2\nlocal B = 4\nrock B 1 -- hard"}}), "1/2 4/1");
}

}  // namespace
}  // namespace b2scene::test
