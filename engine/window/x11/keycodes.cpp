#include "engine/window/x11/keycodes.hpp"

#include <linux/input-event-codes.h>

#include <algorithm>
#include <array>
#include <utility>

namespace engine::x11 {
namespace {

/// Xorg, XWayland and Xvfb all number keys as the kernel does, plus this.
constexpr unsigned kernelCodeOffset = 8;

/// The codes are in the order of Key.
// clang-format off
constexpr auto kernelCodes = std::to_array<unsigned>({
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_F1, KEY_F2, KEY_F3,
    KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12, KEY_LEFT, KEY_RIGHT,
    KEY_UP, KEY_DOWN, KEY_SPACE, KEY_ENTER, KEY_ESC, KEY_TAB, KEY_BACKSPACE, KEY_INSERT, KEY_DELETE,
    KEY_HOME, KEY_END, KEY_PAGEUP, KEY_PAGEDOWN, KEY_PAUSE, KEY_CAPSLOCK, KEY_LEFTSHIFT,
    KEY_RIGHTSHIFT, KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_LEFTALT, KEY_RIGHTALT, KEY_LEFTMETA,
    KEY_RIGHTMETA, KEY_COMPOSE, KEY_GRAVE, KEY_MINUS, KEY_EQUAL, KEY_LEFTBRACE, KEY_RIGHTBRACE,
    KEY_BACKSLASH, KEY_SEMICOLON, KEY_APOSTROPHE, KEY_COMMA, KEY_DOT, KEY_SLASH, KEY_102ND, KEY_KP0,
    KEY_KP1, KEY_KP2, KEY_KP3, KEY_KP4, KEY_KP5, KEY_KP6, KEY_KP7, KEY_KP8, KEY_KP9, KEY_KPENTER,
    KEY_KPPLUS, KEY_KPMINUS, KEY_KPASTERISK, KEY_KPSLASH, KEY_KPDOT,
});
// clang-format on
static_assert(kernelCodes.size() == static_cast<std::size_t>(Key::PadA));

} // namespace

Key keyOfCode(unsigned keycode) {
    const auto* const found = std::ranges::find(kernelCodes, keycode - kernelCodeOffset);
    return found == kernelCodes.end() ? Key::Unknown
                                      : static_cast<Key>(found - kernelCodes.begin());
}

unsigned codeOfKey(Key key) {
    const auto index = static_cast<std::size_t>(key);
    return index < kernelCodes.size() ? kernelCodes[index] + kernelCodeOffset : 0;
}

namespace {

constexpr auto namedSymbols = std::to_array<std::pair<xkb_keysym_t, Key>>({
    {XKB_KEY_Left, Key::Left},
    {XKB_KEY_Right, Key::Right},
    {XKB_KEY_Up, Key::Up},
    {XKB_KEY_Down, Key::Down},
    {XKB_KEY_space, Key::Space},
    {XKB_KEY_Return, Key::Enter},
    {XKB_KEY_Escape, Key::Escape},
    {XKB_KEY_Tab, Key::Tab},
    {XKB_KEY_BackSpace, Key::Backspace},
    {XKB_KEY_Delete, Key::Delete},
    {XKB_KEY_Home, Key::Home},
    {XKB_KEY_End, Key::End},
    {XKB_KEY_Page_Up, Key::PageUp},
    {XKB_KEY_Page_Down, Key::PageDown},
    {XKB_KEY_Caps_Lock, Key::CapsLock},
});

} // namespace

Key keyOfSymbol(xkb_keysym_t symbol) {
    for (const auto& [named, key] : namedSymbols) {
        if (symbol == named) {
            return key;
        }
    }
    // The symbol of an ASCII character is its code.
    return keyOfCharacter(symbol);
}

bool isMediaSymbol(xkb_keysym_t symbol) {
    // These are the symbols whose names begin with XF86.
    constexpr xkb_keysym_t vendorPrefix = 0x1008;
    return symbol >> 16 == vendorPrefix;
}

} // namespace engine::x11
