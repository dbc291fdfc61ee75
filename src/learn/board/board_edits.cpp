// How a position is edited on the analysis board.

#include "coach/analysis/dealing.hpp"
#include "engine/sys/language.hpp"
#include "learn/board/board.hpp"
#include "notation/notation.hpp"
#include "rules/board/mirror.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace learn {

namespace {

constexpr int mostToEdit = 20;

/// Counts on from 0 to `most`, and round again.
int cycled(int value, int step, int most) {
    return (std::min(value, most) + step + most + 1) % (most + 1);
}

/// The first difficult clear counts 1, and each back-to-back after it one more.
int chainIn(const rules::Streaks& streaks) {
    return streaks.lastClearWasDifficult ? 1 + streaks.backToBacks : 0;
}

void mirror(coach::Moment& moment, coach::Future& future) {
    moment.well = mirrored(moment.well);
    for (std::optional<rules::PieceKind>* const piece : {&moment.inPlay, &moment.hold}) {
        if (*piece) {
            *piece = mirrored(**piece);
        }
    }
    for (rules::PieceKind& kind : future.pieces) {
        kind = mirrored(kind);
    }
    future.holes.resize(std::max<std::size_t>(future.holes.size(), 1));
    for (int& hole : future.holes) {
        hole = moment.well.width() - 1 - hole;
    }
}

void changeFigure(BoardOrder order, int step, const rules::RuleSet& rules, coach::Moment& moment) {
    if (order == BoardOrder::NextHold && rules.hasHold()) {
        const int next = cycled(moment.hold ? static_cast<int>(*moment.hold) + 1 : 0, step,
                                rules::pieceKindCount);
        moment.hold =
            next == 0 ? std::nullopt : std::optional(static_cast<rules::PieceKind>(next - 1));
    } else if (order == BoardOrder::Chain) {
        const bool countsChain = rules.attackRule == rules::AttackRule::Multiplied;
        const int chain = cycled(chainIn(moment.streaks), step, countsChain ? mostToEdit : 1);
        moment.streaks.lastClearWasDifficult = chain > 0;
        moment.streaks.backToBacks = std::max(chain - 1, 0);
    } else if (order == BoardOrder::Combo) {
        moment.streaks.clearsInARow = cycled(moment.streaks.clearsInARow, step, mostToEdit);
    } else if (order == BoardOrder::Waiting) {
        moment.waiting = cycled(moment.waiting, step, mostToEdit);
    }
}

} // namespace

std::string Board::captionOf(BoardOrder order) const {
    const coach::Moment& moment = analysis().here().moment;
    const auto with = [order](const auto& value) {
        return fmt::format("{}: {}", labelOf(order), value);
    };
    switch (order) {
    case BoardOrder::NextHold: return with(notation::letterOf(moment.hold));
    case BoardOrder::Chain: return with(chainIn(moment.streaks));
    case BoardOrder::Combo: return with(moment.streaks.clearsInARow);
    case BoardOrder::Waiting: return with(moment.waiting);
    default: return labelOf(order);
    }
}

void Board::moveCursorTo(rules::Cell cell) {
    m_cursor = {std::clamp(cell.x, 0, analysis().spec().rules.width - 1),
                std::clamp(cell.y, 0, rules::visibleRows - 1)};
}

void Board::chooseBrush(char letter) {
    if (const std::optional<rules::PieceKind> kind = notation::pieceKindOf(letter)) {
        m_brush = blockOf(*kind);
    }
}

void Board::beginStroke(rules::Cell cell, bool erases) {
    moveCursorTo(cell);
    m_stroke = erases || analysis().here().moment.well.at(m_cursor) == m_brush ? rules::Block::Empty
                                                                               : m_brush;
    rememberForUndo();
    continueStroke(cell);
}

void Board::continueStroke(rules::Cell cell) {
    moveCursorTo(cell);
    if (analysis().here().moment.well.at(m_cursor) != m_stroke) {
        m_study.analysis.edit([this](coach::Moment& moment, coach::Future& /*future*/) {
            moment.well.set(m_cursor, m_stroke);
        });
        noteChange(true);
    }
}

void Board::typeQueue(std::string_view text) {
    const notation::QueuePattern pattern(text);
    edit([&](coach::Moment& moment, coach::Future& future) {
        dealPattern(pattern, session::randomSeed(), analysis().spec(), moment, future);
    });
}

void Board::edit(const std::function<void(coach::Moment&, coach::Future&)>& change) {
    rememberForUndo();
    m_study.analysis.edit(change);
    noteChange(true);
}

void Board::obeyEdit(BoardOrder order, int step) {
    const rules::GameSpec& spec = analysis().spec();
    switch (order) {
    case BoardOrder::Edit:
    case BoardOrder::EndEditing:
        m_isEditing = order == BoardOrder::Edit;
        m_hand.letGo();
        m_hand.aimAt(std::nullopt);
        noteChange(false);
        break;
    case BoardOrder::Paint: beginStroke(m_cursor, /*erases=*/false); break;
    case BoardOrder::NextBrush:
        m_brush = static_cast<rules::Block>(
            cycled(static_cast<int>(m_brush), step, rules::pieceKindCount));
        break;
    case BoardOrder::PutInPlay:
        if (m_brush != rules::Block::Garbage) {
            std::vector<rules::PieceKind> queue = analysis().here().queue(rules::maxPreviews - 1);
            queue.insert(queue.begin(), static_cast<rules::PieceKind>(m_brush));
            edit([&](coach::Moment& moment, coach::Future& future) {
                coach::dealTyped(queue, spec, moment, future);
            });
        }
        break;
    case BoardOrder::Mirror: edit(mirror); break;
    case BoardOrder::Clear:
        edit([&spec](coach::Moment& moment, coach::Future& /*future*/) {
            moment.well = rules::Well(spec.rules.width);
        });
        break;
    default:
        edit([&](coach::Moment& moment, coach::Future& /*future*/) {
            changeFigure(order, step, spec.rules, moment);
        });
    }
}

} // namespace learn
