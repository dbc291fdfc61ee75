#include "screens/analysis/board_cards.hpp"

#include "coach/analysis/words.hpp"
#include "screens/shell/key_names.hpp"
#include "view/board/excerpt.hpp"
#include "view/board/well_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"

#include <algorithm>

namespace screens {

namespace {

using learn::BoardOrder;

/// There are no figures to put in rows, so the hold and the queue always stand beside the well.
view::Page withColumns(view::Page page) {
    page.isTall = false;
    return page;
}

} // namespace

BoardCards::BoardCards(const Services& services, const learn::Board& board, const Rect& area)
    : m_services(services), m_art(services.art), m_board(board),
      m_play(board.analysis().spec(), withColumns(services.input.page()), cutCards(area)) {
    arrangeList();
    if (board.isEditing()) {
        arrangeEditing();
    } else {
        arrangeEngine();
    }
}

Rect BoardCards::cutCards(Rect area) {
    area = Rect::around(area.centre(), {std::min(area.width - 24, 1400.0F), area.height - 28});
    if (m_services.input.page().isTall) {
        m_sideCard = view::cutBottom(area, 520, 8);
        m_listCard = view::cutLeft(m_sideCard, m_sideCard.width * 0.45F, 10);
    } else {
        const float width = area.width;
        m_listCard = view::cutLeft(area, std::max(width * 0.235F, 226.0F));
        m_sideCard = view::cutRight(area, std::max(width * 0.275F, 248.0F));
    }
    return area;
}

void BoardCards::arrangeList() {
    constexpr float pitch = 38;
    Rect rest = view::inset(view::insideTitledCard(m_listCard), -12, 0);
    m_notes = view::inset(view::cutBottom(rest, 112, 4), 12, 0);
    const auto room = std::max(static_cast<std::ptrdiff_t>(rest.height / pitch), std::ptrdiff_t{1});
    for (const coach::Analysis::Row& row : m_board.rowsAround(room)) {
        m_moves.push_back({row, view::cutTop(rest, pitch)});
    }
}

void BoardCards::arrangeEngine() {
    m_clearCard = view::cutBottom(m_sideCard, 196, 10);
    Rect rest = view::inset(view::insideTitledCard(m_clearCard), -8, -4);
    m_buttons.push_back({BoardOrder::PlayOn, view::cutBottom(rest, 42, 6)});
    m_buttons.push_back({BoardOrder::Edit, view::cutBottom(rest, 42, 4)});
    m_outlook = view::inset(rest, 8, 0);
    m_candidates = view::gridIn(view::inset(view::insideTitledCard(m_sideCard), -12, -4),
                                coach::Engine::candidatesShown, 1, 6);
}

void BoardCards::arrangeEditing() {
    constexpr std::size_t brushes = rules::pieceKindCount + 1;
    Rect rest = view::inset(view::insideTitledCard(m_sideCard), -8, 0);
    for (const Rect& place : view::gridIn(view::cutTop(rest, 88, 8), brushes, brushes / 2, 0)) {
        m_brushes.push_back(Rect::around(place.centre(), {30, 30}));
    }
    for (const BoardOrder order :
         {BoardOrder::TypeQueue, BoardOrder::NextHold, BoardOrder::Chain, BoardOrder::Combo,
          BoardOrder::Waiting, BoardOrder::Mirror, BoardOrder::Clear}) {
        m_buttons.push_back({order, view::cutTop(rest, 38, 6)});
    }
    m_buttons.push_back({BoardOrder::EndEditing, view::cutBottom(rest, 42)});
}

std::optional<BoardOrder> BoardCards::orderAt(Vec2 point) const {
    for (const Button& button : m_buttons) {
        if (button.bounds.contains(point)) {
            return button.order;
        }
    }
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        if (m_candidates[index].contains(point)) {
            return std::array{BoardOrder::FirstLine, BoardOrder::SecondLine, BoardOrder::ThirdLine}
                .at(index);
        }
    }
    if (m_notes.contains(point)) {
        return BoardOrder::Comment;
    }
    return m_outlook.contains(point) ? std::optional(BoardOrder::PerfectClears) : std::nullopt;
}

std::optional<int> BoardCards::nodeAt(Vec2 point) const {
    const auto move = std::ranges::find_if(
        m_moves, [point](const ListedMove& each) { return each.bounds.contains(point); });
    return move == m_moves.end() ? std::nullopt : std::optional(move->row.node);
}

