#include "engine/window/x11/keyboard.hpp"

#include "engine/window/x11/keycodes.hpp"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <array>

namespace engine::x11 {
namespace {

/// Ctrl, Alt and Super. AltGr, which types characters, is none of them.
constexpr unsigned shortcutModifiers = ControlMask | Mod1Mask | Mod4Mask;

/// The space bar shows no character, and the keypad shows the same ones as other keys.
bool isKnownByName(Key key) {
    return key == Key::Space || key >= Key::Keypad0;
}

} // namespace

Keyboard::Keyboard(Display* display) : m_display(display) {
    // Otherwise each repeat comes with a release that never happened.
    XkbSetDetectableAutoRepeat(display, True, nullptr);

    // The Enter that started the program may still be down.
    m_held = keycodesDown();

    XkbStateRec state{};
    XkbGetState(display, XkbUseCoreKbd, &state);
    m_group = state.group;
}

void Keyboard::press(XKeyEvent event, std::optional<Millis> time, EventQueue& events) {
    m_group = XkbGroupForCoreState(event.state);
    KeyDown down = pressOf(event.keycode);
    down.repeat = m_held[event.keycode];
    down.shift = (event.state & ShiftMask) != 0;
    down.shortcut = (event.state & shortcutModifiers) != 0;
    events.add(down, time);
    m_held.set(event.keycode);
    m_reported.set(event.keycode);
    if (down.shortcut) {
        return;
    }
    KeySym symbol = NoSymbol;
    XLookupString(&event, nullptr, 0, &symbol, nullptr);
    if (std::string text = m_typing.textOf(static_cast<xkb_keysym_t>(symbol)); !text.empty()) {
        events.add(TextTyped{std::move(text)}, time);
    }
}

void Keyboard::release(const XKeyEvent& event, std::optional<Millis> time, EventQueue& events) {
    m_held.reset(event.keycode);
    m_group = XkbGroupForCoreState(event.state);
    releaseUnheld(time, events);
}

void Keyboard::setHeld(const XKeymapEvent& event, EventQueue& events) {
    const Keycodes down = keycodesIn(event.key_vector);
    const Keycodes missedPresses = m_isGrabbedForMedia ? down & ~m_held : Keycodes();
    m_isGrabbedForMedia = false;
    m_held = down;
    releaseUnheld(std::nullopt, events);
    for (unsigned code = 0; code < missedPresses.size(); ++code) {
        if (missedPresses[code]) {
            events.add(pressOf(code));
            m_reported.set(code);
        }
    }
}

void Keyboard::releaseAll(EventQueue& events) {
    m_held.reset();
    m_isGrabbedForMedia = false;
    m_typing.forgetSequence();
    releaseUnheld(std::nullopt, events);
}

Keyboard::Grab Keyboard::pollDuringGrab(EventQueue& events) {
    const Keycodes down = keycodesDown();
    m_held &= down;
    releaseUnheld(std::nullopt, events);
    for (unsigned code = 0; code < down.size(); ++code) {
        if (down[code] && !m_held[code] && isMediaSymbol(symbolOf(code))) {
            m_isGrabbedForMedia = true;
            return Grab::ForMediaKey;
        }
    }
    return Grab::Other;
}

bool Keyboard::holdsAltOrSuper() const {
    return std::ranges::any_of(
        std::array{Key::LeftAlt, Key::RightAlt, Key::LeftSuper, Key::RightSuper},
        [this](Key key) { return m_held[codeOfKey(key)]; });
}

std::string Keyboard::labelOf(Key key) const {
    std::string label;
    if (!isKnownByName(key)) {
        label = characterOf(xkb_keysym_to_upper(symbolOf(codeOfKey(key))));
    }
    return label.empty() ? std::string(nameOf(key)) : label;
}

Keyboard::Keycodes Keyboard::keycodesIn(std::span<const char, 32> bits) {
    constexpr unsigned firstKeycode = 8;
    Keycodes keycodes;
    for (unsigned code = firstKeycode; code < keycodes.size(); ++code) {
        keycodes[code] = (bits[code / 8] >> (code % 8) & 1) != 0;
    }
    return keycodes;
}

Keyboard::Keycodes Keyboard::keycodesDown() const {
    std::array<char, 32> bits{};
    XQueryKeymap(m_display, bits.data());
    return keycodesIn(bits);
}

xkb_keysym_t Keyboard::symbolOf(unsigned keycode) const {
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(m_display, static_cast<KeyCode>(keycode), XkbBuildCoreState(0, m_group),
                    nullptr, &symbol);
    return static_cast<xkb_keysym_t>(symbol);
}

KeyDown Keyboard::pressOf(unsigned keycode) const {
    KeyDown down{keyOfCode(keycode)};
    if (const Key inLayout = keyOfSymbol(symbolOf(keycode)); inLayout != Key::Unknown) {
        down.inLayout = inLayout;
    }
    return down;
}

void Keyboard::releaseUnheld(std::optional<Millis> time, EventQueue& events) {
    for (unsigned code = 0; code < m_reported.size(); ++code) {
        if (m_reported[code] && !m_held[code]) {
            events.add(KeyUp{keyOfCode(code)}, time);
        }
    }
    m_reported &= m_held;
}

} // namespace engine::x11
