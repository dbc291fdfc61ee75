#include "screens/results/costliest_moment.hpp"

#include "coach/wording.hpp"
#include "notation/notation.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <cmath>

namespace screens {
namespace {

struct MomentLayout {
    explicit MomentLayout(const Rect& card) : words(view::insideTitledCard(card)) {
        const float width = std::min(words.height * 0.95F, words.width * 0.25F);
        played = view::cutLeft(words, width, 8);
        better = view::cutLeft(words, width, 16);
    }

    Rect words;
    Rect played;
    Rect better;
};

} // namespace

const coach::TurningPoint* CostliestMoment::point() const {
    return m_review.isFinished() ? m_review.costliestPoint() : nullptr;
}

void CostliestMoment::draw(Canvas& canvas, const view::Art& art, const Rect& card) const {
    const Rect inside = drawTitledCard(canvas, art, card, tr("What cost you most"));
    const coach::TurningPoint* const worst = point();
    if (m_review.isFinished() && m_review.accuracy()) {
        Rect top = view::inset(card, view::cardPadding, 12);
        view::drawLine(canvas, tr("Accuracy {}", std::lround(*m_review.accuracy())),
                       view::cutTop(top, 26), art.strong(16).aligned(Align::Right));
    }
    if (worst == nullptr) {
        drawWithoutTurningPoint(canvas, art, inside, m_review);
        return;
    }
    constexpr int leastRows = 8;
    MomentLayout layout(card);
    const rules::Game& game = worst->start;
    drawExcerpt(canvas, art, layout.played,
                {game.rules(), game.well(), worst->played, worst->reason.cells}, leastRows,
                art.theme().danger);
    drawExcerpt(canvas, art, layout.better, {game.rules(), game.well(), worst->better()}, leastRows,
                art.theme().good);
    view::drawLine(canvas, tr("Piece {} · {}", worst->piece() + 1, engine::clockText(game.time())),
                   view::cutTop(layout.words, 22, 2), art.strong(15).in(art.theme().danger));
    view::drawParagraphWithin(canvas, adviceAt(*worst), layout.words, art.strong(22));
}

void drawWithoutTurningPoint(Canvas& canvas, const view::Art& art, const Rect& area,
                             const coach::Review& review) {
    Rect rest = Rect::around(area.centre(), {std::min(area.width, 440.0F), 100});
    const Rect heading = view::cutTop(rest, 44, 6);
    if (const std::string reason = review.whyNoAdvice(); !reason.empty()) {
        view::drawLine(canvas, tr("No advice for this game"), heading,
                       art.strong(24).aligned(Align::Centre));
        view::drawParagraph(canvas, reason, rest, art.plain(16).aligned(Align::Centre));
    } else if (review.isFinished()) {
        view::drawLine(canvas, tr("A sound game"), heading,
                       art.strong(30).in(art.theme().good).aligned(Align::Centre));
        view::drawParagraph(canvas, tr("No placement was clearly worse than another within reach."),
                            rest, art.plain(16).aligned(Align::Centre));
    } else {
        view::drawLine(canvas, tr("Looking at every piece…"), heading,
                       art.plain(17).aligned(Align::Centre));
        drawMeter(canvas, art, view::cutTop(rest, 8), static_cast<float>(review.progress()));
    }
}

} // namespace screens
