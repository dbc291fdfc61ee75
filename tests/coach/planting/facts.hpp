#pragma once

#include "coach/review.hpp"

#include <set>

namespace testing {

/// What a placement does, counted on the well itself and apart from how the coach does it.
struct Facts {
    Facts(const rules::Well& before, const rules::Piece& piece)
        : after(before), cleared(after.lock(piece)) {
        const auto cells = piece.cells();
        const auto stays = [this](rules::Cell cell) {
            return std::count(cleared.heights.begin(), cleared.heights.begin() + cleared.count,
                              cell.y) == 0;
        };
        const auto isHole = [&](rules::Cell cell) {
            return before.isFree(cell) && std::ranges::count(cells, cell) == 0;
        };
        std::set<int> overHoles;
        for (int index = 0; index < before.width() * rules::wellRows; ++index) {
            const rules::Cell cell{index % before.width(), index / before.width()};
            const bool wasCovered = heightIn(before, cell.x) > cell.y;
            bool isUnderPiece = false;
            for (int part = 0; part < 4; ++part) {
                if (isHole(cell) && stays(cells[part]) && cells[part].x == cell.x &&
                    cells[part].y > cell.y) {
                    isUnderPiece = true;
                    overHoles.insert(wasCovered ? part : -1);
                }
            }
            covers += isUnderPiece && !wasCovered ? 1 : 0;
        }
        buries = static_cast<int>(overHoles.size() - overHoles.count(-1));
    }

    static int heightIn(const rules::Well& well, int x) {
        int height = rules::wellRows;
        while (height > 0 && well.isFree({x, height - 1})) {
            --height;
        }
        return height;
    }

    static int gapsIn(const rules::Well& well) {
        int gaps = 0;
        for (int x = 0; x < well.width(); ++x) {
            gaps += std::min(heightIn(well, x - 1), heightIn(well, x + 1)) >= heightIn(well, x) + 3
                        ? 1
                        : 0;
        }
        return gaps;
    }

    /// The figures are in the order of Reason::Kind, from Covers.
    [[nodiscard]] std::array<int, 5> figures() const {
        return {covers, cleared.count, buries, gapsIn(after), after.stackHeight()};
    }

    rules::Well after;
    rules::ClearedRows cleared;
    int covers = 0;
    int buries = 0;
};

/// Checks a turning point's figures and its line against the rules themselves.
bool isTrue(const coach::TurningPoint& point, const coach::Turn& turn);

} // namespace testing
