#include "screens/shell/key_names.hpp"

#include "engine/sys/text.hpp"
#include "profile/settings/key_text.hpp"

namespace screens {

using profile::Device;

std::string capOf(const Context& context, Key key) {
    constexpr std::array<std::string_view, 4> arrows{"←", "→", "↑", "↓"};
    if (const Key direction = menuKeyOf(key); direction >= Key::Left && direction <= Key::Down) {
        const std::string arrow(arrows[static_cast<int>(direction) - static_cast<int>(Key::Left)]);
        return key >= Key::PadStickLeft ? tr("Stick {}", arrow) : arrow;
    }
    if (key == Key::Space) {
        return tr("Space");
    }
    if (engine::isOnPad(key)) {
        return std::string(profile::nameInConfig(key));
    }
    const std::string label = context.window.labelOf(key);
    const engine::Font& font = *context.art.widgetTheme().bold;
    const bool canBeDrawn = std::ranges::all_of(
        engine::decoded(label), [&font](char32_t character) { return font.has(character); });
    return canBeDrawn ? label : std::string(nameOf(key));
}

std::string shortcutCapOf(Key key) {
    return std::string(nameOf(key));
}

std::string capOf(const Context& context, profile::Command command) {
    const profile::Settings& settings = context.profile.settings();
    for (const Key key : settings.keys(context.device, command)) {
        if (settings.commandOf(key) == command) {
            return capOf(context, key);
        }
    }
    return command == profile::Command::Pause ? "Esc" : "";
}

std::string confirmCap(const Context& context) {
    return context.device == Device::Pad ? "A" : "Enter";
}

std::string backCap(const Context& context) {
    return context.device == Device::Pad ? "B" : "Esc";
}

Key playKeyOf(const Context& context, const engine::KeyDown& down) {
    const bool isBound = context.profile.settings().commandOf(down.key).has_value();
    return !isBound && down.meaning() == Key::Escape ? Key::Escape : down.key;
}

std::optional<profile::Command> commandInMenu(const Context& context, const Event& event) {
    constexpr std::array menuKeys{Key::Up,    Key::Down,        Key::Tab,
                                  Key::Enter, Key::KeypadEnter, Key::Escape};
    const auto* const down = event.as<engine::KeyDown>();
    if (down == nullptr || down->repeat || down->shortcut ||
        std::ranges::count(menuKeys, menuKeyOf(*down)) > 0) {
        return std::nullopt;
    }
    return context.profile.settings().commandOf(down->key);
}

} // namespace screens