std::optional<rules::Block> BoardCards::brushAt(Vec2 point) const {
    const auto brush = std::ranges::find_if(
        m_brushes, [point](const Rect& each) { return each.grown(7).contains(point); });
    return brush == m_brushes.end()
               ? std::nullopt
               : std::optional(static_cast<rules::Block>(brush - m_brushes.begin()));
}

/// The well and its boxes shrink where they lack room, and then have units of their own.
Vec2 BoardCards::besideWell(Vec2 point) const {
    return m_play.page.toUnits(m_services.input.page().view.toPixels(point));
}

Vec2 BoardCards::inCells(Vec2 point) const {
    const Rect& well = m_play.well;
    const Vec2 own = besideWell(point);
    return Vec2(own.x - well.left, well.bottom() - own.y) * (rules::visibleRows / well.height);
}

bool BoardCards::isInWell(Vec2 point) const {
    return m_play.well.contains(besideWell(point));
}

bool BoardCards::isOnHold(Vec2 point) const {
    return m_play.hold && m_play.hold->contains(besideWell(point));
}

bool BoardCards::isOnQueue(Vec2 point) const {
    return m_play.next.contains(besideWell(point));
}

std::string BoardCards::capOf(BoardOrder order) const {
    const std::optional<Key> key =
        keyOf(order, m_services.input.device, m_board.isEditing(), m_services.profile.settings());
    return key ? screens::capOf(m_services, *key).text : "";
}

void BoardCards::draw(Canvas& canvas) const {
    drawWell(canvas);
    drawPieceBoxes(canvas);
    canvas.setView(m_services.input.page().view);
    drawList(canvas);
    if (m_board.isEditing()) {
        drawBrushes(canvas);
    } else {
        drawEngine(canvas);
    }
    for (const Button& button : m_buttons) {
        const bool isMain =
            button.order == BoardOrder::PlayOn || button.order == BoardOrder::EndEditing;
        view::drawButton(canvas, m_art, button.bounds, m_board.captionOf(button.order),
                         capOf(button.order), isMain);
    }
}

void BoardCards::drawWell(Canvas& canvas) const {
    const coach::Moment& moment = m_board.analysis().here().moment;
    canvas.setView(m_play.board.view);
    const view::WellView well(canvas, m_art, m_play.board);
    well.drawFrame(0, m_play.wings(/*hasHold=*/true, /*hasNext=*/true));
    well.drawGrid();
    well.drawStack(moment.well);
    well.drawIncoming(moment.waiting + m_board.analysis().here().arriving(), moment.waiting);
    const coach::Engine::Findings* const findings = m_board.findings();
    if (findings != nullptr && findings->candidates && !findings->candidates->empty()) {
        well.drawTarget(findings->candidates->front().line.front().piece, 0.6F);
    }
    const learn::PieceInHand& hand = m_board.hand();
    if (const std::optional<rules::Piece> piece =
            hand.game() ? hand.game()->piece() : std::nullopt) {
        if (!m_board.isEditing() && !hand.aim()) {
            well.drawOutline(moment.well.landing(*piece),
                             m_art.colourOf(rules::blockOf(piece->kind)));
        }
        well.drawPiece(hand.aim() ? hand.aim()->piece : *piece, 0);
    }
    if (m_board.isEditing()) {
        canvas.outline(m_play.board.rectOf(m_board.cursor()), m_art.theme().text, 4, 2);
    }
}

void BoardCards::drawPieceBoxes(Canvas& canvas) const {
    const coach::Node& node = m_board.analysis().here();
    const rules::RuleSet& rules = m_board.analysis().spec().rules;
    const std::optional<rules::Game>& game = m_board.hand().game();
    canvas.setView(m_play.page);
    if (m_play.hold) {
        drawHoldBox(canvas, m_art, *m_play.hold, game ? game->hold() : node.moment.hold,
                    rules.rotation);
    }
    const std::string title = tr("NEXT");
    view::PieceBox next{.title = title, .bounds = m_play.next, .rotation = rules.rotation};
    if (game) {
        next.kinds = game->previews();
        next.newBag = m_board.previewsInBag();
    }
    drawPieceBox(canvas, m_art, next);
}

void BoardCards::drawList(Canvas& canvas) const {
    view::drawTitledCard(canvas, m_art, m_listCard, m_board.title());
    for (const ListedMove& move : m_moves) {
        drawMove(canvas, move);
    }
    view::drawParagraphWithin(canvas, notesOn(m_board.analysis().here()), m_notes,
                              m_art.plain(15).in(m_art.theme().text));
}

