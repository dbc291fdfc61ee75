#pragma once

#include "engine/core/keys.hpp"
#include "engine/core/time.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace engine {

struct KeyDown {
    Key key;
    /// The desktop repeating a held key. Menus want these; play does not.
    bool repeat = false;
    bool shift = false;
    /// Ctrl, Alt or Super is held, so the press may be meant for the desktop.
    bool shortcut = false;
    /// Gamepads are numbered from 0, in the order that they came.
    int pad = 0;
    /// What the player's layout makes of the key: Key::V for Key::Period on Dvorak, or Key::Escape
    /// for a Caps Lock that was swapped with it. It is empty where a US keyboard has no such key.
    std::optional<Key> inLayout{};

    /// Menus and shortcuts go by this, and play goes by `key`.
    [[nodiscard]] Key meaning() const { return inLayout.value_or(key); }
};

/// The key that a press stands for in a menu, in the player's layout or on a gamepad.
inline Key menuKeyOf(const KeyDown& down) {
    return menuKeyOf(down.meaning());
}

/// Every KeyDown gets one, at the latest when the window loses focus.
struct KeyUp {
    Key key;
    int pad = 0;
};

/// What the keys spell in the player's layout, as UTF-8. It follows the KeyDown that caused it.
struct TextTyped {
    std::string text;
};

/// The answer to Window::requestPaste. It is empty if the clipboard holds no text.
struct TextPasted {
    std::string text;
};

/// Files or folders have been dragged onto the window.
struct FilesDropped {
    std::vector<std::filesystem::path> paths;
};

/// A place in pixels, from the window's top-left corner.
struct Pointer {
    int x = 0;
    int y = 0;
};

enum class MouseButton : std::uint8_t { Left, Middle, Right };

struct MouseDown {
    Pointer at;
    MouseButton button = MouseButton::Left;
};

struct MouseUp {
    Pointer at;
    MouseButton button = MouseButton::Left;
};

struct MouseMoved {
    Pointer at;
};

/// This replaces MouseMoved while the pointer is captured. It says how far that went, in pixels.
struct MouseShifted {
    int x = 0;
    int y = 0;
};

struct WheelTurned {
    Pointer at;
    /// A positive number is away from the player.
    int notches = 0;
};

struct FocusChanged {
    bool focused;
};

/// This is always a window's first event.
struct Resized {
    int width;
    int height;

    bool operator==(const Resized&) const = default;
};

/// The change may have come from Window::setFullScreen or from the desktop.
struct FullScreenChanged {
    bool fullScreen;
};

/// A gamepad came or went. Its buttons arrive as keys.
struct PadPlugged {
    bool plugged;
};

/// Everything that reaches a game from outside. Times never go backward.
struct Event {
    /// When it happened, which for keys may be well before the frame that handles it.
    Millis time = 0;
    std::variant<KeyDown, KeyUp, TextTyped, TextPasted, MouseDown, MouseUp, MouseMoved,
                 MouseShifted, WheelTurned, FocusChanged, Resized, FullScreenChanged, PadPlugged,
                 FilesDropped>
        what;

    /// The details if the event is of this kind, otherwise null.
    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what);
    }

    /// The player has turned away or lost a gamepad, so play should stop.
    [[nodiscard]] bool interrupts() const {
        const auto* const focus = as<FocusChanged>();
        const auto* const pad = as<PadPlugged>();
        return (focus != nullptr && !focus->focused) || (pad != nullptr && !pad->plugged);
    }

    /// The details if the event is a press that is no repeat, otherwise null.
    [[nodiscard]] const KeyDown* freshPress() const {
        const auto* const down = as<KeyDown>();
        return down != nullptr && !down->repeat ? down : nullptr;
    }

    /// A fresh press of `key`.
    [[nodiscard]] bool isPress(Key key) const {
        return freshPress() != nullptr && freshPress()->key == key;
    }

    /// A fresh press of whichever key means `key` in the player's layout.
    [[nodiscard]] bool isPressMeaning(Key key) const {
        return freshPress() != nullptr && freshPress()->meaning() == key;
    }
};

/// The same event, with a press as the key that it stands for in a menu.
inline Event menuEventOf(Event event) {
    if (auto* const down = std::get_if<KeyDown>(&event.what)) {
        down->key = menuKeyOf(*down);
        down->inLayout.reset();
    }
    return event;
}

} // namespace engine
