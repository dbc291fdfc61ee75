#pragma once

#include "rules/spec/game_spec.hpp"
#include "view/board/board_layout.hpp"
#include "view/layout/page.hpp"

#include <optional>
#include <vector>

namespace view {

/// A board, and where its panels go around it. The board has a view of its own, so that its cells
/// are whole pixels. The panels are in the page's units, so that their text is as large as on any
/// other screen.
struct PlayLayout {
    /// `area` is in the page's units. On a wide page the panels stand in a column on each side of
    /// the well, and on a tall one in rows above and below it.
    PlayLayout(const rules::GameSpec& spec, const Page& wholePage, const engine::Rect& area);

    /// The well fills the area, and the places of the panels mean nothing.
    static PlayLayout ofWellAlone(const rules::GameSpec& spec, const Page& wholePage,
                                  const engine::Rect& area);

    /// Returns the parts of the frame that hold the hold and the queue, in the board's units.
    [[nodiscard]] std::vector<engine::Rect> wings(bool hasHold, bool hasNext) const;

    BoardLayout board;
    engine::View page;
    /// Whether the panels are rows.
    bool hasRows;

    /// This is the board's well again, in the page's units.
    engine::Rect well;
    engine::Rect title;
    std::optional<engine::Rect> hold;
    engine::Rect next;
    engine::Rect goals;
    engine::Rect skills;
    engine::Rect callouts;

private:
    /// Makes the well as large as `room` allows, and stands it in the middle of that.
    void placeWell(const engine::Rect& room);
    void arrangeInColumns(const rules::GameSpec& spec, const engine::Rect& area);
    void arrangeInRows(const rules::GameSpec& spec, const engine::Rect& area);
};

} // namespace view
