#include "view/panels/poster.hpp"

#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace view {

namespace {

/// Draws the picture in a window onto its scene.
void drawFramedPicture(Canvas& canvas, const Art& art, const Rect& window, const Poster& poster) {
    constexpr float radius = 10;
    const Scene& scene = poster.scene != nullptr ? *poster.scene : art.scene();
    if (!art.look().highContrast) {
        const Colour sky = mix(Colour::hex(scene.sky.top), art.theme().card, 0.4F);
        const Colour horizon =
            mix(Colour::hex(scene.sky.middle), Colour::hex(scene.sky.horizon), 0.3F);
        canvas.fill(window, sky, radius);
        canvas.fillFading(inset(window, 0, radius), sky, mix(horizon, sky, 0.45F));
    }
    drawBlockPicture(canvas, art, inset(window, 8, radius), poster.picture);
}

/// A small card has its picture beside the title, so that the summary gets the whole width.
void drawSmallPoster(Canvas& canvas, const Art& art, const Rect& card, const Poster& poster) {
    Rect rest = inset(card, 16, 12);
    drawParagraphWithin(canvas, poster.summary, cutBottom(rest, 42, 8), art.plain(15));
    drawFramedPicture(canvas, art, cutRight(rest, rest.width * 0.4F, 8), poster);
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
        drawFramedPicture(canvas, art, side, poster);
        words = inset(words, 0, (words.height - height) / 2);
    } else {
        drawFramedPicture(canvas, art, cutTop(words, words.height - height - 8, 8), poster);
    }
    drawLabel(canvas, poster.label, cutTop(words, labelHeight), art.label());
    drawLine(canvas, poster.title, cutTop(words, titleHeight), art.strong(isCompact ? 24 : 31));
    drawParagraphWithin(canvas, poster.summary, cutTop(words, summaryHeight), art.plain(15));
    drawLine(canvas, poster.standing, words, art.strong(16).in(art.theme().accent));
}

} // namespace view
