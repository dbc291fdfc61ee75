#pragma once

#include "learn/board/board.hpp"
#include "screens/shell/services.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/play_layout.hpp"

namespace screens {

/// Where everything on the analysis board is, and what it looks like.
class BoardCards {
public:
    /// Both must outlive this. `area` is all that is above the hints.
    BoardCards(const Services& services, const learn::Board& board, const Rect& area);

    void draw(Canvas& canvas) const;

    // These say what is at a point, which is in the page's units.
    [[nodiscard]] std::optional<learn::BoardOrder> orderAt(Vec2 point) const;
    [[nodiscard]] std::optional<int> nodeAt(Vec2 point) const;
    [[nodiscard]] std::optional<rules::Block> brushAt(Vec2 point) const;
    /// The result is in cells from the well's bottom left corner.
    [[nodiscard]] Vec2 inCells(Vec2 point) const;
    [[nodiscard]] bool isInWell(Vec2 point) const;
    [[nodiscard]] bool isOnHold(Vec2 point) const;
    [[nodiscard]] bool isOnQueue(Vec2 point) const;

private:
    struct Button {
        learn::BoardOrder order;
        Rect bounds;
    };

    struct ListedMove {
        coach::Analysis::Row row;
        Rect bounds;
    };

    /// Cuts the side cards off the area, and returns what is left for the well.
    Rect cutCards(Rect area);
    void arrangeList();
    void arrangeEngine();
    void arrangeEditing();
    [[nodiscard]] Vec2 besideWell(Vec2 point) const;
    [[nodiscard]] std::string capOf(learn::BoardOrder order) const;

    void drawWell(Canvas& canvas) const;
    void drawPieceBoxes(Canvas& canvas) const;
    void drawList(Canvas& canvas) const;
    void drawMove(Canvas& canvas, const ListedMove& move) const;
    void drawEngine(Canvas& canvas) const;
    void drawCandidate(Canvas& canvas, std::size_t index, const coach::Candidate& candidate) const;
    void drawBrushes(Canvas& canvas) const;

    const Services& m_services;
    const view::Art& m_art;
    const learn::Board& m_board;
    Rect m_listCard;
    Rect m_sideCard;
    view::PlayLayout m_play;
    Rect m_notes;
    Rect m_clearCard;
    Rect m_outlook;
    std::vector<ListedMove> m_moves;
    std::vector<Rect> m_candidates;
    std::vector<Rect> m_brushes;
    std::vector<Button> m_buttons;
};

} // namespace screens
