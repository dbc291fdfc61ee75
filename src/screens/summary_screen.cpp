#include "engine/sys/text.hpp"
#include "play/figures.hpp"
#include "screens/end_of_game.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"
#include "view/figures.hpp"

#include <fmt/core.h>

namespace screens {
namespace {

std::string headingOf(const rules::Game& game) {
    if (game.state() == rules::State::Won) {
        return game.ending() == rules::Ending::TimeUp ? "Time!" : "Finished!";
    }
    return game.mode().forgiving ? "Well played" : "Game over";
}

/// The end of a modern game: its totals, its clears and its pace, and a name if it has a place.
class SummaryScreen final : public PageScreen {
public:
    explicit SummaryScreen(Context& context)
        : PageScreen(context, headingOf(context.current.session().game()), leavingEnd(context)) {
        if (context.current.place()) {
            addNameField(lastRow().moved({0, -46}));
            addLink("Save", lastRow(), Next::Results);
            return;
        }
        addLink("Play again", lastRow().moved({0, -92}), Next::NewGame);
        addLink("Other modes", lastRow().moved({0, -46}), Next::Modes);
        addLink("Menu", lastRow(), Next::Menu);
    }

    std::optional<Next> handle(const Event& event) override {
        return asksForAnotherGame(context(), event) ? Next::NewGame : PageScreen::handle(event);
    }

private:
    [[nodiscard]] const rules::Timeline& timeline() const {
        return context().current.session().timeline();
    }
    [[nodiscard]] view::Hints hints() const override { return endHintsOf(context()); }

    void drawBody(Canvas& canvas) const override {
        const rules::Game& game = timeline().game();
        const profile::Score score = context().current.score();
        drawText(canvas, fmt::format("{}  ·  {}", titleOf(score.ranking), reasonForEnd(game)),
                 {body.left, 122}, art().plain(15));
        if (game.mode().rankedBy != rules::RankedBy::Duration ||
            game.state() == rules::State::Won) {
            drawText(canvas, resultOf(score), {body.right(), 80},
                     art().strong(42).in(view::palette::accent).aligned(Align::Right));
        }
        drawList(canvas, {body.left, 146, 292, 236}, "TOTALS", play::totals(timeline()));
        drawList(canvas, {body.left + 308, 146, 292, 236}, "CLEARS",
                 play::clearsByKind(timeline().tally()));
        drawPace(canvas, {body.left, 394, body.width, 112});
        if (const std::optional<int> place = context().current.place()) {
            drawText(canvas, nameOfPlace(*place), {body.left, 538},
                     art().strong(22).in(view::palette::accent));
            drawText(canvas, "YOUR NAME", {body.right(), 540}, art().label().aligned(Align::Right));
        }
    }

    void drawList(Canvas& canvas, const Rect& card, std::string_view title,
                  play::Figures figures) const {
        if (figures.empty()) {
            figures.emplace_back("None", "");
        }
        view::drawCard(canvas, card);
        drawText(canvas, title, card.at(0, 0) + Vec2(20, 22), art().label());
        view::drawFigureList(
            canvas, art(), Rect::between(card.at(0, 0) + Vec2(20, 36), card.at(1, 1) - Vec2(20, 8)),
            figures);
    }

    void drawPace(Canvas& canvas, const Rect& card) const {
        constexpr int mostBars = 40;
        const std::vector<float> pace = play::paceOf(timeline(), mostBars);
        const float peak = std::ranges::max(pace);
        const Rect plot = Rect::between(card.at(0, 0) + Vec2(20, 38), card.at(1, 1) - Vec2(20, 14));
        view::drawCard(canvas, card);
        drawText(canvas, "PACE", card.at(0, 0) + Vec2(20, 22), art().label());
        drawText(canvas, fmt::format("Start to end  ·  at most {:.2f} pieces a second", peak),
                 card.at(1, 0) + Vec2(-20, 22), art().plain(13).aligned(Align::Right));
        const float pitch = plot.width / static_cast<float>(pace.size());
        float left = plot.left;
        for (const float value : pace) {
            const float height = peak > 0 ? plot.height * value / peak : 0;
            canvas.fill({left + 1, plot.bottom() - height, pitch - 2, height},
                        value == peak ? view::palette::accent : view::palette::rim, 2);
            left += pitch;
        }
    }
};

} // namespace

ScreenPointer summaryScreen(Context& context) {
    return std::make_unique<SummaryScreen>(context);
}

} // namespace screens
