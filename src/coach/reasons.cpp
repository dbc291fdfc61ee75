#include "coach/reasons.hpp"

#include "bot/search/evaluation.hpp"
#include "engine/sys/language.hpp"

#include <fmt/format.h>

namespace coach {
namespace {

using Cells = std::vector<rules::Cell>;

std::vector<int> deepGapsOf(const bot::Field& field) {
    constexpr int leastDepth = 3;
    const bot::Skyline skyline = bot::skylineOf(field);
    const auto heightOf = [&](int x) {
        return x < 0 || x >= field.width() ? rules::wellRows : skyline[x];
    };
    std::vector<int> columns;
    for (int x = 0; x < field.width(); ++x) {
        if (std::min(heightOf(x - 1), heightOf(x + 1)) - skyline[x] >= leastDepth) {
            columns.push_back(x);
        }
    }
    return columns;
}

bool completesRow(const bot::Field& field, const rules::PieceCells& piece, int y) {
    const auto added = std::ranges::count(piece, y, &rules::Cell::y);
    return std::popcount(field.row(y)) + added == field.width();
}

bool staysEmpty(const bot::Field& field, const rules::PieceCells& piece, rules::Cell cell) {
    return (field.row(cell.y) >> cell.x & 1) == 0 && std::ranges::count(piece, cell) == 0;
}

/// What one placement does to a field.
struct Aftermath {
    Aftermath(const bot::Field& before, const rules::Piece& piece)
        : field(before), rows(field.lock(piece)) {
        const rules::PieceCells cells = piece.cells();
        const bot::Skyline oldSkyline = bot::skylineOf(before);
        // The skyline rises with each block, so that no cell counts as covered twice.
        bot::Skyline skyline = oldSkyline;
        for (const rules::Cell cell : cells) {
            if (completesRow(before, cells, cell.y)) {
                continue;
            }
            blocks.push_back(cell);
            bool isOverHole = false;
            for (int y = 0; y < cell.y; ++y) {
                if (!staysEmpty(before, cells, {cell.x, y})) {
                    continue;
                }
                if (y < oldSkyline[cell.x]) {
                    isOverHole = true;
                }
                if (y >= skyline[cell.x]) {
                    covered.push_back({cell.x, y});
                }
            }
            skyline[cell.x] = std::max(skyline[cell.x], cell.y);
            if (isOverHole) {
                overHoles.push_back(cell);
            }
        }
    }

    [[nodiscard]] Cells blocksIn(int column) const {
        Cells found = blocks;
        std::erase_if(found, [column](rules::Cell cell) { return cell.x != column; });
        return found;
    }

    bot::Field field;
    int rows;
    /// These cells of the piece are left after any clear.
    Cells blocks;
    /// These empty cells were open to the sky until the piece covered them.
    Cells covered;
    /// These blocks lie above a cell that was covered already.
    Cells overHoles;
};

template <typename List>
int sizeOf(const List& list) {
    return static_cast<int>(list.size());
}

} // namespace

std::optional<Reason> reasonAgainst(const rules::Piece& played, const rules::Piece& better,
                                    const bot::Situation& before) {
    using enum Reason::Kind;
    const Aftermath yours(before.field, played);
    const Aftermath ours(before.field, better);

    const std::vector<int> wells = deepGapsOf(before.field);
    const bool hasINext = before.queue.size() > 1 && before.queue[1] == rules::PieceKind::I;
    if (wells.size() == 1 && hasINext && played.kind != rules::PieceKind::I) {
        const Cells blocks = yours.blocksIn(wells.front());
        if (!blocks.empty() && ours.blocksIn(wells.front()).empty() &&
            std::ranges::count(yours.covered, wells.front(), &rules::Cell::x) > 0) {
            return Reason{BlocksWell, sizeOf(blocks), 0, blocks};
        }
    }
    if (yours.covered.size() > ours.covered.size()) {
        return Reason{Covers, sizeOf(yours.covered), sizeOf(ours.covered), yours.covered};
    }
    // Advice that covers more is beyond what one fact can explain.
    if (yours.covered.size() < ours.covered.size()) {
        return std::nullopt;
    }
    if (ours.rows > yours.rows) {
        return Reason{MissesClear, yours.rows, ours.rows};
    }
    if (yours.overHoles.size() > ours.overHoles.size()) {
        return Reason{Buries, sizeOf(yours.overHoles), sizeOf(ours.overHoles), yours.overHoles};
    }
    // One gap is the well, and no fault.
    const int gaps = sizeOf(deepGapsOf(yours.field));
    const int fewer = sizeOf(deepGapsOf(ours.field));
    if (gaps > std::max(fewer, 1)) {
        return Reason{LeavesGaps, gaps, fewer};
    }
    if (yours.field.height() >= ours.field.height() + 2) {
        return Reason{Towers, yours.field.height(), ours.field.height()};
    }
    return std::nullopt;
}

std::string textOf(const Reason& reason) {
    using engine::counted;
    using engine::tr;
    const std::string better = reason.better == 0 ? tr("none") : std::to_string(reason.better);
    switch (reason.kind) {
    case Reason::Kind::BlocksWell:
        return tr("blocks the only well with an I next; this keeps it open");
    case Reason::Kind::Covers:
        return tr("covers {}; this covers {}", counted(reason.played, "{} cell", "{} cells"),
                  better);
    case Reason::Kind::MissesClear:
        return tr("clears {}; this clears {}",
                  reason.played == 0 ? tr("no row") : counted(reason.played, "{} row", "{} rows"),
                  better);
    case Reason::Kind::Buries:
        return tr("puts {} over a hole; this puts {}",
                  counted(reason.played, "{} block", "{} blocks"), better);
    case Reason::Kind::LeavesGaps:
        return tr("leaves {} narrow gaps at least 3 rows deep; this leaves {}", reason.played,
                  better);
    default:
        return tr("leaves the stack {} rows high; this leaves it at {}", reason.played,
                  reason.better);
    }
}

std::string_view nameOf(Reason::Kind kind) {
    constexpr std::array names{"blocks_well", "covers",      "misses_clear",
                               "buries",      "leaves_gaps", "towers"};
    return names.at(static_cast<int>(kind));
}

} // namespace coach
