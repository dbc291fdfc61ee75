#include "learn/exercise/practice.hpp"

#include "bot/moves/steering.hpp"
#include "engine/sys/language.hpp"
#include "learn/exercise/keys.hpp"
#include "session/new_game.hpp"

#include <algorithm>
#include <utility>

namespace learn {
namespace {

using engine::Millis;
using profile::Command;

/// Whatever the player's own handling, the solution is shown slowly enough to follow.
constexpr rules::Handling showingHandling{.das = 200, .arr = 70, .dropGuard = 0, .softDrop = 35};

/// Whoever has come past the lessons knows how to move, rotate and drop.
rules::ActionSet unhintedIn(const Exercise& exercise) {
    using enum rules::Action;
    if (exercise.isGuidedLesson()) {
        return actionsUnusedIn(exercise);
    }
    return rules::ActionSet(Left, Right, Clockwise, Anticlockwise, HalfTurn, HardDrop);
}

} // namespace

Practice::Practice(Exercise exercise, const profile::Settings& settings, Millis now)
    : m_exercise(std::move(exercise)), m_settings(settings), m_unhinted(unhintedIn(m_exercise)) {
    begin(now);
}

void Practice::press(engine::Key key, Millis at) {
    wakeUp(at);
    if (!obey(m_settings.commandOf(key), at) && takesMoves()) {
        m_controller.value().press(key, at);
        takeInEvents();
    }
}

void Practice::release(engine::Key key, Millis at) {
    if (!isShowing()) {
        m_controller.value().release(key, at);
    }
}

void Practice::tap(Command command, Millis at) {
    wakeUp(at);
    if (obey(command, at) || !takesMoves()) {
        return;
    }
    m_controller.value().tap(command, at);

    // Taps come too slowly to lower a piece row by row, and there is no gravity to wait for.
    const int rowsToStack = game().lastPiece().lowestRow() - game().well().stackHeight();
    for (int row = 0; command == Command::SoftDrop && row < rowsToStack; ++row) {
        m_controller.value().tap(command, at);
    }
    takeInEvents();
}

void Practice::letGoOfKeys(Millis at) {
    m_session.value().pause(at);
    m_session.value().resume(at);
    m_controller.value().forgetKeys();
}

void Practice::restart(Millis at) {
    if (!m_locks.empty() && !isShowing()) {
        ++m_tries;
    }
    begin(at);
}

void Practice::tryAgain(Millis at) {
    const int pieces = m_lastChance ? m_lastChance->pieces : 0;
    if (pieces == 0) {
        restart(at);
        return;
    }
    ++m_tries;
    wakeUp(at);
    while (game().piecesLocked() > pieces || game().hasUsedHold()) {
        m_session.value().undo(at);
    }
    takeInEvents();
}

rules::Events Practice::update(Millis now) {
    wakeUp(now);
    m_session.value().advanceTo(now);
    takeInEvents();
    if (m_showing) {
        advanceShowing(now);
    }
    m_guide.follow(game());
    return std::exchange(m_events, {});
}

Millis Practice::idleTime() const {
    return isShowing() || isBeingMoved(game()) ? engine::nextFrame : engine::forever;
}

session::Occasion Practice::occasion() const {
    return {.stage = session::Occasion::Stage::Exercise,
            .actions = game().rules().actions,
            .hasUndo = true,
            .unhinted = m_unhinted,
            .isGuided = m_exercise.isGuidedLesson()};
}

void Practice::wakeUp(Millis now) {
    m_session.value().resume(now);
}

bool Practice::obey(std::optional<Command> command, Millis at) {
    if (command == Command::Hint && !isShowing()) {
        showSolution(at);
    } else if (command == Command::Restart ||
               (isShowing() && (command == Command::Undo || command == Command::Hint))) {
        restart(at);
    } else if (command == Command::Undo) {
        const std::size_t locksBefore = m_locks.size();
        m_session.value().undo(at);
        takeInEvents();
        m_tries += m_locks.size() < locksBefore ? 1 : 0;
    }
    return !command || !actionOf(*command);
}

bool Practice::takesMoves() const {
    return !isShowing() && m_verdict.kind == Verdict::Kind::Open;
}

void Practice::begin(Millis at) {
    replay::Header header = session::newGame(m_exercise.spec(), m_settings).header();
    header.coaching.drill = false;
    m_session.emplace(replay::Recorder(header), at, session::noCountdowns);
    m_controller.emplace(*m_session, m_settings);
    m_showing.reset();
    m_locks.clear();
    m_events = {rules::Rewound{}};
    m_verdict = {};
    m_lastChance.reset();
    m_guide = guideNow();
}

void Practice::showSolution(Millis at) {
    constexpr bot::Tempo tempo{.beforeFirstKey = 500, .betweenKeys = 330};
    begin(at);
    m_wasShown = true;
    m_session.value().setHandling(showingHandling);
    m_session.value().setFrozen(true, at);
    const std::vector<rules::Input> inputs = inputsOfSolution(m_exercise, game(), tempo);
    m_showing = Showing{{inputs.begin(), inputs.end()}, at};
    m_guide = guideNow();
}

void Practice::advanceShowing(Millis now) {
    constexpr rules::Time lastLook = 1400;
    replay::Recorder& recorder = m_session.value().recorder();
    std::deque<rules::Input>& inputs = m_showing.value().inputs;
    const rules::Time time = engine::elapsed(m_showing.value().beganAt, now);
    rules::Events events;
    while (!inputs.empty() && inputs.front().time <= time) {
        recorder.letPass(inputs.front().time - std::min(inputs.front().time, game().time()),
                         events);
        recorder.make(rules::KeyEvent{inputs.front().action, inputs.front().change}, events);
        inputs.pop_front();
    }
    if (!inputs.empty()) {
        recorder.letPass(time - game().time(), events);
    }
    takeIn(events);
    if (inputs.empty() && time > game().time() + lastLook) {
        begin(now);
    }
}

void Practice::takeInEvents() {
    takeIn(m_session.value().takeEvents());
}

void Practice::takeIn(const rules::Events& events) {
    bool hasChanged = false;
    for (const rules::Event& event : events) {
        if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
            m_locks.push_back(*lock);
        }
        const bool isMove = std::holds_alternative<rules::Shifted>(event) ||
                            std::holds_alternative<rules::Rotated>(event) ||
                            std::holds_alternative<rules::Held>(event) ||
                            std::holds_alternative<rules::Entered>(event);
        hasChanged = hasChanged || !isMove;

        // To run out of pieces is how an exercise ends, and no defeat.
        if (!std::holds_alternative<rules::Ended>(event)) {
            m_events.push_back(event);
        }
    }
    if (!hasChanged) {
        return;
    }
    m_locks.resize(game().piecesLocked());
    if (!isShowing()) {
        m_verdict = verdictOn(m_exercise, m_locks, m_session.value().header().coaching.rotations);
        if (m_verdict.kind == Verdict::Kind::Open && game().isOver()) {
            m_verdict = {Verdict::Kind::Missed, engine::tr("The stack reached the top.")};
        }
        m_lastChance.reset();
        if (m_verdict.kind == Verdict::Kind::Missed &&
            m_exercise.goal == Goal{{Demand::Kind::PerfectClear, 1}}) {
            m_lastChance = lastChanceIn(m_exercise, m_locks);
            m_verdict.cause = engine::tr("The last chance of a perfect clear was at piece {}.",
                                         m_lastChance->pieces + 1);
        }
    }
    m_guide = guideNow();
}

Guide Practice::guideNow() const {
    if ((m_exercise.guidance == 0 && !isShowing()) || m_verdict.kind == Verdict::Kind::Solved) {
        return {};
    }
    rules::ActionSet rotations = m_session.value().header().coaching.rotations;
    // A lesson must not ask for a key that it has no hint for.
    if (m_exercise.isGuidedLesson() && m_unhinted.contains(rules::Action::HalfTurn)) {
        rotations.set(rules::Action::HalfTurn, false);
    }
    return {m_exercise, m_locks, game(), rotations};
}

} // namespace learn
