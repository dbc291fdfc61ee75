#include "screens/shell/key_names.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/key_text.hpp"

#include <algorithm>
#include <array>

namespace screens {

using profile::Device;

namespace {

/// Returns nothing for a key that is not an arrow.
std::string arrowOf(Key key) {
    switch (key) {
    case Key::Left: return "←";
    case Key::Right: return "→";
    case Key::Up: return "↑";
    case Key::Down: return "↓";
    default: return "";
    }
}

bool isOnStick(Key key) {
    return key == Key::PadStickLeft || key == Key::PadStickRight || key == Key::PadStickUp ||
           key == Key::PadStickDown;
}

std::string textOnCap(const Services& services, Key key) {
    if (const std::string arrow = arrowOf(menuKeyOf(key)); !arrow.empty()) {
        return isOnStick(key) ? tr("Stick {}", arrow) : arrow;
    }
    if (key == Key::Space) {
        return tr("Space");
    }
    if (engine::isOnPad(key)) {
        return std::string(profile::nameInConfig(key));
    }
    const std::string label = services.window.labelOf(key);
    const engine::Font& font = *services.art.widgetTheme().bold;
    const bool canBeDrawn = std::ranges::all_of(
        engine::decoded(label), [&font](char32_t character) { return font.has(character); });
    return canBeDrawn ? label : std::string(nameOf(key));
}

} // namespace

int pageTurnOf(Key key) {
    return (key == Key::PadRB ? 1 : 0) - (key == Key::PadLB ? 1 : 0);
}

view::KeyCap capOf(const Services& services, Key key) {
    return {textOnCap(services, key), key};
}

view::KeyCap shortcutCapOf(Key key) {
    if (key == Key::PageUp || key == Key::PageDown) {
        return pageCaps().at(key == Key::PageUp ? 0 : 1);
    }
    return {std::string(nameOf(key)), key};
}

view::KeyCap capOf(const Services& services, profile::Command command) {
    if (const auto key = services.profile.settings().firstKeyOf(services.input.device, command)) {
        return capOf(services, *key);
    }
    return {command == profile::Command::Pause ? "Esc" : "", Key::Escape};
}

view::Hints hintsFor(const Services& services, const session::Occasion& occasion,
                     std::optional<Device> device) {
    view::Hints hints;
    for (const auto& [keys, meaning] :
         services.keymap.hintsFor(occasion, device.value_or(services.input.device))) {
        hints.push_back({{}, meaning});
        for (const Key key : keys) {
            hints.back().caps.push_back(capOf(services, key));
        }
    }
    return hints;
}

view::KeyCap confirmCap(const Services& services) {
    return services.input.isOnPad() ? view::KeyCap{"A", Key::PadA}
                                    : view::KeyCap{"Enter", Key::Enter};
}

view::KeyCap backCap(const Services& services) {
    return services.input.isOnPad() ? view::KeyCap{"B", Key::PadB}
                                    : view::KeyCap{"Esc", Key::Escape};
}

std::vector<view::KeyCap> upAndDownCaps() {
    return {{"↑", Key::Up}, {"↓", Key::Down}};
}

std::vector<view::KeyCap> leftAndRightCaps() {
    return {{"←", Key::Left}, {"→", Key::Right}};
}

std::vector<view::KeyCap> arrowCaps() {
    return {{"←", Key::Left}, {"↑", Key::Up}, {"↓", Key::Down}, {"→", Key::Right}};
}

std::vector<view::KeyCap> pageCaps() {
    return {{"PgUp", Key::PageUp}, {"PgDn", Key::PageDown}};
}

Key playKeyOf(const Services& services, const engine::KeyDown& down) {
    const bool isBound = services.profile.settings().commandOf(down.key).has_value();
    return !isBound && down.meaning() == Key::Escape ? Key::Escape : down.key;
}

bool asksToPaste(const Event& event) {
    return event.isPressMeaning(Key::V) && event.as<engine::KeyDown>()->shortcut;
}

std::optional<profile::Command> commandInMenu(const Services& services, const Event& event) {
    constexpr std::array menuKeys{Key::Up,    Key::Down,        Key::Tab,
                                  Key::Enter, Key::KeypadEnter, Key::Escape};
    const auto* const down = event.freshPress();
    if (down == nullptr || down->shortcut || std::ranges::count(menuKeys, menuKeyOf(*down)) > 0) {
        return std::nullopt;
    }
    return services.profile.settings().commandOf(down->key);
}

} // namespace screens
