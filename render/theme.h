#pragma once

#include <QColor>

#include "model/base/color.h"

namespace b2scene::render {

namespace theme {

constexpr Color kCanvas = Color::fromRgb(0x16181D);
// The grid lets through what is under it.
constexpr Color kMinorGrid{0xB4, 0xC4, 0xE8, 11};
constexpr Color kMajorGrid{0xB4, 0xC4, 0xE8, 20};
constexpr Color kMinorGridOverArt{0xFF, 0xFF, 0xFF, 18};
constexpr Color kMajorGridOverArt{0xFF, 0xFF, 0xFF, 64};
constexpr Color kXAxis{0xFF, 0x8A, 0x80, 72};
constexpr Color kYAxis{0x8F, 0xE3, 0xA8, 72};
constexpr Color kText = Color::fromRgb(0xDDE1E8);
constexpr Color kFaintText = Color::fromRgb(0x8A93A3);
constexpr Color kAccent = Color::fromRgb(0x4F9DFF);
constexpr Color kSelection = Color::fromRgb(0xFFFFFF);
constexpr Color kJoint = Color::fromRgb(0x7FD6CE);
constexpr Color kPrefab = Color::fromRgb(0xB79CFF);
constexpr Color kLink = Color::fromRgb(0xFFA45C);
constexpr Color kPath = Color::fromRgb(0x8FE3A8);
constexpr Color kWarning = Color::fromRgb(0xF2C14E);
constexpr Color kError = Color::fromRgb(0xFF6B6B);
constexpr Color kClear{0, 0, 0, 0};

}  // namespace theme

inline QColor toQColor(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

inline Color fromQColor(const QColor& color) {
    Color converted = Color::fromRgb(color.rgb());
    converted.alpha = static_cast<std::uint8_t>(color.alpha());
    return converted;
}

}  // namespace b2scene::render
