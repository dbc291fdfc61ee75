#include "view/panels/poster.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace view {

namespace {

/// A small card has its picture beside the title, so that the summary gets the whole width.
void drawSmallPoster(Canvas& canvas, const Art& art, const Rect& card, const Poster& poster) {
    Rect rest = inset(card, 16, 12);
    drawParagraphWithin(canvas, poster.summary, cutBottom(rest, 44, 6), art.plain(15));
    drawBlockPicture(canvas, art, cutRight(rest, rest.width * 0.36F, 8), poster.picture);
    drawLine(canvas, poster.title, cutTop(rest, 32), art.strong(24));
    drawLine(canvas, poster.standing, cutTop(rest, 24), art.strong(16).in(art.theme().accent));
}

} // namespace

void drawPoster(Canvas& canvas, const Art& art, const Rect& card, const Poster& poster,
                bool focused) {
    drawCard(canvas, art, card, focused);
    if (card.width < 420 && card.height < 190 && poster.label.empty()) {
        drawSmallPoster(canvas, art, card, poster);
        return;
    }

    const bool isCompact = card.width < 250 || card.height < 230 || !poster.label.empty();
    Rect words = card.grown(isCompact ? -16 : -cardPadding);
    const float labelHeight = poster.label.empty() ? 0 : 20;
    const float titleHeight = isCompact ? 32 : 42;
    const float summaryHeight = !poster.label.empty() && card.width < 250 ? 54 : 44;
    const float standingHeight = 24;
    const float height = labelHeight + titleHeight + summaryHeight + standingHeight;

    if (card.width > 2 * card.height) {
        const Rect side = cutLeft(words, words.width * 0.38F, 22);
        drawBlockPicture(canvas, art,
                         inset(side, 0, std::max(side.height - side.width * 0.6F, 0.0F) / 2),
                         poster.picture);
        words = inset(words, 0, (words.height - height) / 2);
    } else {
        drawBlockPicture(canvas, art, cutTop(words, words.height - height - 12, 12),
                         poster.picture);
    }
    drawLabel(canvas, poster.label, cutTop(words, labelHeight), art.label());
    drawLine(canvas, poster.title, cutTop(words, titleHeight), art.strong(isCompact ? 24 : 31));
    drawParagraphWithin(canvas, poster.summary, cutTop(words, summaryHeight), art.plain(15));
    drawLine(canvas, poster.standing, words, art.strong(16).in(art.theme().accent));
}

} // namespace view
