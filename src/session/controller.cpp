#include "session/controller.hpp"

namespace session {

using profile::Command;

std::optional<Command> Controller::press(engine::Key key, Millis at) {
    const std::optional<Command> command = m_settings.commandOf(key);
    if (!command) {
        return std::nullopt;
    }
    m_down.insert(key);
    if (const std::optional<rules::Action> action = actionOf(*command)) {
        // The action's other key may still be down, and this press must count all the same.
        m_session.release(*action, at);
        m_session.press(*action, at);
    } else {
        tap(*command, at);
    }
    return command;
}

std::optional<Command> Controller::release(engine::Key key, Millis at) {
    m_down.erase(key);
    const std::optional<Command> command = m_settings.commandOf(key);
    const bool stillHeld = std::ranges::any_of(
        m_down, [&](engine::Key other) { return m_settings.commandOf(other) == command; });
    if (command && actionOf(*command) && !stillHeld) {
        m_session.release(*actionOf(*command), at);
    }
    return command;
}

void Controller::takeOver(engine::Key key, Millis at) {
    const std::optional<Command> command = m_settings.commandOf(key);
    if (command && *command <= Command::SoftDrop) {
        press(key, at);
    }
}

void Controller::tap(Command command, Millis at) {
    if (const std::optional<rules::Action> action = actionOf(command)) {
        m_session.tap(*action, at);
    } else if (command == Command::Undo) {
        m_session.undo(at);
    } else if (command == Command::Redo) {
        m_session.redo(at);
    }
}

} // namespace session
