#include "app/editor/viewport/key_places.h"

#include <QGuiApplication>
#include <string_view>

namespace b2scene::editor {

std::optional<Qt::Key> usKeyAtPlaceOf(const QKeyEvent& event) {
    // By the PC's scan codes, with spaces for other keys.
    constexpr std::string_view kUsKeys = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
    const bool isLatinLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    // A remapped key, such as an arrow on a letter's place, is what it says. A dead key types an accent.
    const bool types = event.key() < Qt::Key_Escape ||
                       (event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay);
    const quint32 first = QGuiApplication::platformName() == "windows" ? 0 : 8;  // X11 and Wayland count from 8
    const quint32 place = event.nativeScanCode() - first;
    if (isLatinLetter || !types || event.modifiers().testFlag(Qt::KeypadModifier) || place >= kUsKeys.size() ||
        kUsKeys[place] == ' ')
        return std::nullopt;
    return static_cast<Qt::Key>(kUsKeys[place]);
}

std::optional<Qt::Key> standInFor(const QKeyEvent& event) {
    const auto key = usKeyAtPlaceOf(event);
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    return key != event.key() && (isDigit || event.key() > Qt::Key_AsciiTilde) ? key : std::nullopt;
}

}  // namespace b2scene::editor
