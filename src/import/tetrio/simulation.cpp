#include "import/tetrio/simulation.hpp"

#include "replay/format/reports.hpp"
#include "rules/rule_set/rotation.hpp"

#include <algorithm>
#include <cmath>

namespace importing::tetrio {
namespace {

using rules::Action;

double gravityAt(int level, double base) {
    constexpr double leastBase = 0.000'001;
    const double secondsARow = std::pow(std::max(base - 0.007 * (level - 1), leastBase), level - 1);
    return 1.0 / framesASecond / std::max(secondsARow, leastBase);
}

} // namespace

Simulation::Simulation(const Options& options, rules::Time length)
    : m_options(options), m_length(length), m_board(options.width, options.height),
      m_dealer(options.seed, options.avoidsSzoFirst), m_garbage(options),
      m_scoring(options.attack) {
    if (options.hasLevels) {
        m_options.gravity.value = gravityAt(m_level, options.levelBase);
    }
    spawn(m_dealer.deal(), /*isByHold=*/false);
}

void Simulation::runTo(int frame) {
    while (m_frame < frame) {
        runSliceTo(1);
        m_options.gravity.passFrame(m_frame);
        m_scoring.passFrame(m_frame);
        ++m_frame;
        m_clock = 0;
        if (m_waiting.ready < m_waiting.rows) {
            noteWaiting();
        }
    }
}

void Simulation::apply(const Key& key) {
    if (key.subframe > m_clock) {
        runSliceTo(key.subframe);
    }
    if (!m_falling) {
        return;
    }
    const rules::KeyChange change =
        key.goesDown ? rules::KeyChange::Press : rules::KeyChange::Release;
    m_side.add({now(), rules::KeyEvent{key.action, change}});
    m_pressed.set(key.action, key.goesDown);
    if (key.goesDown) {
        press(key);
    } else {
        release(key.action);
    }
    if (m_falling) {
        m_side.addMove(now(), m_falling->piece());
    }
}

void Simulation::receive(const Attack& attack) {
    m_garbage.receive(attack);
    noteWaiting();
}

void Simulation::confirm(const Attack& attack) {
    m_garbage.confirm(attack.id, m_frame);
    noteWaiting();
}

Side Simulation::finish(rules::Ending ending, rules::Points score) && {
    const rules::Points rest =
        std::clamp<rules::Points>(score - m_points, 0, replay::mostReportedPoints);
    m_side.add({m_length, rules::report::Ends{ending, rest}});
    return std::move(m_side);
}

rules::Time Simulation::now() const {
    return std::min(static_cast<rules::Time>((m_frame + m_clock) * 1000 / framesASecond), m_length);
}

void Simulation::runSliceTo(double clock) {
    const double frames = clock - m_clock;
    m_clock = clock;
    if (!m_falling) {
        return;
    }
    for (Direction& direction : m_directions) {
        autoShift(direction, frames);
    }
    fall(frames);
    if (m_falling) {
        m_side.addMove(now(), m_falling->piece());
    }
}

void Simulation::press(const Key& key) {
    const Handling& handling = m_options.handling;
    if (key.action == Action::Left || key.action == Action::Right) {
        Direction& direction = m_directions[key.action == Action::Left ? 0 : 1];
        direction = {direction.columns, true, key.isCharged ? handling.das - handling.dcd : 0,
                     handling.arr};
        m_latestColumns = direction.columns;
        shift(direction.columns);
    } else if (key.action == Action::HardDrop && m_safeLock == 0) {
        m_side.addMove(now(), m_falling.value().piece());
        while (stepDown(1, /*pointsARow=*/2)) {
        }
        lock(/*hardDropped=*/true);
    } else if (key.action == Action::Hold) {
        hold();
    } else if (key.action != Action::HalfTurn || m_options.allowsHalfTurn) {
        rotate(rules::quartersOf(key.action));
    }
}

void Simulation::release(Action action) {
    if (action != Action::Left && action != Action::Right) {
        return;
    }
    Direction& released = m_directions[action == Action::Left ? 0 : 1];
    Direction& other = m_directions[action == Action::Left ? 1 : 0];
    released.isHeld = false;
    released.charge = 0;
    if (other.isHeld) {
        m_latestColumns = other.columns;
    }
    if (m_options.handling.cancels) {
        other.charge = 0;
        other.counter = m_options.handling.arr;
    }
}

void Simulation::autoShift(Direction& direction, double frames) {
    const Handling& handling = m_options.handling;
    if (!direction.isHeld || direction.columns != m_latestColumns) {
        return;
    }
    const double spare = std::max(0.0, frames - std::max(0.0, handling.das - direction.charge));
    direction.charge = std::min(direction.charge + frames, handling.das);
    if (direction.charge < handling.das) {
        return;
    }
    direction.counter += spare;
    if (direction.counter < handling.arr) {
        return;
    }
    const double width = m_options.width;
    const double repeats = handling.arr == 0 ? width : std::floor(direction.counter / handling.arr);
    direction.counter -= handling.arr * repeats;
    for (int count = 0; count < std::min(repeats, width); ++count) {
        shift(direction.columns);
        if (m_isAtWall) {
            return;
        }
    }
}

void Simulation::shift(int columns) {
    m_isAtWall = !m_falling.value().shift(columns);
    if (!m_isAtWall) {
        stickToFloor();
    }
}

/// This is the DAS cut delay, which acts only on a piece that is being pushed against something.
void Simulation::cutCharges() {
    const Handling& handling = m_options.handling;
    if (!m_isAtWall || handling.dcd == 0) {
        return;
    }
    for (Direction& direction : m_directions) {
        direction.charge = std::min(direction.charge, handling.das - handling.dcd);
        direction.counter = handling.arr;
    }
}

void Simulation::rotate(int quarters) {
    if (quarters > 0 && m_falling.value().rotate(quarters)) {
        cutCharges();
    }
}

double Simulation::rowsToFall(double frames) const {
    const Handling& handling = m_options.handling;
    const double rows = m_options.gravity.value * frames;
    if (!m_pressed.contains(Action::SoftDrop)) {
        return rows;
    }
    // The least fall is that of a whole slice, however short, so every key speeds a soft drop up.
    return handling.dropsInstantly() ? 400 * frames
                                     : std::max(rows * handling.sdf, 0.05 * handling.sdf);
}

void Simulation::fall(double frames) {
    constexpr int safeSlices = 7;
    FallingPiece& falling = m_falling.value();
    m_safeLock = std::max(m_safeLock - 1, 0);
    bool locks = falling.isOutOfResets() && falling.isResting();
    double rows = locks ? 0 : rowsToFall(frames) + falling.penalty() * frames;
    while (rows > 0) {
        const double step = std::min(rows, 1.0);
        if (!stepDown(step, m_pressed.contains(Action::SoftDrop) ? 1 : 0)) {
            locks = falling.rest(frames);
            break;
        }
        rows -= step;
    }
    if (locks) {
        m_side.addMove(now(), falling.piece());
        m_safeLock = m_options.handling.safeLock ? safeSlices : 0;
        lock(/*hardDropped=*/false);
    }
}

bool Simulation::stepDown(double step, int pointsARow) {
    FallingPiece& falling = m_falling.value();
    const int row = falling.piece().box.y;
    const bool hasFallen = falling.fall(step);
    m_dropPoints += rules::Points{pointsARow} * (row - falling.piece().box.y);
    return hasFallen;
}

void Simulation::stickToFloor() {
    const Handling& handling = m_options.handling;
    const double gravity = m_options.gravity.value;
    const bool isAt20G = m_options.sticksAt20G && gravity > m_options.height;
    const bool isDropped = m_pressed.contains(Action::SoftDrop) && handling.sticksWithSoftDrop &&
                           (handling.dropsInstantly() || gravity * handling.sdf > m_options.height);
    if (m_options.version >= 17 && (isAt20G || isDropped)) {
        while (stepDown(1, isDropped ? 1 : 0)) {
        }
    }
}

void Simulation::hold() {
    if (m_hasHeld) {
        return;
    }
    const std::optional<rules::PieceKind> held = m_hold;
    m_hold = m_falling.value().piece().kind;
    m_hasHeld = true;
    ++m_totals.holds;
    spawn(held ? *held : m_dealer.deal(), /*isByHold=*/true);
}

void Simulation::lock(bool hardDropped) {
    const FallingPiece& falling = m_falling.value();
    const rules::Clear clear =
        m_board.lock(falling.piece(), falling.spin(), m_totals.garbageCleared);
    countLines(clear.rows); // A clear is worth the level that it leads to.
    const Worth worth = m_scoring.add(clear, m_level);
    rules::report::Locks lock{
        .spin = clear.spin,
        .hardDropped = hardDropped,
        .points = std::min(worth.points + m_dropPoints, replay::mostReportedPoints)};
    if (m_options.isMatch) {
        lock.surge = worth.surge();
        for (const int rows : worth.attacks) {
            lock.attack += rows;
            lock.sent += m_garbage.send(rows, m_totals.pieces);
        }
    }
    m_side.add({now(), lock});
    if (clear.rows == 0) {
        for (const rules::report::Rises rise : m_garbage.takeReady(m_frame)) {
            for (int row = 0; row < rise.rows; ++row) {
                m_board.raise(rise.hole);
            }
            m_side.add({now(), rise});
        }
    }
    noteWaiting();

    ++m_totals.pieces;
    ++m_totals.locks[static_cast<int>(clear.spin)][clear.rows];
    m_totals.perfectClears += clear.perfect ? 1 : 0;
    m_totals.attack += lock.attack;
    m_totals.sent += lock.sent;
    m_points += lock.points;
    m_dropPoints = 0;
    m_hasHeld = false;
    m_hasJustCleared = clear.rows > 0;
    spawn(m_dealer.deal(), /*isByHold=*/false);
}

void Simulation::countLines(int rows) {
    m_totals.lines += rows;
    m_linesInLevel += rows;
    const auto linesNeeded = [this] {
        return static_cast<int>(std::min(std::ceil(m_level * m_options.levelSpeed * 5), 1e9));
    };
    while (m_options.hasLevels && m_linesInLevel >= linesNeeded()) {
        m_linesInLevel -= linesNeeded();
        ++m_level;
        m_options.gravity.value = gravityAt(m_level, m_options.levelBase);
    }
}

void Simulation::spawn(rules::PieceKind kind, bool isByHold) {
    cutCharges();
    m_isAtWall = false;
    m_falling.emplace(kind, m_board, m_options);
    if (m_options.version >= 19 && m_hasJustCleared) {
        m_falling->riseUntilFree();
    }
    if (!m_falling->fits()) {
        m_falling.reset();
        return;
    }
    rules::report::Enters enters{m_falling->piece(), {}, isByHold};
    std::copy_n(m_dealer.queue().begin(), enters.next.size(), enters.next.begin());
    m_side.addEntering(now(), enters);
    applyHeldKeys();
}

/// A hold comes first, and the piece that it brings is then the one to rotate.
void Simulation::applyHeldKeys() {
    if (m_options.handling.holdsOnSpawn && m_pressed.contains(Action::Hold) && !m_hasHeld) {
        hold();
        return;
    }
    int quarters = 0;
    for (const Action action : {Action::Clockwise, Action::Anticlockwise, Action::HalfTurn}) {
        quarters += m_pressed.contains(action) ? rules::quartersOf(action) : 0;
    }
    if (m_options.handling.rotatesOnSpawn) {
        rotate(quarters % rules::facingCount);
    }
    stickToFloor();
}

void Simulation::noteWaiting() {
    const rules::report::Waits waiting = m_garbage.waiting(m_frame);
    if (waiting != m_waiting) {
        m_waiting = waiting;
        m_side.add({now(), waiting});
    }
}

} // namespace importing::tetrio
