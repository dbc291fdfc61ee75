#include "engine/sys/language.hpp"
#include "notation/notation.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/play/well_screen.hpp"
#include "screens/shell/screens.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

/// Says why the game ended and, if its score has earned a place, asks for a name.
class GameOverScreen final : public WellScreen {
public:
    GameOverScreen(Context& context, Millis now) : WellScreen(context, leavingEnd(context), now) {
        if (context.current.wantsName()) {
            addNameField(rowAt(424));
            addLink(tr("Save"), rowAt(472), Next::Results);
            return;
        }
        const auto nextRow = [this] { return rowAt(330 + 44 * static_cast<float>(form().size())); };
        addAction(playAgain(context), nextRow());
        for (const Action& action : endActions(context, Next::GameOver)) {
            addAction(action, nextRow());
        }
        addLink(tr("Best scores"), nextRow(), Next::Results);
        addLink(tr("Menu"), nextRow(), Next::Menu);
    }

    std::optional<Next> handle(const Event& event) override {
        return asksForAnotherGame(context(), event) ? beginNewGame(context())
                                                    : WellScreen::handle(event);
    }

private:
    void drawWords(Canvas& canvas) const override {
        write(canvas, tr("Game over"), 96, art().strong(36));
        write(canvas, tr(notation::reasonFor(game().ending().value())), 152, art().plain(15));
        write(canvas, engine::groupedDigits(game().score()), 200, art().strong(44));
        write(canvas,
              fmt::format("{}  ·  {}  ·  {}",
                          engine::counted(game().lines(), "{} line", "{} lines"),
                          tr("Level {}", game().level()), engine::clockText(game().time())),
              266, art().plain(15));
        if (context().current.wantsName()) {
            write(canvas, nameOfPlace(context().current.place().value()), 326,
                  art().strong(24).in(theme().accent));
            write(canvas, tr("YOUR NAME"), 394, art().label());
        } else if (context().current.session().kind() != replay::Kind::Game) {
            write(canvas, tr("Practice is not ranked."), 306, art().plain(15).in(theme().feat));
        }
    }

    [[nodiscard]] view::Hints hints() const override {
        return endHintsOf(context(), shortcutHints());
    }
};

} // namespace

ScreenPointer gameOverScreen(Context& context, Millis now) {
    return std::make_unique<GameOverScreen>(context, now);
}

} // namespace screens
