#include "screens/shell/key_names.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/key_text.hpp"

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

} // namespace

bool isArrow(Key key) {
    return !arrowOf(key).empty();
}

int riseOf(Key key) {
    return (key == Key::Up ? 1 : 0) - (key == Key::Down ? 1 : 0);
}

std::string capOf(const Services& services, Key key) {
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

std::string shortcutCapOf(Key key) {
    return std::string(nameOf(key));
}

std::string capOf(const Services& services, profile::Command command) {
    const profile::Settings& settings = services.profile.settings();
    for (const Key key : settings.keys(services.input.device, command)) {
        if (settings.commandOf(key) == command) {
            return capOf(services, key);
        }
    }
    return command == profile::Command::Pause ? "Esc" : "";
}

std::string confirmCap(const Services& services) {
    return services.input.device == Device::Pad ? "A" : "Enter";
}

std::string backCap(const Services& services) {
    return services.input.device == Device::Pad ? "B" : "Esc";
}

Key playKeyOf(const Services& services, const engine::KeyDown& down) {
    const bool isBound = services.profile.settings().commandOf(down.key).has_value();
    return !isBound && down.meaning() == Key::Escape ? Key::Escape : down.key;
}

std::optional<profile::Command> commandInMenu(const Services& services, const Event& event) {
    constexpr std::array menuKeys{Key::Up,    Key::Down,        Key::Tab,
                                  Key::Enter, Key::KeypadEnter, Key::Escape};
    const auto* const down = event.as<engine::KeyDown>();
    if (down == nullptr || down->repeat || down->shortcut ||
        std::ranges::count(menuKeys, menuKeyOf(*down)) > 0) {
        return std::nullopt;
    }
    return services.profile.settings().commandOf(down->key);
}

} // namespace screens
