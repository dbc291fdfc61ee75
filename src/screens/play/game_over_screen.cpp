#include "engine/sys/language.hpp"
#include "notation/notation.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/play/well_menu.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/routes.hpp"

#include <fmt/format.h>

#include <cassert>

namespace screens {
namespace {

/// Says in the well why the game ended and, if its score has earned a place, asks for a name.
class GameOverScreen final : public FormScreen {
public:
    explicit GameOverScreen(Services& services)
        : FormScreen(services, leavingEnd(services)),
          m_view(services.art, game(), pointsToBeat(services), services.input.now) {
        assert(game().isOver());
        m_view.continueDrift(services.memory.backdropDrift);
        if (services.current.wantsName()) {
            addNameField(rowInWell(game(), 424));
            addLink(tr("Save"), rowInWell(game(), 472), routes::results());
            return;
        }
        addAction(playAgain(services), nextRow());
        for (const Action& action : endActions(services, routes::gameOver())) {
            addAction(action, nextRow());
        }
        addLink(tr("Best scores"), nextRow(), routes::results());
        addLink(tr("Menu"), nextRow(), routes::menu());
    }

    std::optional<Route> handle(const Event& event) override {
        if (asksForAnotherGame(services(), event)) {
            return beginNewGame(services());
        }
        return FormScreen::handle(event);
    }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout places = layout();
        m_view.draw(canvas, places, viewOptionsOf(services()));
        canvas.fill(places.well, theme().well.faded(0.84F));
        drawWords(canvas);
        form().draw(canvas, art().widgetTheme());
        drawHints(canvas, art(), endHintsOf(services(), shortcutHints()), places.hints,
                  Align::Centre);
    }

private:
    [[nodiscard]] const rules::Game& game() const { return services().current.session().game(); }
    [[nodiscard]] view::PlayLayout layout() const {
        return {services().input.windowSize, game().rules()};
    }
    [[nodiscard]] engine::View formView() const override { return layout().view; }
    [[nodiscard]] Rect nextRow() const {
        return rowInWell(game(), 330 + 44 * static_cast<float>(form().size()));
    }

    void drawWords(Canvas& canvas) const {
        const auto write = [&](std::string_view text, float top, const engine::TextStyle& style) {
            writeInWell(canvas, game(), text, top, style);
        };
        write(tr("Game over"), 96, art().strong(36));
        write(tr(notation::reasonFor(game().ending().value())), 152, art().plain(15));
        write(engine::groupedDigits(game().score()), 200, art().strong(44));
        write(fmt::format("{}  ·  {}  ·  {}",
                          engine::counted(game().lines(), "{} line", "{} lines"),
                          tr("Level {}", game().level()), engine::clockText(game().time())),
              266, art().plain(15));
        if (services().current.wantsName()) {
            write(nameOfPlace(services().current.place().value()), 326,
                  art().strong(24).in(theme().accent));
            write(tr("YOUR NAME"), 394, art().label());
        } else if (services().current.session().kind() != replay::Kind::Game) {
            write(tr("Practice is not ranked."), 306, art().plain(15).in(theme().feat));
        }
    }

    view::GameView m_view;
};

} // namespace

Route routes::gameOver() {
    return {"game-over", [](Services& services) -> std::unique_ptr<Screen> {
                if (!services.current.wantsName()) {
                    services.current.leave();
                }
                if (services.current.session().game().rules().showsSkills) {
                    return makeSummaryScreen(services);
                }
                // With no bonuses to count up, the little that there is to say fits in the well.
                return std::make_unique<GameOverScreen>(services);
            }};
}

} // namespace screens
