#include "notation/notation.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/records/game_report.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

std::string headingOf(const rules::Game& game) {
    if (game.state() == rules::State::Won) {
        return game.ending() == rules::Ending::TimeUp ? tr("Time!") : tr("Finished!");
    }
    return game.flags().forgivesTopOut ? tr("Well played") : tr("Game over");
}

/// The end of a modern game: its totals, its clears and its pace, and a name if it has a place.
class SummaryScreen final : public PageScreen {
public:
    explicit SummaryScreen(Context& context)
        : PageScreen(context, headingOf(context.current.session().game()), leavingEnd(context)) {
        if (context.current.wantsName()) {
            addNameField(lastRow().moved({0, -46}));
            addLink(tr("Save"), lastRow(), Next::Results);
            return;
        }
        addAction(playAgain(context), lastRow().moved({0, -92}));
        addActions(endActions(context, Next::GameOver), lastRow().moved({0, -46}));
        addLink(tr("Menu"), lastRow(), Next::Menu);
    }

    std::optional<Next> handle(const Event& event) override {
        return asksForAnotherGame(context(), event) ? beginNewGame(context())
                                                    : PageScreen::handle(event);
    }

private:
    [[nodiscard]] const rules::Timeline& timeline() const {
        return context().current.session().timeline();
    }
    [[nodiscard]] view::Hints hints() const override {
        return endHintsOf(context(), shortcutHints());
    }

    void drawBody(Canvas& canvas) const override {
        const rules::Game& game = timeline().game();
        const profile::Score score = context().current.score();
        drawText(canvas,
                 fmt::format("{}  ·  {} {}", titleOf(score.ranking),
                             tr(notation::reasonFor(game.ending().value())),
                             context().current.session().kind() == replay::Kind::Game
                                 ? ""
                                 : tr("Practice is not ranked.")),
                 {body.left, 122}, art().plain(15));
        if (!game.mode().isRace() || game.state() == rules::State::Won) {
            drawText(canvas, resultOf(score), {body.right(), 80},
                     art().strong(42).in(theme().accent).aligned(Align::Right));
        }
        drawGameReport(canvas, art(), {body.left, 146, body.width, 360}, timeline());
        if (context().current.wantsName()) {
            drawText(canvas, nameOfPlace(context().current.place().value()), {body.left, 538},
                     art().strong(22).in(theme().accent));
            drawText(canvas, tr("YOUR NAME"), {body.right(), 540},
                     art().label().aligned(Align::Right));
        }
    }
};

} // namespace

ScreenPointer summaryScreen(Context& context) {
    return std::make_unique<SummaryScreen>(context);
}

} // namespace screens
