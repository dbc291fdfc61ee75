#include "screens/learn/exercise_cards.hpp"

#include "screens/shell/key_names.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

/// Draws as many of the keys as fit, in rows.
void drawKeys(Canvas& canvas, const Services& services, const Rect& area, const bot::Path& keys) {
    constexpr float height = 34;
    constexpr float gap = 6;
    const engine::TextStyle style = services.art.strong(16).aligned(Align::Centre);
    Rect rest = area;
    Rect row = view::cutTop(rest, height, gap);
    for (const learn::KeyPrompt& prompt : learn::promptsFor(keys)) {
        const std::string cap = capOf(services, prompt.command).text;
        const std::string text = prompt.isHeld ? tr("keep {}", cap) : cap;
        const float width = std::max(widthOf(text, style) + 20, height);
        if (width > row.width) {
            row = view::cutTop(rest, height, gap);
        }
        if (row.bottom() <= area.bottom()) {
            const Rect place = view::cutLeft(row, width, gap);
            canvas.fill(place, services.art.theme().groove, 8);
            view::drawLine(canvas, text, place, style);
        }
    }
}

view::Colour colourOfVerdict(learn::Verdict::Kind verdict, const view::Theme& theme) {
    const std::array colours{theme.quietText, theme.good, theme.danger};
    return colours.at(static_cast<int>(verdict));
}

} // namespace

void drawExerciseCard(Canvas& canvas, const Services& services, const Rect& card,
                      const learn::Training& training) {
    const view::Art& art = services.art;
    const learn::Practice& practice = training.practice().value();
    drawCard(canvas, art, card);
    Rect rest = view::inset(card, view::cardPadding, 16);

    // On a wide card the goal stands beside the text, and otherwise below it.
    const bool isWide = card.width > card.height;
    Rect goal =
        isWide ? view::cutRight(rest, rest.width * 0.4F, 20) : view::cutBottom(rest, 216, 10);
    view::drawLabel(canvas, training.series().heading(), view::cutTop(rest, 24),
                    art.label().in(art.theme().accent));
    view::drawLine(canvas, practice.exercise().title, view::cutTop(rest, 42, 4), art.strong(29));
    const engine::TextStyle style = art.plain(18);
    const float textHeight = std::min(
        view::paragraphHeight(practice.exercise().text, rest.width, style), rest.height - 90);
    view::drawParagraphWithin(canvas, practice.exercise().text,
                              view::cutTop(rest, textHeight + 1, 12), style);
    if (!training.hasVerdict()) {
        drawKeys(canvas, services, rest, practice.guide().keys);
    } else if (const std::optional<learn::LastChance>& chance = practice.lastChance();
               chance && rest.height > 80) {
        rest.height = std::min(rest.height, 150.0F);
        drawExcerpt(canvas, art, rest,
                    {*practice.exercise().rules, chance->well, chance->line.front().piece}, 6,
                    art.theme().good);
    }

    const auto [heading, text] = training.words();
    view::drawLabel(canvas, heading, view::cutTop(goal, 26),
                    art.label().in(colourOfVerdict(practice.verdict().kind, art.theme())));
    const Rect bottom = view::cutBottom(goal, 46, 8);
    view::drawParagraphWithin(canvas, text, goal, art.strong(21));
    if (training.hasVerdict()) {
        view::drawButton(canvas, art, bottom, training.confirmation(), confirmCap(services).text,
                         /*focused=*/true);
    } else {
        view::drawLine(canvas, training.remark(), bottom, art.plain(15));
    }
}

void drawStepsCard(Canvas& canvas, const view::Art& art, const Rect& card,
                   std::span<const learn::Series::Step> steps) {
    using Step = learn::Series::Step;
    constexpr float pitch = 54;
    const view::Theme& theme = art.theme();
    Rect rest = view::drawTitledCard(canvas, art, card, tr("Lessons"));
    const auto done = static_cast<float>(std::ranges::count(steps, true, &Step::isDone));
    view::drawMeter(canvas, art, view::cutTop(rest, 6, 12),
                    done / static_cast<float>(steps.size()));

    const std::size_t room =
        std::max(static_cast<std::size_t>(rest.height / pitch), std::size_t{1});
    const std::size_t current = std::ranges::find(steps, true, &Step::isCurrent) - steps.begin();
    const std::size_t first = current / room * room;
    for (std::size_t index = first; index < std::min(first + room, steps.size()); ++index) {
        const Step& step = steps[index];
        Rect row = view::cutTop(rest, pitch);
        if (step.isCurrent) {
            canvas.fill(view::inset(row, -10, 3), theme.focus, 12);
        }
        const Rect disc = Rect::around(view::cutLeft(row, 30, 12).centre(), {30, 30});
        canvas.fill(disc, step.isDone ? theme.good : theme.groove, 15);
        view::drawLine(
            canvas, std::to_string(index + 1), disc,
            art.strong(15).in(step.isDone ? theme.darkText : theme.text).aligned(Align::Centre));
        view::drawLine(canvas, step.title, row, step.isCurrent ? art.strong(17) : art.plain(17));
    }
}

} // namespace screens
