#include "engine/window/win32/keyboard.hpp"

#include "engine/sys/text.hpp"

#include <algorithm>
#include <array>

namespace engine::win32 {
namespace {

/// The codes are in the order of Key, and 0x100 marks an extended key.
// clang-format off
constexpr auto scanCodes = std::to_array<unsigned>({
    0x1E, 0x30, 0x2E, 0x20, 0x12, 0x21, 0x22, 0x23, 0x17, 0x24, 0x25, 0x26, 0x32, // A to M
    0x31, 0x18, 0x19, 0x10, 0x13, 0x1F, 0x14, 0x16, 0x2F, 0x11, 0x2D, 0x15, 0x2C, // N to Z
    0x0B, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A,                   // 0 to 9
    0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0x40, 0x41, 0x42, 0x43, 0x44, 0x57, 0x58,       // F1 to F12
    0x14B, 0x14D, 0x148, 0x150, 0x39, 0x1C, 0x01, 0x0F, 0x0E,                     // Left to Backspace
    0x152, 0x153, 0x147, 0x14F, 0x149, 0x151, 0x45, 0x3A,                         // Insert to CapsLock
    0x2A, 0x36, 0x1D, 0x11D, 0x38, 0x138, 0x15B, 0x15C, 0x15D,                    // LeftShift to Menu
    0x29, 0x0C, 0x0D, 0x1A, 0x1B, 0x2B, 0x27, 0x28, 0x33, 0x34, 0x35, 0x56,       // Grave to IsoExtra
    0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49,                   // The keypad
    0x11C, 0x4E, 0x4A, 0x37, 0x135, 0x53,
});
// clang-format on
static_assert(scanCodes.size() == static_cast<std::size_t>(Key::PadA));

Key keyIn(LPARAM details) {
    const unsigned code = HIWORD(details) & 0x1FF;
    // Some input methods mark the right Shift as extended.
    const auto* const found = std::ranges::find(scanCodes, code == 0x136 ? 0x36 : code);
    return found == scanCodes.end() ? Key::Unknown : static_cast<Key>(found - scanCodes.begin());
}

/// Layouts here move only the keys that type characters.
std::optional<Key> keyInLayout(WPARAM virtualKey) {
    if (virtualKey >= 'A' && virtualKey <= 'Z') {
        return keyOfCharacter(static_cast<char32_t>(virtualKey - 'A' + 'a'));
    }
    const Key key =
        keyOfCharacter(LOWORD(MapVirtualKeyW(static_cast<UINT>(virtualKey), MAPVK_VK_TO_CHAR)));
    return key >= Key::Grave && key <= Key::Slash ? std::optional(key) : std::nullopt;
}

bool isDown(int virtualKey) {
    return GetKeyState(virtualKey) < 0;
}

/// A message's stamp moves in steps of 16 ms, so it helps only after a stall.
Millis timeOfMessage() {
    constexpr DWORD stampStep = 16;
    const DWORD age = GetTickCount() - static_cast<DWORD>(GetMessageTime());
    return currentTime() - (age > stampStep ? age - stampStep / 2 : 0);
}

/// GLUT's loop has already translated the press, but would take the characters a byte at a time.
std::string takeTypedText(HWND window) {
    std::u32string text;
    for (MSG message; PeekMessageW(&message, window, WM_CHAR, WM_CHAR, PM_REMOVE);) {
        // That leaves out half of a surrogate pair too, which could not be encoded.
        if (const auto character = static_cast<char32_t>(message.wParam); isPrintable(character)) {
            text += character;
        }
    }
    return encoded(text);
}

} // namespace

void Keyboard::press(HWND window, WPARAM virtualKey, LPARAM details, EventQueue& events) {
    const Key key = keyIn(details);
    const Millis time = timeOfMessage();
    // AltGr, which types characters, shows as Ctrl and Alt together.
    const bool shortcut =
        isDown(VK_CONTROL) != isDown(VK_MENU) || isDown(VK_LWIN) || isDown(VK_RWIN);
    const bool repeat = m_held[static_cast<int>(key)] || (HIWORD(details) & KF_REPEAT) != 0;
    events.add(KeyDown{.key = key,
                       .repeat = repeat,
                       .shift = isDown(VK_SHIFT),
                       .shortcut = shortcut,
                       .inLayout = keyInLayout(virtualKey)},
               time);
    m_held.set(static_cast<int>(key));
    if (std::string text = takeTypedText(window); !text.empty() && !shortcut) {
        events.add(TextTyped{std::move(text)}, time);
    }
}

void Keyboard::release(LPARAM details, EventQueue& events) {
    const Key key = keyIn(details);
    if (key == Key::LeftShift || key == Key::RightShift) {
        // While both are down, the first to come up sends nothing.
        release(key == Key::LeftShift ? Key::RightShift : Key::LeftShift, timeOfMessage(), events);
    }
    release(key, timeOfMessage(), events);
}

void Keyboard::releaseAll(EventQueue& events) {
    for (int index = 0; index < keyCount; ++index) {
        release(static_cast<Key>(index), std::nullopt, events);
    }
}

std::string Keyboard::labelOf(Key key) {
    if (characterOn(key) == '\0') {
        return std::string(nameOf(key));
    }
    const UINT virtualKey = MapVirtualKeyW(scanCodes.at(static_cast<int>(key)), MAPVK_VSC_TO_VK);
    const char32_t character = LOWORD(MapVirtualKeyW(virtualKey, MAPVK_VK_TO_CHAR));
    return character > ' ' ? upperCased(encoded({&character, 1})) : std::string(nameOf(key));
}

void Keyboard::release(Key key, std::optional<Millis> time, EventQueue& events) {
    if (m_held[static_cast<int>(key)]) {
        m_held.reset(static_cast<int>(key));
        events.add(KeyUp{key}, time);
    }
}

} // namespace engine::win32
