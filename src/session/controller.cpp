#include "session/controller.hpp"

#include <algorithm>

namespace session {

using profile::Command;

std::optional<Command> Controller::press(engine::Key key, Millis at, int pad) {
    const std::optional<Command> command = commandOf(key, pad);
    if (!command) {
        return std::nullopt;
    }
    m_down.insert_or_assign({key, pad}, *command);
    if (const std::optional<rules::Action> action = actionOf(*command)) {
        // The action's other key may still be down, and this press must count all the same.
        m_session.release(*action, at);
        m_session.press(*action, at);
    } else {
        tap(*command, at);
    }
    return command;
}

std::optional<Command> Controller::release(engine::Key key, Millis at, int pad) {
    m_down.erase({key, pad});
    const std::optional<Command> command = commandOf(key, pad);
    const std::optional<rules::Action> action = command ? actionOf(*command) : std::nullopt;
    const bool isHeldByAnotherKey =
        std::ranges::any_of(m_down, [&](const auto& down) { return down.second == command; });
    if (action && !isHeldByAnotherKey) {
        m_session.release(*action, at);
    }
    return command;
}

void Controller::takeOver(engine::Key key, Millis at, int pad) {
    const std::optional<Command> command = commandOf(key, pad);
    const std::optional<rules::Action> action = command ? actionOf(*command) : std::nullopt;
    if (action && rules::actsWhileHeld(*action)) {
        press(key, at, pad);
    }
}

void Controller::tap(Command command, Millis at) {
    if (const std::optional<rules::Action> action = actionOf(command)) {
        m_session.tap(*action, at);
        return;
    }
    switch (command) {
    case Command::Undo: m_session.undo(at); break;
    case Command::Redo: m_session.redo(at); break;
    case Command::SlowMotion: m_session.cycleSlowMotion(); break;
    case Command::Freeze: m_session.setFrozen(!m_session.clock().isFrozen(), at); break;
    case Command::Step: m_session.step(m_session.stepsToNextChange(), at); break;
    case Command::StepMillisecond: m_session.step(1, at); break;
    default: break; // The others concern a screen, and not the session.
    }
}

std::optional<Command> Controller::commandOf(engine::Key key, int pad) const {
    if (m_keys == profile::Device::Keyboard) {
        return m_settings.commandOf(key);
    }
    if (!engine::isOnPad(key)) {
        return m_settings.commandOf(key, m_keys);
    }
    const bool isOwnPad = (pad % 2 == 0) == (m_keys == profile::Device::RightHalf);
    return isOwnPad ? m_settings.commandOf(key) : std::nullopt;
}

} // namespace session
