#include "model/base/text.h"

#include <gmock/gmock.h>

#include "model/base/color.h"

namespace b2scene::test {
namespace {

TEST(Text, NumbersHaveTheFewestDigitsThatGiveTheSameValue) {
    EXPECT_EQ(formatNumber(0.3), "0.3");
    EXPECT_EQ(formatNumber(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(formatNumber(-0.0), "0");
    EXPECT_EQ(formatNumber(1000000), "1000000");
    EXPECT_EQ(formatNumber(0.0001), "0.0001");
    EXPECT_EQ(formatNumber(2.5e-30), "2.5e-30");
}

TEST(Text, BitsComeInGroupsOfFourDigits) {
    EXPECT_EQ(formatBits(0), "0x0000");
    EXPECT_EQ(formatBits(0x8000), "0x8000");
    EXPECT_EQ(formatBits(0x10000), "0x00010000");
    EXPECT_EQ(formatBits(~std::uint64_t{0}), "0xFFFFFFFFFFFFFFFF");
}

TEST(Text, AQuotedNameStaysShortAndOnOneLineWithoutSplittingALetter) {
    EXPECT_EQ(quote("two\nlines"), "'two lines'");
    EXPECT_EQ(quote(std::string(79, 'a') + "Юля"), "'" + std::string(79, 'a') + "...'");
}

TEST(Text, OnlyANearNameIsSuggested) {
    const Names keys{"friction", "restitution", "body_a"};
    EXPECT_EQ(suggestion("fricton", keys), " Did you mean 'friction'?");
    EXPECT_EQ(suggestion("bodyA", keys), " Did you mean 'body_a'?");
    EXPECT_EQ(suggestion("colour", keys), "");
}

TEST(Text, ColoursTakeThreeSixOrEightDigits) {
    EXPECT_EQ(parseColor("#F80"), Color::fromRgb(0xFF8800));
    EXPECT_EQ(formatColor(parseColor("#4F9DFF").value()), "#4f9dff");
    EXPECT_EQ(formatColor(parseColor("#4f9dff80").value()), "#4f9dff80");
    for (const char* text : {"", "#", "red", "4f9dff", "#4f9df", "#4f9dfg", "#-f9dff"})
        EXPECT_FALSE(parseColor(text)) << text;
}

}  // namespace
}  // namespace b2scene::test
