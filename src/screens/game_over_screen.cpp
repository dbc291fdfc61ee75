#include "engine/sys/text.hpp"
#include "screens/end_of_game.hpp"
#include "screens/screens.hpp"
#include "screens/well_screen.hpp"

#include <fmt/core.h>

namespace screens {
namespace {

/// Says why the game ended and, if its score has earned a place, asks for a name.
class GameOverScreen final : public WellScreen {
public:
    GameOverScreen(Context& context, Millis now)
        : WellScreen(context, leavingEnd(context), now), m_place(context.current.place()) {
        if (!m_place) {
            addLink("Play again", rowAt(376), Next::NewGame);
            addLink("Best scores", rowAt(424), Next::Results);
            addLink("Menu", rowAt(472), Next::Menu);
            return;
        }
        addNameField(rowAt(424));
        addLink("Save", rowAt(472), Next::Results);
    }

    std::optional<Next> handle(const Event& event) override {
        return asksForAnotherGame(context(), event) ? Next::NewGame : WellScreen::handle(event);
    }

private:
    void drawWords(Canvas& canvas) const override {
        write(canvas, "Game over", 96, art().strong(36));
        write(canvas, reasonForEnd(game()), 152, art().plain(15));
        write(canvas, engine::groupedDigits(game().score()), 200, art().strong(44));
        write(canvas,
              fmt::format("{} line{}  ·  Level {}  ·  {}", game().lines(),
                          game().lines() == 1 ? "" : "s", game().level(),
                          engine::clockText(game().time())),
              266, art().plain(15));
        if (m_place) {
            write(canvas, nameOfPlace(*m_place), 326, art().strong(24).in(view::palette::accent));
            write(canvas, "YOUR NAME", 394, art().label());
        } else if (!context().current.session().isRanked()) {
            write(canvas, "A game that was slowed or stepped is not ranked.", 310, art().plain(13));
        }
    }

    [[nodiscard]] view::Hints hints() const override { return endHintsOf(context()); }

    std::optional<int> m_place;
};

} // namespace

ScreenPointer gameOverScreen(Context& context, Millis now) {
    return std::make_unique<GameOverScreen>(context, now);
}

} // namespace screens
