#include "view/panels/poster.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace view {

void drawPoster(Canvas& canvas, const Art& art, const Rect& card, const Poster& poster,
                bool focused) {
    drawCard(canvas, art, card, focused);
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
