#include "screens/learn/exercise_cards.hpp"

#include "screens/shell/key_names.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

void drawTick(Canvas& canvas, const Rect& box, view::Colour colour) {
    canvas.line(box.at(0.1F, 0.55F), box.at(0.4F, 0.85F), 3, colour);
    canvas.line(box.at(0.4F, 0.85F), box.at(0.92F, 0.2F), 3, colour);
}

/// Draws as many of the keys as fit, in rows. The next one to press is edged.
void drawKeys(Canvas& canvas, const Services& services, const Rect& area,
              const std::vector<learn::KeyPrompt>& prompts) {
    constexpr float height = 36;
    constexpr float gap = 6;
    const view::Theme& theme = services.art.theme();
    const auto next = std::ranges::find(prompts, false, &learn::KeyPrompt::isDone);
    Rect rest = area;
    Rect row = view::cutTop(rest, height, gap);
    for (const learn::KeyPrompt& prompt : prompts) {
        const engine::TextStyle style = services.art.strong(16)
                                            .in(prompt.isDone ? theme.darkText : theme.text)
                                            .aligned(Align::Centre);
        const std::string text = prompt.wordsWith(capOf(services, prompt.command).text);
        const float width = std::max(widthOf(text, style) + 20, height);
        if (width > row.width) {
            row = view::cutTop(rest, height, gap);
        }
        if (row.bottom() > area.bottom()) {
            return;
        }
        const Rect place = view::cutLeft(row, width, gap);
        canvas.fill(place, prompt.isDone ? theme.good : theme.groove, 8);
        view::drawLine(canvas, text, place, style);
        if (prompt.isDone) {
            const Rect badge = Rect::around(place.at(1, 0) + Vec2(-3, 2), {17, 17});
            canvas.fill(badge, theme.card, 9);
            drawTick(canvas, badge.grown(-3), theme.good);
        } else if (&prompt == &*next) {
            canvas.outline(place, theme.accent, 8, 2);
        }
    }
}

struct StepRow {
    std::size_t step;
    Rect bounds;
};

constexpr float progressHeight = 18;

/// Returns the rows of the page of steps that the current one is on.
std::vector<StepRow> stepRowsOn(const Rect& card, std::span<const learn::Series::Step> steps) {
    constexpr float pitch = 54;
    Rect rest = view::insideTitledCard(card);
    view::cutTop(rest, progressHeight);
    const std::size_t room =
        std::max(static_cast<std::size_t>(rest.height / pitch), std::size_t{1});
    const std::size_t current =
        std::ranges::find(steps, true, &learn::Series::Step::isCurrent) - steps.begin();
    const std::size_t first = current / room * room;
    std::vector<StepRow> rows;
    for (std::size_t step = first; step < std::min(first + room, steps.size()); ++step) {
        rows.push_back({step, view::cutTop(rest, pitch)});
    }
    return rows;
}

view::Colour colourOfHeading(const learn::Practice& practice, const view::Theme& theme) {
    const std::array colours{practice.guide().hasStrayed() ? theme.gold : theme.quietText,
                             theme.good, theme.danger};
    return colours.at(static_cast<int>(practice.verdict().kind));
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
        isWide ? view::cutRight(rest, rest.width * 0.4F, 20) : view::cutBottom(rest, 236, 10);
    view::drawLabel(canvas, training.series().heading(), view::cutTop(rest, 24),
                    art.label().in(art.theme().accent));
    view::drawLine(canvas, practice.exercise().title, view::cutTop(rest, 42, 4), art.strong(29));
    const engine::TextStyle style = art.plain(18);
    const float textHeight = std::min(
        view::paragraphHeight(practice.exercise().text, rest.width, style), rest.height - 90);
    view::drawParagraphWithin(canvas, practice.exercise().text,
                              view::cutTop(rest, textHeight + 1, 12), style);
    if (!training.hasVerdict()) {
        drawKeys(canvas, services, rest, practice.guide().prompts());
    } else if (const std::optional<learn::LastChance>& chance = practice.lastChance();
               chance && rest.height > 80) {
        rest.height = std::min(rest.height, 150.0F);
        drawExcerpt(canvas, art, rest,
                    {*practice.exercise().rules, chance->well, chance->line.front().piece}, 6,
                    art.theme().good);
    }

    const auto [heading, text] = training.words(capOf(services, profile::Command::Undo).text);
    view::drawLabel(canvas, heading, view::cutTop(goal, 26),
                    art.label().in(colourOfHeading(practice, art.theme())));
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
    const view::Theme& theme = art.theme();
    Rect rest = view::drawTitledCard(canvas, art, card, tr("Lessons"));
    const auto done = static_cast<float>(std::ranges::count(steps, true, &Step::isDone));
    view::drawMeter(canvas, art, view::cutTop(rest, 6), done / static_cast<float>(steps.size()));
    for (auto [index, row] : stepRowsOn(card, steps)) {
        const Step& step = steps[index];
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

std::optional<std::size_t> stepAt(Vec2 point, const Rect& card,
                                  std::span<const learn::Series::Step> steps) {
    for (const StepRow& row : stepRowsOn(card, steps)) {
        if (row.bounds.contains(point)) {
            return row.step;
        }
    }
    return std::nullopt;
}

} // namespace screens