void BoardCards::drawMove(Canvas& canvas, const ListedMove& move) const {
    constexpr int deepest = 3;
    const view::Theme& theme = m_art.theme();
    const coach::Node& node = m_board.analysis().at(move.row.node);
    Rect rest = move.bounds;
    for (int depth = 0; depth < std::min(move.row.depth, deepest); ++depth) {
        const Rect margin = view::cutLeft(rest, 9);
        const float gap = move.row.beginsBranch && depth + 1 == move.row.depth ? 8 : 0;
        canvas.fill({margin.left + 4, margin.top + gap, 2, margin.height - gap}, theme.accent);
    }
    if (move.row.node == m_board.analysis().place()) {
        canvas.fill(view::inset(rest, 0, 1), theme.focus, 10);
    }
    if (node.move) {
        view::drawLine(canvas, std::to_string(node.moment.turn), view::cutLeft(rest, 34, 2),
                       m_art.plain(14).aligned(Align::Right));
        view::drawPieceIcon(canvas, m_art, view::cutLeft(rest, 46), node.move->piece.kind);
    } else {
        view::cutLeft(rest, 12);
    }
    const coach::Caption caption = captionOf(m_board.analysis(), move.row);
    const std::array colours{theme.quietText, theme.good, theme.danger};
    const engine::TextStyle style = m_art.plain(14).in(colours.at(static_cast<int>(caption.tone)));
    const float height =
        std::min(view::paragraphHeight(caption.text, rest.width - 2, style), rest.height);
    view::drawParagraphWithin(canvas, caption.text,
                              Rect::around(rest.centre(), {rest.width - 2, height}), style);
}

void BoardCards::drawEngine(Canvas& canvas) const {
    const Rect inside = view::drawTitledCard(canvas, m_art, m_sideCard, tr("Best placements"));
    view::drawTitledCard(canvas, m_art, m_clearCard, tr("Perfect clear"));
    const coach::Engine::Findings* const findings = m_board.findings();
    if (findings == nullptr) {
        view::drawParagraph(canvas, m_board.whyNoFindings(), inside, m_art.plain(16));
        return;
    }
    if (const auto& candidates = findings->candidates) {
        for (std::size_t index = 0; index < candidates->size(); ++index) {
            drawCandidate(canvas, index, (*candidates)[index]);
        }
        view::drawParagraph(canvas,
                            candidates->empty() ? tr("There is no safe place within reach.") : "",
                            inside, m_art.plain(16));
    }
    if (!findings->isFinal) {
        canvas.fill({m_sideCard.right() - 26, m_sideCard.top + 22, 8, 8}, m_art.theme().accent, 4);
    }
    const std::optional<coach::Outlook>& outlook = findings->outlook;
    const bool isInReach = outlook && outlook->solved > 0;
    view::drawParagraphWithin(
        canvas, outlook ? textOf(*outlook) : tr("Looking for one…"), m_outlook,
        m_art.strong(18).in(isInReach ? m_art.theme().good : m_art.theme().quietText));
}

void BoardCards::drawCandidate(Canvas& canvas, std::size_t index,
                               const coach::Candidate& candidate) const {
    const view::Theme& theme = m_art.theme();
    canvas.fill(m_candidates.at(index), theme.focus.faded(index == 0 ? 1 : 0.45F), 12);
    Rect rest = view::inset(m_candidates.at(index), 6, 5);
    const coach::Analysis& analysis = m_board.analysis();
    drawExcerpt(canvas, m_art, view::cutLeft(rest, rest.width * 0.36F, 6),
                {analysis.spec().rules, analysis.here().moment.well, candidate.line.front().piece},
                6, theme.cardEdge);
    Rect top = view::cutTop(rest, 26);
    view::drawLine(canvas, std::to_string(index + 1), view::cutRight(top, 16), m_art.plain(14));
    view::drawLine(canvas, verdictOn(candidate, index == 0), top,
                   m_art.strong(21).in(index == 0 ? theme.good : theme.text));
    view::drawLine(canvas, lineTextOf(candidate), view::cutBottom(rest, 16), m_art.plain(13));
    view::drawParagraphWithin(canvas, candidate.reason, rest, m_art.plain(14).in(theme.text));
}

void BoardCards::drawBrushes(Canvas& canvas) const {
    view::drawTitledCard(canvas, m_art, m_sideCard, tr("Edit the board"));
    for (std::size_t brush = 0; brush < m_brushes.size(); ++brush) {
        m_art.drawBlock(canvas, static_cast<rules::Block>(brush), m_brushes[brush]);
    }
    canvas.outline(m_brushes.at(static_cast<int>(m_board.brush())).grown(5), m_art.theme().accent,
                   8, 2);
}

} // namespace screens
