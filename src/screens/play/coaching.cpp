#include "screens/play/coaching.hpp"

#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "view/board/well_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/sound/cues.hpp"

#include <algorithm>

namespace screens {

void Coaching::askForHint(coach::Hint::Question question) {
    if (const std::string refusal = m_hints.ask(timeline(), question); !refusal.empty()) {
        m_services.tell(refusal);
    }
}

void Coaching::draw(Canvas& canvas, const view::PlayLayout& layout) const {
    const std::optional<coach::Hint>& hint = m_hints.hint();
    if (hint && hint->isReady()) {
        if (const std::optional<rules::Piece> piece = hint->piece()) {
            drawOutline(canvas, layout, *piece);
        }
        const auto [heading, text] = hint->wordsFor(timeline().game());
        drawNote(canvas, layout, heading, text);
    } else if (hint && hint->question() == coach::Hint::Question::PerfectClear) {
        drawNote(canvas, layout, tr("Perfect clear"), tr("Looking for one…"));
    } else if (timeline().correction()) {
        drawCorrection(canvas, layout, *timeline().correction());
    }
}

/// Outlines where the piece had gone, under the keys that get it there soonest.
void Coaching::drawCorrection(Canvas& canvas, const view::PlayLayout& layout,
                              const rules::Correction& correction) const {
    view::Figures steps;
    for (const rules::FinesseKey key : correction.keys) {
        steps.emplace_back(key.toWall ? tr("To the wall") : tr("Tap"),
                           capOf(m_services, profile::commandOf(key.action)).text);
    }
    steps.emplace_back(tr("Drop"), capOf(m_services, profile::Command::HardDrop).text);
    drawOutline(canvas, layout, correction.target);
    drawFigureList(
        canvas, m_services.art,
        drawHeadedNote(canvas, layout, tr("Fewest keys"), 24 * static_cast<float>(steps.size())),
        steps);
}

void Coaching::drawOutline(Canvas& canvas, const view::PlayLayout& layout,
                           const rules::Piece& piece) const {
    canvas.setView(layout.board.view);
    view::WellView(canvas, m_services.art, layout.board)
        .drawOutline(piece, m_services.art.theme().text);
    canvas.setView(layout.page);
}

void Coaching::drawNote(Canvas& canvas, const view::PlayLayout& layout, std::string_view heading,
                        std::string_view text) const {
    const engine::TextStyle style = m_services.art.plain(14);
    const float height =
        view::paragraphHeight(text, std::min(layout.callouts.width, 204.0F) - 24, style);
    view::drawParagraph(canvas, text, drawHeadedNote(canvas, layout, heading, height), style);
}

Rect Coaching::drawHeadedNote(Canvas& canvas, const view::PlayLayout& layout,
                              std::string_view heading, float height) const {
    constexpr float headingHeight = 24;
    const view::Art& art = m_services.art;
    Rect rest = drawNoteCard(canvas, art, layout, headingHeight + height);
    view::drawLine(canvas, heading, view::cutTop(rest, headingHeight),
                   art.strong(17).in(art.theme().accent));
    return rest;
}

} // namespace screens
