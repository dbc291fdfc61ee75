#include "screens/results/summary.hpp"

#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"
#include "view/theme/theme.hpp"

#include <algorithm>
#include <cassert>

namespace screens {

ReportLayout::ReportLayout(const Rect& content, bool isTall, std::size_t buttonCount) {
    constexpr float buttonHeight = 38;
    constexpr float gap = 6;
    assert(buttonCount > 1);
    const std::size_t pairs = buttonCount / 2;
    const float pairsHeight = static_cast<float>(pairs) * (buttonHeight + gap) - gap;
    Rect rest = content;
    if (isTall) {
        summary = view::cutTop(rest, 404 + pairsHeight, view::cardGap);
    } else {
        summary =
            view::cutLeft(rest, std::clamp(rest.width * 0.38F, 396.0F, 520.0F), view::cardGap);
    }
    chart =
        view::cutTop(rest, (rest.height - view::cardGap) * (isTall ? 0.49F : 0.52F), view::cardGap);
    aside = rest;

    words = summary.grown(-view::cardPadding);
    buttons = view::gridIn(view::cutBottom(words, pairsHeight, gap), buttonCount - 1, 2, gap);
    if (buttonCount % 2 == 0) {
        buttons.back().width = words.width;
    }
    buttons.insert(buttons.begin(), view::cutBottom(words, buttonHeight, 12));
}

void drawSummary(Canvas& canvas, const view::Art& art, const ReportLayout& layout,
                 const Summary& summary) {
    const view::Theme& theme = art.theme();
    drawCard(canvas, art, layout.summary);
    if (summary.isTriumph) {
        canvas.outline(layout.summary, theme.gold, view::cardRadius, 2);
    }
    Rect rest = layout.words;
    view::drawLabel(canvas, summary.title, view::cutTop(rest, 22), art.label());
    view::drawLine(canvas, summary.headline, view::cutTop(rest, 78), art.strong(74));
    view::drawLine(canvas, summary.verdict, view::cutTop(rest, 30),
                   art.strong(22).in(summary.isTriumph ? theme.gold : theme.text));
    view::drawParagraphWithin(canvas, summary.remark, view::cutTop(rest, 40), art.plain(14));
    if (!summary.picture.empty()) {
        drawBlockPicture(canvas, art, rest.grown(-10), summary.picture);
    }
    drawFigureGrid(canvas, art, rest, summary.figures, rest.height < 170 ? 3 : 2);
}

view::Figures keyFiguresOf(const rules::Timeline& timeline, const profile::Settings& settings) {
    const rules::Game& game = timeline.game();
    const bool showsScore =
        game.mode().isRace() ? game.state() == rules::State::Won : game.mode().isRankedByTime();
    view::Figures figures{
        showsScore ? session::Figure{tr("Score"), engine::groupedDigits(game.score())}
                   : session::Figure{tr("Time"), engine::clockText(game.time(), 1)},
        {tr("Lines"), engine::groupedDigits(game.lines())},
        {tr("Pieces"), engine::groupedDigits(game.piecesLocked())},
        {tr("Pieces a second"), session::paceText(timeline)},
        {tr("Keys a piece"), session::keysText(timeline)},
        {tr("Finesse"), engine::decimalText(session::finesseOf(timeline.tally()), 0) + "%"}};
    if (!session::showsKeys(game, settings)) {
        const int quads = timeline.tally().locks[static_cast<int>(rules::Spin::None)][4];
        figures[4] = {tr("Quads"), std::to_string(quads)};
        figures[5] = {tr("Longest combo"), std::to_string(timeline.tally().longestCombo)};
    }
    // What players of other rules look at takes the place of the keys and the finesse.
    if (const rules::Grade* const grade = game.grade()) {
        figures[4] = {tr("Grade"), std::string(grade->name)};
    } else if (game.countsFrames()) {
        figures[4] = session::ownFiguresOf(timeline).front();
    }
    if (game.countsFrames() || (game.flags().levelRises && !session::showsKeys(game, settings))) {
        figures[5] = {tr("Level"), std::to_string(game.level())};
    }
    return figures;
}

} // namespace screens
