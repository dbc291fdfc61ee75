#include "session/controller.hpp"

#include <algorithm>

namespace session {

using profile::Command;

std::optional<Command> Controller::press(engine::Key key, Millis at, int pad) {
    const std::optional<Meaning> meaning = meaningOf(key, pad);
    if (!meaning) {
        return std::nullopt;
    }
    m_down.insert_or_assign({key, pad}, *meaning);
    if (const std::optional<rules::Action> action = actionOf(meaning->command)) {
        // The action's other key may still be down, and this press must count all the same.
        m_session.release(meaning->seat, *action, at);
        m_session.press(meaning->seat, *action, at);
    } else {
        tap(meaning->command, at);
    }
    return meaning->command;
}

std::optional<Command> Controller::release(engine::Key key, Millis at, int pad) {
    m_down.erase({key, pad});
    const std::optional<Meaning> meaning = meaningOf(key, pad);
    if (!meaning) {
        return std::nullopt;
    }
    const bool isHeldByAnotherKey =
        std::ranges::any_of(m_down, [&](const auto& down) { return down.second == *meaning; });
    const std::optional<rules::Action> action = actionOf(meaning->command);
    if (action && !isHeldByAnotherKey) {
        m_session.release(meaning->seat, *action, at);
    }
    return meaning->command;
}

void Controller::takeOver(engine::Key key, Millis at) {
    const std::optional<Command> command = commandOf(key);
    const std::optional<rules::Action> action = command ? actionOf(*command) : std::nullopt;
    if (!action || !rules::actsWhileHeld(*action)) {
        return;
    }
    // With two players, a gamepad's key that is down already cannot be traced to either.
    if (engine::isOnPad(key) && sharesKeyboard(m_session.header())) {
        return;
    }
    press(key, at);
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
    case Command::Freeze: m_session.setFrozen(!m_session.isFrozen(), at); break;
    case Command::Step: m_session.step(m_session.stepsToNextChange(), at); break;
    case Command::StepMillisecond: m_session.step(1, at); break;
    default: break; // The others concern a screen, and not the session.
    }
}

std::optional<Command> Controller::commandOf(engine::Key key) const {
    const std::optional<Meaning> meaning = meaningOf(key, 0);
    return meaning ? std::optional(meaning->command) : std::nullopt;
}

std::optional<Controller::Meaning> Controller::meaningOf(engine::Key key, int pad) const {
    const std::optional<Command> command = m_settings.commandOf(key);
    if (!sharesKeyboard(m_session.header())) {
        return command ? std::optional(Meaning{m_session.ownSeat(), *command}) : std::nullopt;
    }
    if (const std::optional<Command> left = m_settings.commandOf(key, profile::Device::LeftHalf)) {
        return Meaning{0, *left};
    }
    if (const std::optional<Command> right =
            m_settings.commandOf(key, profile::Device::RightHalf)) {
        return Meaning{1, *right};
    }
    // Of one player's keyboard bindings, only those that move no piece apply, such as Pause.
    if (!command || (actionOf(*command) && !engine::isOnPad(key))) {
        return std::nullopt;
    }
    return Meaning{1 - pad % 2, *command};
}

bool sharesKeyboard(const replay::Header& header) {
    return header.participants.at(header.own).kind == replay::Participant::Kind::Numbered;
}

} // namespace session
