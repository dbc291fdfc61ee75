#include "import/jstris/simulation.hpp"

#include "replay/format/reports.hpp"
#include "replay/header.hpp"
#include "rules/rule_set/presets.hpp"
#include "rules/rule_set/rotation.hpp"

#include <algorithm>

namespace importing::jstris {
namespace {

using rules::Action;

enum class Code : std::uint8_t {
    Left,
    Right,
    ToLeftWall,
    ToRightWall,
    Anticlockwise,
    Clockwise,
    HalfTurn,
    Lock,
    SoftDrop,
    Gravity,
    Hold,
    Garbage,
    SolidRow,
    Warning,
    Repeat,
    Extended,
};

/// Only one row above the well keeps its blocks.
constexpr int keptRows = rules::visibleRows + 1;

/// This is SRS, with only the first two tests of a half turn.
constexpr rules::RotationSystem rotation{
    .name = "",
    .spawn = rules::superRotation.spawn,
    .kicks = [](rules::PieceKind kind, rules::Facing from, int quarters) {
        const rules::Kicks all = rules::srs::kicksOf(kind, from, quarters);
        rules::Kicks firstTwo;
        firstTwo.add(all.offsets()[0]);
        firstTwo.add(all.offsets()[1]);
        return quarters == rules::halfTurn ? firstTwo : all;
    }};

constexpr rules::RuleSet jstrisRules = [] {
    rules::RuleSet ruleSet = rules::modernRules;
    ruleSet.rotation = &rotation;
    ruleSet.spawnRow = 19;
    return ruleSet;
}();

bool isSOrZ(rules::PieceKind kind) {
    return kind == rules::PieceKind::S || kind == rules::PieceKind::Z;
}

void loseBlocksAboveTop(rules::Well& well) {
    for (int y = well.stackHeight() - 1; y >= keptRows; --y) {
        for (int x = 0; x < well.width(); ++x) {
            well.set({x, y}, rules::Block::Empty);
        }
    }
}

} // namespace

Simulation::Simulation(const Options& options)
    : m_dealer(options.seed), m_softDropRows(options.softDropRows) {
    while (m_queue.size() < rules::maxPreviews) {
        m_queue.push_back(m_dealer.deal());
    }
    if (options.firstPieces != FirstPieces::AsDealt && isSOrZ(m_queue[0]) && isSOrZ(m_queue[1])) {
        std::swap(m_queue[0], m_queue[2]);
    } else if (options.firstPieces == FirstPieces::NoSzFirst && isSOrZ(m_queue[0])) {
        std::swap(m_queue[0], m_queue[1]);
    }
    spawn(deal(), /*isByHold=*/false);
}

void Simulation::play(Bits actions) {
    constexpr std::uint32_t endMark = 4095;
    constexpr std::uint32_t period = 4094;
    std::uint32_t lastStamp = 0;
    while (actions.left() >= 16) {
        const std::uint32_t stamp = actions.takeHighestFirst(12);
        if (stamp == endMark) {
            return;
        }
        m_time += stamp + (stamp < lastStamp ? period : 0) - lastStamp;
        lastStamp = stamp;
        act(actions.takeHighestFirst(4), actions);
        if (m_time > replay::longestPlay) {
            throw Error("is longer than 24 hours");
        }
        if (m_piece) {
            m_side.addMove(m_time, *m_piece);
        }
    }
}

Side Simulation::finish(rules::Time length, rules::Ending ending) && {
    m_side.add({length, rules::report::Ends{ending}});
    return std::move(m_side);
}

void Simulation::act(std::uint32_t code, Bits& bits) {
    switch (static_cast<Code>(code)) {
    case Code::Garbage: {
        const auto rows = static_cast<int>(bits.takeHighestFirst(5));
        raise(rows, static_cast<int>(bits.takeHighestFirst(4)));
        break;
    }
    case Code::SolidRow: throw Error("has solid garbage, which cannot be read");
    case Code::Warning:
        m_side.add({m_time, rules::report::Waits{static_cast<int>(bits.takeHighestFirst(5))}});
        break;
    case Code::Extended:
        if (bits.takeHighestFirst(4) != 0) {
            throw Error("changes its board or its pieces as it goes, which cannot be read");
        }
        m_time += bits.takeHighestFirst(16); // The game was paused.
        break;
    case Code::SoftDrop:
        m_isSoftDropping = !m_isSoftDropping;
        m_side.add({m_time, rules::KeyEvent{Action::SoftDrop, m_isSoftDropping
                                                                  ? rules::KeyChange::Press
                                                                  : rules::KeyChange::Release}});
        break;
    default: actOnPiece(code, bits);
    }
}

void Simulation::actOnPiece(std::uint32_t code, Bits& bits) {
    if (!m_piece) {
        throw Error("does not play as it says: it goes on after it has topped out");
    }
    switch (static_cast<Code>(code)) {
    case Code::Left: slide(Action::Left, 1, /*isRepeat=*/false); break;
    case Code::Right: slide(Action::Right, 1, /*isRepeat=*/false); break;
    case Code::ToLeftWall: slide(Action::Left, rules::standardWidth, /*isRepeat=*/true); break;
    case Code::ToRightWall: slide(Action::Right, rules::standardWidth, /*isRepeat=*/true); break;
    case Code::Repeat:
        slide(bits.takeHighestFirst(1) == 0 ? Action::Left : Action::Right, 1, /*isRepeat=*/true);
        break;
    case Code::Anticlockwise: rotate(Action::Anticlockwise); break;
    case Code::Clockwise: rotate(Action::Clockwise); break;
    case Code::HalfTurn: rotate(Action::HalfTurn); break;
    case Code::Lock: lock(); break;
    case Code::Hold: hold(); break;
    default: move(rules::oneDown, m_isSoftDropping ? m_softDropRows : 1);
    }
}

void Simulation::tap(Action action) {
    m_side.add({m_time, rules::KeyEvent{action, rules::KeyChange::Press}});
    m_side.add({m_time, rules::KeyEvent{action, rules::KeyChange::Release}});
}

void Simulation::slide(Action direction, int columns, bool isRepeat) {
    if (!isRepeat || m_lastDirection != direction) {
        tap(direction);
    }
    m_lastDirection = direction;
    move(stepOf(direction), columns);
}

void Simulation::move(rules::Cell step, int times) {
    rules::Piece& piece = m_piece.value();
    for (; times > 0 && m_well.fits(piece.moved(step)); --times) {
        piece = piece.moved(step);
        m_spin = rules::Spin::None;
    }
}

void Simulation::rotate(Action action) {
    tap(action);
    if (const auto rotated =
            rules::rotate(m_well, m_piece.value(), quartersOf(action), jstrisRules)) {
        m_piece = rotated->piece;
        m_spin = rotated->spin;
    }
}

void Simulation::hold() {
    tap(Action::Hold);
    if (m_hasHeld) {
        return;
    }
    const std::optional<rules::PieceKind> held = m_hold;
    m_hold = m_piece.value().kind;
    m_hasHeld = true;
    spawn(held ? *held : deal(), /*isByHold=*/true);
}

void Simulation::lock() {
    tap(Action::HardDrop);
    move(rules::oneDown, rules::wellRows);
    const rules::ClearedRows cleared = m_well.lock(m_piece.value());
    loseBlocksAboveTop(m_well);
    const rules::LockValue value =
        valueOfLock(jstrisRules, m_streaks, {cleared.count, m_spin, m_well.stackHeight() == 0});
    m_streaks = value.streaks;
    m_lines += cleared.count;
    m_garbageCleared += cleared.garbageRows();
    m_side.add({m_time,
                rules::report::Locks{
                    .spin = m_spin, .points = std::min(value.points, replay::mostReportedPoints)}});
    m_hasHeld = false;
    spawn(deal(), /*isByHold=*/false);
}

void Simulation::raise(int rows, int hole) {
    if (hole >= m_well.width()) {
        throw Error("has garbage with a hole outside the well");
    }
    m_side.add({m_time, rules::report::Rises{rows, hole}});
    for (int row = 0; row < rows; ++row) {
        m_well.raise(hole);
        if (m_piece && !m_well.fits(*m_piece)) {
            m_piece = m_piece->moved({0, 1});
        }
    }
    loseBlocksAboveTop(m_well);
    if (m_piece && !m_well.fits(*m_piece)) {
        m_piece.reset();
    }
}

void Simulation::spawn(rules::PieceKind kind, bool isByHold) {
    m_piece = rules::spawnOf(kind, jstrisRules);
    if (!m_well.fits(*m_piece)) {
        m_piece = m_piece->moved({0, 1});
    }
    if (!m_well.fits(*m_piece)) {
        m_piece.reset();
        return;
    }
    m_spin = rules::Spin::None;
    m_lastDirection.reset();
    rules::report::Enters enters{*m_piece, {}, isByHold};
    std::ranges::copy(m_queue, enters.next.begin());
    m_side.addEntering(m_time, enters);
}

rules::PieceKind Simulation::deal() {
    const rules::PieceKind kind = m_queue.front();
    m_queue.pop_front();
    m_queue.push_back(m_dealer.deal());
    return kind;
}

} // namespace importing::jstris
