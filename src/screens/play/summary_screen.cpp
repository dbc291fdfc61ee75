#include "notation/notation.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/records/game_report.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"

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
    explicit SummaryScreen(Services& services)
        : PageScreen(services, headingOf(services.current.session().game()), leavingEnd(services)) {
        if (services.current.wantsName()) {
            addNameField(lastRow().moved({0, -46}));
            addLink(tr("Save"), lastRow(), routes::results());
            return;
        }
        addAction(playAgain(services), lastRow().moved({0, -92}));
        addActions(endActions(services, routes::gameOver()), lastRow().moved({0, -46}));
        addLink(tr("Menu"), lastRow(), routes::menu());
    }

    std::optional<Route> handle(const Event& event) override {
        if (asksForAnotherGame(services(), event)) {
            return beginNewGame(services());
        }
        return PageScreen::handle(event);
    }

private:
    [[nodiscard]] const rules::Timeline& timeline() const {
        return services().current.session().timeline();
    }
    [[nodiscard]] view::Hints hints() const override {
        return endHintsOf(services(), shortcutHints());
    }

    void drawBody(Canvas& canvas) const override {
        const rules::Game& game = timeline().game();
        const profile::Score score = services().current.score();
        drawText(canvas,
                 fmt::format("{}  ·  {} {}", titleOf(score.ranking),
                             tr(notation::reasonFor(game.ending().value())),
                             services().current.session().kind() == replay::Kind::Game
                                 ? ""
                                 : tr("Practice is not ranked.")),
                 {body.left, 122}, art().plain(15));
        if (!game.mode().isRace() || game.state() == rules::State::Won) {
            drawText(canvas, resultOf(score), {body.right(), 80},
                     art().strong(42).in(theme().accent).aligned(Align::Right));
        }
        drawGameReport(canvas, art(), {body.left, 146, body.width, 360}, timeline());
        if (services().current.wantsName()) {
            drawText(canvas, nameOfPlace(services().current.place().value()), {body.left, 538},
                     art().strong(22).in(theme().accent));
            drawText(canvas, tr("YOUR NAME"), {body.right(), 540},
                     art().label().aligned(Align::Right));
        }
    }
};

} // namespace

std::unique_ptr<Screen> makeSummaryScreen(Services& services) {
    return std::make_unique<SummaryScreen>(services);
}

} // namespace screens
