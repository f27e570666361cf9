#include "tests/model/exchange/game_code/reading.h"
#include "tests/support/property.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {
namespace {

/// What the expression is as a mask in a file with this ending; none if its line is skipped.
std::optional<Bits> maskIn(const std::string& ending, const std::string& expression,
                           const std::string& definitions = "") {
    const std::string statements = concat("d.filter.categoryBits = 1; d.filter.maskBits = ", expression, ";");
    std::string text = concat(definitions, "\n", statements);
    if (ending == "cpp" || ending == "kt")
        text = concat(definitions, ending == "kt" ? "\nfun" : "\nvoid", " f() { ", statements, " }");
    if (ending == "java" || ending == "cs")
        text = concat("class Game { ", definitions, "\nvoid f() { ", statements, " } }");
    const exchange::GameReading reading = exchange::readGameFilters({{"a." + ending, text}});
    EXPECT_NE(reading.filters.types.empty(), reading.skipped.empty()) << text;
    return reading.filters.types.empty() ? std::nullopt : std::optional(reading.filters.types[0].filter.mask);
}

/// One without overflow or a shift that C++ leaves undefined.
std::string anyCppExpression(int depth) {
    if (depth == 0) return anyOf({"1", "6", "017", "0x8000", "0xFFFFu", "0b101", "3ull", "0x80000000", "(3 << 4)"});
    const std::string inner = anyCppExpression(depth - 1);
    switch (anyInt(0, 3)) {
        case 0: return concat(anyOf({"~", "(short) ", "(unsigned char) ", "static_cast<uint16_t>"}), "(", inner, ")");
        case 1: return concat("((", inner, ") >> ", anyInt(0, 31), ")");
        default: return concat(inner, anyOf({" | ", " & ", " ^ ", " + ", " - "}), anyCppExpression(depth - 1));
    }
}

TEST(GameValues, AnyExpressionHasTheValueThatTheCompilerGivesIt) {
    std::string checks = "#include <cstdint>\n";
    forAll(200, [&checks] {
        const std::string expression = anyCppExpression(4);
        const std::optional<Bits> mask = maskIn("cpp", expression);
        ASSERT_TRUE(mask) << expression;
        checks += concat("static_assert(uint16_t(", expression, ") == ", mask.value_or(0), ");\n");
    });
    const ScratchFolder folder;
    folder.write("checks.cpp", checks);
    const Outcome compiled = folder.run({cppCompiler(), "-std=c++17", "-fsyntax-only", "-w", "checks.cpp"});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
}

TEST(GameValues, OperatorsBindAsInEachLanguage) {
    EXPECT_EQ(maskIn("cpp", "1 | 2 << 2 + 1"), 17U);
    EXPECT_EQ(maskIn("cpp", "6 ^ 3 & 1"), 7U);
    EXPECT_EQ(maskIn("cpp", "0xFFFF - 1 - 2"), 65532U);
    EXPECT_EQ(maskIn("java", "2 ^ 3"), 1U);
    EXPECT_EQ(maskIn("kt", "1 or 2 shl 2"), 12U);
    EXPECT_EQ(maskIn("kt", "1 shl 1 + 2"), 8U);
    EXPECT_EQ(maskIn("kt", "(1 shl 3).inv().toShort()"), 65527U);
    EXPECT_EQ(maskIn("kt", "1.or(4) and\n 6"), 4U);
    EXPECT_EQ(maskIn("lua", "2 ^ 3 + 1"), 9U);
    EXPECT_EQ(maskIn("lua", "-2 ^ 2"), 65532U);
    EXPECT_EQ(maskIn("lua", "2 ^ 1 ^ 3"), 2U);
    EXPECT_EQ(maskIn("lua", "6 ~ 3 | ~0 & 8"), 13U);
    EXPECT_EQ(maskIn("lua", "bit.bor(1, bit.lshift(1, 4), 2)"), 19U);
    EXPECT_EQ(maskIn("lua", "bit.bnot(4)"), 65531U);
    EXPECT_EQ(maskIn("lua", "1 or 2"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "7 / 2"), std::nullopt);
    EXPECT_EQ(maskIn("ts", "2 ** 3 | 1"), 9U);
    EXPECT_EQ(maskIn("ts", "-1 >>> 28"), 15U);
    EXPECT_EQ(maskIn("ts", "parseInt(\"0110\", 2)"), 6U);
    EXPECT_EQ(maskIn("ts", "(4 as number) | 1"), 5U);
    EXPECT_EQ(maskIn("ts", "1 || 2"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "1 << 32"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "1 / 0"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "a ? 1 : 2"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "1 == 1"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "!4"), std::nullopt);
}

TEST(GameValues, LiteralsAndCastsMeanWhatTheyDoInEachLanguage) {
    EXPECT_EQ(maskIn("cpp", "010"), 8U);
    EXPECT_EQ(maskIn("java", "0010"), 8U);
    EXPECT_EQ(maskIn("cs", "010"), 10U);
    EXPECT_EQ(maskIn("lua", "010"), 10U);
    EXPECT_EQ(maskIn("ts", "0o17"), 15U);
    EXPECT_EQ(maskIn("cpp", "0b1'0000u"), 16U);
    EXPECT_EQ(maskIn("java", "0x00_10L"), 16U);
    EXPECT_EQ(maskIn("cpp", "09"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "1.5"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "1e2"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "'a'"), std::nullopt);
    EXPECT_EQ(maskIn("java", "(short) 0x8000 >> 4"), 63488U);
    EXPECT_EQ(maskIn("cpp", "static_cast<uint16>(-1) >> 4"), 4095U);
    EXPECT_EQ(maskIn("cpp", "uint8_t(~1)"), 254U);
    EXPECT_EQ(maskIn("java", "(byte) 0xFF"), 65535U);
    EXPECT_EQ(maskIn("cs", "(byte) 0xFF"), 255U);
    EXPECT_EQ(maskIn("cpp", "(Mystery) 4"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "X", "typedef uint8_t Small; const Small X = ~1;"), 254U);
    EXPECT_EQ(maskIn("java", "X >>> 28", "static final short X = (short) 0xFFFF;"), 15U);
    EXPECT_EQ(maskIn("cs", "Category.All & ~Category.Cat3"), 65531U);
    EXPECT_EQ(maskIn("cpp", "UINT16_MAX"), 65535U);
}

TEST(GameValues, EnumsCountAndMacrosAreText) {
    EXPECT_EQ(maskIn("cpp", "B | D", "enum { A, B, C = 8, D };"), 9U);
    EXPECT_EQ(maskIn("cpp", "(uint16) K::B", "enum class K : uint16_t { A = 1 << 2, B = A << 1 };"), 8U);
    EXPECT_EQ(maskIn("cpp", "C", "enum { A = 1,\n#ifdef X\nB,\n#endif\nC };"), std::nullopt);
    EXPECT_EQ(maskIn("ts", "K.B", "const enum K { A = 3, B }"), 4U);
    EXPECT_EQ(maskIn("cs", "(Category) K.C", "[Flags] enum K { A = 1, B = 2, C = A | B }"), 3U);
    EXPECT_EQ(maskIn("cpp", "A & 2", "#define A 1 | 2"), 3U);
    EXPECT_EQ(maskIn("cpp", "A | BIT(0)", "#define BIT(n) (1 << (n))\n#define A \\\n BIT(3)"), 9U);
    EXPECT_EQ(maskIn("cpp", "A", "#define A A"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "A", "#define A A | A"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "A", "#if 0\n#define A 1\n#else\n#define A 2\n#endif"), 2U);
    EXPECT_EQ(maskIn("cpp", "A", "#ifdef X\n#define A 1\n#else\n#define A 2\n#endif"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "A", "#if X\nconst int A = 1;\n#else\nconst int A = 2;\n#endif"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "A", "#ifndef H\n#define H\nconst int A = 4;\n#endif"), 4U);
    EXPECT_EQ(maskIn("cpp", "1\n#ifdef X\n| 2\n#endif\n"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "bit(5)", "constexpr uint16 bit(int n) { return 1 << n; }"), 32U);
    EXPECT_EQ(maskIn("kt", "K.B.bits or K.A.bits", "enum class K(val bits: Short) { A(1), B(4) }"), 5U);
    EXPECT_EQ(maskIn("kt", "K.A.bits", "enum class K(bits: Int) { A(8);\n val bits: Short = bits.toShort() }"), 8U);
    EXPECT_EQ(maskIn("java", "K.C.bits",
                     "enum K { A, B, C; final short bits; K() { this.bits = (short) (1 << ordinal()); } }"),
              4U);
    EXPECT_EQ(maskIn("java", "K.B.get()",
                     "enum K { A(2), B(16); private final int v; K(int v) { this.v = v; } int get() { return v; } }"),
              16U);
    EXPECT_EQ(maskIn("java", "K.B", "enum K { A(2), B(16); K(int v) {} }"), std::nullopt);
}

TEST(GameValues, ANameMeansTheDeclarationThatIsInScope) {
    EXPECT_EQ(maskIn("java", "B.X", "class A { static final short X = 2; } class B { static final short X = 4; }"), 4U);
    EXPECT_EQ(maskIn("java", "X", "class A { static final short X = 2; }"), std::nullopt);
    EXPECT_EQ(maskIn("java", "Keys.LEFT", "class A { static final short LEFT = 2; }"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "b::K::X | a::X", "namespace a { enum K { X = 2 }; } namespace b { enum K { X = 4 }; }"),
              6U);
    EXPECT_EQ(maskIn("cpp", "S::B", "struct S { static const int A, B; }; const int S::A = 2; const int S::B = A | 4;"),
              6U);
    EXPECT_EQ(maskIn("cpp", "A", "const int A = B; const int B = A;"), std::nullopt);
    EXPECT_EQ(
        maskIn("cpp", "app->set->X",
               "struct Set { short X = 8; }; struct App { Set* set = nullptr; }; extern App* app; App* app = NULL;"),
        8U);
    EXPECT_EQ(maskIn("cpp", "X", "int X = 2; void g() { X |= 4; }"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "X", "int X = 2; void g() { load(&X); }"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "X", "int X = 2; void set(int& x) {} void g() { set(X); }"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "X", "int X = 2;"), 2U);
    EXPECT_EQ(maskIn("kt", "B.X", "object A { const val X = 2 }\nclass B { companion object { const val X = 4 } }"),
              4U);
    EXPECT_EQ(maskIn("kt", "X", "var X = 2\nfun g() { X++ }"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "B.X + B.Y", "local A = { X = 2 }\nlocal B = { X = 4 }\nB.Y = 1"), 5U);
    EXPECT_EQ(maskIn("lua", "A.X", "local A = { X = 2 }\nfunction g() A.X = 8 end"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "X", "X = 2\nfunction g(n) X = n end"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "Y", "local X, Y = 2, 4"), 4U);
    EXPECT_EQ(maskIn("lua", "X", "local X = 2\nlocal Y\nX, Y = 8, 1"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "B.X", "local A = { X = 2 }\nlocal B = A"), 2U);
    EXPECT_EQ(maskIn("lua", "A.X", "A = { X = 2 }\nfunction g() A = load() end"), std::nullopt);
    EXPECT_EQ(maskIn("ts", "A.X | A.Y.Z", "const A = Object.freeze({ X: 2, Y: { Z: 8 } })"), 10U);
    EXPECT_EQ(maskIn("ts", "X", "let X = 2\nfunction g() { X = 4 }"), std::nullopt);
    EXPECT_EQ(maskIn("ts", "X", "let X = 2, Y\nfunction g() { [X, Y] = h() }"), std::nullopt);
    EXPECT_EQ(maskIn("ts", "A.X", "class A { static readonly X: number = 4 }"), 4U);
    EXPECT_EQ(maskIn("ts", "A.X", "const A = { X: 2, ...other }"), std::nullopt);
    EXPECT_EQ(maskIn("lua", "A.X", "local A = { X = 2 }\nfunction g(k) A[k] = 1 end"), std::nullopt);
    EXPECT_EQ(maskIn("cpp", "A::X", "class A; struct A { static const int X = 2; };"), 2U);
    EXPECT_EQ(maskIn("cs", "A.X", "static class A { public static Category X { get { return Category.Cat3; } } }"), 4U);
    EXPECT_EQ(maskIn("cs", "A.X", "static class A { public static Category X => Category.Cat2; }"), 2U);
}

}  // namespace
}  // namespace b2scene::test
