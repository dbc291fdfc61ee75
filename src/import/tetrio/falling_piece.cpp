#include "import/tetrio/falling_piece.hpp"

#include "rules/rule_set/rotation_systems/srs.hpp"
#include "rules/rule_set/spins.hpp"

#include <cmath>

namespace importing::tetrio {
namespace {

/// After this many rotations more than the lock resets, the game stops helping a piece stay up.
constexpr int spareRotations = 15;

int boxSizeOf(rules::PieceKind kind) {
    return rules::shapes[static_cast<int>(kind)].boxSize;
}

bool isWhole(double number) {
    return number == std::floor(number);
}

} // namespace

FallingPiece::FallingPiece(rules::PieceKind kind, const Board& board, const Options& options)
    : m_board(&board), m_options(&options), m_kind(kind),
      m_column((options.width - boxSizeOf(kind)) / 2), m_height(options.height + 2.04),
      m_lowestRow(options.height + 2) {}

bool FallingPiece::isOutOfResets() const {
    return !m_options->hasEndlessResets && m_resets >= m_options->lockResets;
}

double FallingPiece::penalty() const {
    const int excess = m_recentRotations - (m_options->lockResets + spareRotations);
    return m_options->hasEndlessResets || excess <= 0 ? 0 : 0.5 * excess;
}

void FallingPiece::riseUntilFree() {
    for (int rows = 0; m_height + rows < m_board->rows(); ++rows) {
        if (m_board->fits(at(m_height + rows))) {
            m_height += rows;
            m_lowestRow += rows;
            return;
        }
    }
}

bool FallingPiece::shift(int columns) {
    if (!m_board->fits(piece().moved({columns, 0}))) {
        return false;
    }
    m_column += columns;
    m_spin = rules::Spin::None;
    countReset();
    return true;
}

bool FallingPiece::rotate(int quarters) {
    const rules::Piece rotated = piece().rotated(quarters);
    const rules::Kicks kicks = rules::symmetricRotation.kicks(m_kind, m_facing, quarters);
    const bool isHelped =
        m_options->hasEndlessResets || m_rotations <= m_options->lockResets + spareRotations;
    int test = 0;
    for (const rules::Cell kick : kicks.offsets()) {
        if (m_board->fits(rotated.moved(kick))) {
            const bool tookFullKick =
                rules::makesFullSpin(rules::SpinRule::AllMini, m_facing, quarters, test);
            if (test > 0) {
                m_height = (isHelped ? std::ceil(m_height) - 0.1 : m_height) + kick.y;
            }
            m_column += kick.x;
            m_facing = rotated.facing;
            m_spin = judgeSpin(tookFullKick);
            ++m_rotations;
            ++m_recentRotations;
            countReset();
            return true;
        }
        ++test;
    }
    return false;
}

bool FallingPiece::fall(double step) {
    constexpr double millionth = 0.000'001;
    double target = std::floor((m_height - step) * 1e6 + 0.5) / 1e6;
    if (isWhole(target)) {
        target -= millionth;
    }
    const double rowBelow = isWhole(m_height - 1) ? m_height - 1 + 2 * millionth : m_height - 1;
    if (!m_board->fits(at(target)) || !m_board->fits(at(rowBelow))) {
        return false;
    }
    if (std::floor(target) != std::floor(m_height)) {
        m_spin = rules::Spin::None;
    }
    m_height = target;
    if (target < m_lowestRow) {
        m_lowestRow = std::floor(target);
        m_resets = 0;
        m_recentRotations = 0;
    }
    return true;
}

bool FallingPiece::rest(double frames) {
    m_rested += frames;
    return m_rested > m_options->lockTime || isOutOfResets();
}

rules::Piece FallingPiece::at(double height) const {
    const int topRow = static_cast<int>(std::floor(height));
    return {m_kind, m_facing, {m_column, topRow + 1 - boxSizeOf(m_kind)}};
}

rules::Spin FallingPiece::judgeSpin(bool tookFullKick) const {
    const bool goesByCorners = m_kind == rules::PieceKind::T && isResting();
    const rules::Spin spin =
        goesByCorners ? rules::spinByCorners(*m_board, piece(), tookFullKick) : rules::Spin::None;
    if (spin == rules::Spin::None && m_options->everyPieceSpins &&
        rules::isImmobile(*m_board, piece())) {
        return rules::Spin::Mini;
    }
    return spin;
}

void FallingPiece::countReset() {
    ++m_resets;
    if (!isOutOfResets()) {
        m_rested = 0;
    }
}

} // namespace importing::tetrio
