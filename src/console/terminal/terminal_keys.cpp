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
    return key == Key::Space ? engine::tr("Space") : std::string(nameOf(key));
}

const profile::Settings& defaults() {
    static const profile::Settings settings;
    return settings;
}

bool isOutOfReach(const profile::Settings& settings, Command command) {
    const profile::KeyList& keys = settings.keys(Device::Keyboard, command);
    return keys.size() > 0 && std::ranges::none_of(keys, canBeTyped);
}

/// The result is empty if none of the commands has a key that does anything under these rules.
std::string hintFor(const profile::Settings& settings, const rules::RuleSet& rules,
                    std::initializer_list<Command> commands, const std::string& meaning) {
    std::string caps;
    for (const Command command : commands) {
        const std::optional<rules::Action> action = actionOf(command);
        if (!action || rules.actions.contains(*action)) {
            caps += capInTerminal(settings, command) + " ";
        }
    }
    return engine::trimmed(caps).empty() ? "" : caps + engine::lowerCased(meaning) + "  ";
}

} // namespace

std::optional<Command> commandInTerminal(const profile::Settings& settings, Keystroke stroke) {
    const Key key = stroke.key;
    if (const std::optional<Command> command = settings.commandOf(key);
        command || stroke.change != Keystroke::Change::Tap) {
        return command;
    }
    const std::optional<Command> usual = defaults().commandOf(key);
    return usual && isOutOfReach(settings, *usual) ? usual : std::nullopt;
}

std::string capInTerminal(const profile::Settings& settings, Command command) {
    const profile::Settings& inForce = isOutOfReach(settings, command) ? defaults() : settings;
    for (const Key key : inForce.keys(Device::Keyboard, command)) {
        if (canBeTyped(key) && commandInTerminal(settings, {key}) == command) {
            return capOf(key);
        }
    }
    return "";
}

std::string pieceKeysInTerminal(const profile::Settings& settings, const rules::RuleSet& rules) {
    using engine::tr;
    return hintFor(settings, rules, {Command::Left, Command::Right, Command::SoftDrop},
                   tr("Move")) +
           hintFor(settings, rules, {Command::Anticlockwise, Command::Clockwise, Command::HalfTurn},
                   tr("Rotate")) +
           hintFor(settings, rules, {Command::HardDrop}, tr("Drop")) +
           hintFor(settings, rules, {Command::Hold}, tr("Hold")) +
           hintFor(settings, rules, {Command::Restart}, tr("Restart"));
}

std::string gameKeysInTerminal(const profile::Settings& settings, const rules::Timeline& timeline) {
    using engine::tr;
    const rules::RuleSet& rules = timeline.game().rules();
    const std::string practice =
        hintFor(settings, rules, {Command::Undo, Command::Redo}, tr("Undo")) +
        hintFor(settings, rules, {Command::Hint, Command::PerfectClear}, tr("Hint"));
    return (timeline.hasUndo() ? practice : "") +
           hintFor(settings, rules, {Command::Pause}, tr("Pause"));
}

} // namespace console
