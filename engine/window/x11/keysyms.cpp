#include "engine/window/x11/keysyms.hpp"

#include <array>
#include <utility>

namespace engine::x11 {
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
