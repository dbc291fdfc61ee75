#include "console/terminal/terminal_keys.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

namespace console {
namespace {

using engine::Key;
using profile::Command;
using profile::Device;

bool isArrow(Key key) {
    return key == Key::Left || key == Key::Right || key == Key::Up || key == Key::Down;
}

/// Whether a terminal reports the key by a control character or an escape sequence.
bool hasControlCode(Key key) {
    return key >= Key::Left && key <= Key::Backspace;
}

bool canBeTyped(Key key) {
    return engine::characterOn(key) != '\0' || hasControlCode(key);
}

std::string capOf(Key key) {
    constexpr std::array arrows{"←", "→", "↑", "↓"};
    if (isArrow(key)) {
        return arrows[static_cast<int>(key) - static_cast<int>(Key::Left)];
    }
    return std::string(nameOf(key));
}

const profile::Settings& defaults() {
    static const profile::Settings settings;
    return settings;
}

bool isOutOfReach(const profile::Settings& settings, Command command) {
    const profile::KeyList& keys = settings.keys(Device::Keyboard, command);
    return keys.size() > 0 && std::ranges::none_of(keys, canBeTyped);
}

} // namespace

std::optional<Command> commandInTerminal(const profile::Settings& settings, Key key) {
    if (const std::optional<Command> command = settings.commandOf(key)) {
        return command;
    }
    const std::optional<Command> usual = defaults().commandOf(key);
    return usual && isOutOfReach(settings, *usual) ? usual : std::nullopt;
}

std::string capInTerminal(const profile::Settings& settings, Command command) {
    const profile::Settings& inForce = isOutOfReach(settings, command) ? defaults() : settings;
    for (const Key key : inForce.keys(Device::Keyboard, command)) {
        if (canBeTyped(key) && commandInTerminal(settings, key) == command) {
            return capOf(key);
        }
    }
    return "";
}

std::string hintsInTerminal(const profile::Settings& settings, const rules::Timeline& timeline) {
    std::string line;
    const auto add = [&](std::initializer_list<Command> commands, std::string_view meaning) {
        std::string caps;
        for (const Command command : commands) {
            const std::optional<rules::Action> action = actionOf(command);
            if (!action || timeline.game().rules().actions.contains(*action)) {
                caps += capInTerminal(settings, command) + " ";
            }
        }
        if (!engine::trimmed(caps).empty()) {
            line += caps + std::string(meaning) + "  ";
        }
    };
    add({Command::Left, Command::Right, Command::SoftDrop}, "move");
    add({Command::Anticlockwise, Command::Clockwise, Command::HalfTurn}, "turn");
    add({Command::HardDrop}, "drop");
    add({Command::Hold}, "hold");
    if (timeline.hasUndo()) {
        add({Command::Undo, Command::Redo}, "undo");
        add({Command::Hint}, "hint");
    }
    add({Command::Pause}, "pause");
    add({Command::Restart}, "new");
    return line;
}

} // namespace console
