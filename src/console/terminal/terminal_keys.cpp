#include "console/terminal/terminal_keys.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "session/session.hpp"

namespace console {
namespace {

using engine::Key;
using profile::Command;
using profile::Device;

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
    if (key == Key::Period) {
        return ".";
    }
    return key == Key::Space ? engine::tr("Space") : std::string(nameOf(key));
}

} // namespace

profile::Settings withTerminalKeys(const profile::Settings& settings) {
    static const profile::Settings defaults;
    profile::Settings adapted = settings;
    for (int index = 0; index < profile::bindableCommands; ++index) {
        const auto command = static_cast<Command>(index);
        const profile::KeyList& own = settings.keys(Device::Keyboard, command);
        std::vector<Key> keys(own.begin(), own.end());
        if (!keys.empty() && std::ranges::none_of(keys, canBeTyped)) {
            std::ranges::copy_if(defaults.keys(Device::Keyboard, command), std::back_inserter(keys),
                                 [&settings](Key key) { return !settings.commandOf(key); });
        }
        std::ranges::stable_partition(keys, canBeTyped);

        profile::KeyList list;
        for (const Key key : keys) {
            if (list.size() < profile::KeyList::capacity) {
                list.put(list.size(), key);
            }
        }
        adapted.set(bindingOf(Device::Keyboard, command), list);
    }
    return adapted;
}

std::string capInTerminal(const profile::Settings& settings, Command command) {
    const std::optional<Key> key = settings.firstKeyOf(Device::Keyboard, command);
    return key ? capOf(*key) : "";
}

std::vector<std::string> linesOf(std::span<const session::KeyHint> hints, int width) {
    std::vector<std::string> lines(1);
    for (const auto& [keys, meaning] : hints) {
        std::string words;
        for (const Key key : keys) {
            words += capOf(key) + ' ';
        }
        words += engine::lowerCased(meaning);
        if (std::ssize(engine::decoded(lines.back() + words)) > width) {
            lines.emplace_back();
        }
        lines.back() += words + "  ";
    }
    lines.resize(std::max<std::size_t>(lines.size(), 2));
    return lines;
}

void fitHandling(session::Session& session, const profile::Settings& settings, bool isTap) {
    rules::Handling handling = settings.handling();
    if (isTap) {
        handling.softDrop = 1;
    }
    if (session.phase() == session::Phase::Running) {
        session.setHandling(handling);
    }
}

} // namespace console
