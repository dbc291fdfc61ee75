#pragma once

#include <cstdint>
#include <string_view>

namespace engine {

/// A physical key, named for what a US keyboard has in that place. Neither the layout nor the
/// modifiers change it, so a key that went down always comes up as the same key.
// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Digit0, Digit1,
    Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5, F6, F7, F8,
    F9, F10, F11, F12, Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Insert, Delete,
    Home, End, PageUp, PageDown, Pause, CapsLock, LeftShift, RightShift, LeftCtrl, RightCtrl,
    LeftAlt, RightAlt, LeftSuper, RightSuper, Menu, Grave, Minus, Equals, LeftBracket, RightBracket,
    Backslash, Semicolon, Apostrophe, Comma, Period, Slash, IsoExtra, Keypad0, Keypad1, Keypad2,
    Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, KeypadEnter, KeypadPlus,
    KeypadMinus, KeypadStar, KeypadSlash, KeypadPeriod,
    // A gamepad's buttons are named for an Xbox pad's, and come after the keyboard's keys.
    PadA, PadB, PadX, PadY, PadLB, PadRB, PadLT, PadRT, PadLS, PadRS, PadBack, PadStart, PadLeft,
    PadRight, PadUp, PadDown, PadStickLeft, PadStickRight, PadStickUp, PadStickDown,
    Unknown,
};
// clang-format on

inline constexpr int keyCount = static_cast<int>(Key::Unknown) + 1;

std::string_view nameOf(Key key);
/// The small letter, digit or sign that the key types on a US keyboard; otherwise '\0'.
char characterOn(Key key);
/// The reverse of that; Key::Unknown for any other character.
Key keyOfCharacter(char32_t character);

/// The keyboard's key that a gamepad's stands for in a menu. Any other key is itself.
Key menuKeyOf(Key key);

constexpr bool isOnPad(Key key) {
    return key >= Key::PadA && key != Key::Unknown;
}

constexpr bool isArrow(Key key) {
    return key == Key::Left || key == Key::Right || key == Key::Up || key == Key::Down;
}

/// Returns -1 for Left, 1 for Right, and otherwise 0.
constexpr int directionOf(Key key) {
    return (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0);
}

/// Returns -1 for Down, 1 for Up, and otherwise 0.
constexpr int riseOf(Key key) {
    return (key == Key::Up ? 1 : 0) - (key == Key::Down ? 1 : 0);
}

constexpr bool isEnter(Key key) {
    return key == Key::Enter || key == Key::KeypadEnter;
}

} // namespace engine
