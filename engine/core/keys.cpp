#include "engine/core/keys.hpp"

#include <array>

namespace engine {
namespace {

// clang-format off
constexpr auto names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "F1", "F2",
    "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Left", "Right", "Up", "Down",
    "Space", "Enter", "Esc", "Tab", "Backspace", "Insert", "Delete", "Home", "End", "PageUp",
    "PageDown", "Pause", "CapsLock", "LeftShift", "RightShift", "LeftCtrl", "RightCtrl", "LeftAlt",
    "RightAlt", "LeftSuper", "RightSuper", "Menu", "Grave", "Minus", "Equals", "LeftBracket",
    "RightBracket", "Backslash", "Semicolon", "Apostrophe", "Comma", "Period", "Slash", "IsoExtra",
    "Keypad0", "Keypad1", "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7",
    "Keypad8", "Keypad9", "KeypadEnter", "KeypadPlus", "KeypadMinus", "KeypadStar", "KeypadSlash",
    "KeypadPeriod", "PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT", "PadLS",
    "PadRS", "PadBack", "PadStart", "PadLeft", "PadRight", "PadUp", "PadDown", "PadStickLeft",
    "PadStickRight", "PadStickUp", "PadStickDown", "Unknown",
});
// clang-format on
static_assert(names.size() == keyCount);

} // namespace

std::string_view nameOf(Key key) {
    return names[static_cast<int>(key)];
}

char characterOn(Key key) {
    constexpr std::string_view fromA = "abcdefghijklmnopqrstuvwxyz0123456789";
    constexpr std::string_view fromGrave = "`-=[]\\;',./";
    const auto index = static_cast<std::size_t>(key);
    if (key >= Key::Grave && key <= Key::Slash) {
        return fromGrave[index - static_cast<std::size_t>(Key::Grave)];
    }
    return index < fromA.size() ? fromA[index] : '\0';
}

Key keyOfCharacter(char32_t character) {
    for (int index = 0; index < keyCount && character != 0; ++index) {
        const auto key = static_cast<Key>(index);
        if (character == static_cast<char32_t>(characterOn(key))) {
            return key;
        }
    }
    return Key::Unknown;
}

Key menuKeyOf(Key key) {
    switch (key) {
    case Key::PadLeft:
    case Key::PadStickLeft: return Key::Left;
    case Key::PadRight:
    case Key::PadStickRight: return Key::Right;
    case Key::PadUp:
    case Key::PadStickUp: return Key::Up;
    case Key::PadDown:
    case Key::PadStickDown: return Key::Down;
    case Key::PadA: return Key::Enter;
    case Key::PadB: return Key::Escape;
    case Key::PadX: return Key::Delete;
    default: return key;
    }
}

} // namespace engine
