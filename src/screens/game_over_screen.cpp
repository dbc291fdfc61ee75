#include "engine/sys/text.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/key_names.hpp"
#include "screens/screens.hpp"
#include "screens/well_screen.hpp"

#include <fmt/core.h>

namespace screens {
namespace {

constexpr std::array<std::string_view, profile::tableSize> placeNames{
    "Best score!", "Second place", "Third place", "Fourth place", "Fifth place"};

/// Says why the game ended and, if its score has earned a place, asks for a name.
class GameOverScreen final : public WellScreen {
public:
    GameOverScreen(Context& context, Millis now)
        : WellScreen(context, context.current.place() ? Next::Results : Next::Menu, now),
          m_place(context.current.place()) {
        if (!m_place) {
            addLink("Play again", rowAt(376), Next::NewGame);
            addLink("Best scores", rowAt(424), Next::Results);
            addLink("Menu", rowAt(472), Next::Menu);
            return;
        }
        form().add<engine::TextField>(
            rowAt(424), *art().theme().bold, context.current.name(), profile::maxNameLength,
            engine::TextField::Listeners{
                [&context](const std::string& name) { context.current.setName(name); },
                [this] { goTo(Next::Results); }});
        addLink("Save", rowAt(472), Next::Results);
    }

    std::optional<Next> handle(const Event& event) override {
        if (m_place && event.as<engine::TextTyped>() != nullptr) {
            form().setFocus(0); // A key still held from play may have moved the focus away.
        }
        return !m_place && event.isPress(Key::R) ? Next::NewGame : WellScreen::handle(event);
    }

private:
    void drawWords(Canvas& canvas) const override {
        write(canvas, "Game over", 96, art().strong(36));
        write(canvas, game().isOver() ? "The next piece had no room." : "You ended the game.", 152,
              art().plain(15));
        write(canvas, engine::groupedDigits(game().score()), 200, art().strong(44));
        write(canvas,
              fmt::format("{} line{}  ·  Level {}  ·  {}", game().lines(),
                          game().lines() == 1 ? "" : "s", game().level(),
                          profile::clockText(game().time())),
              266, art().plain(15));
        if (m_place) {
            write(canvas, placeNames.at(*m_place), 326, art().strong(24).in(view::palette::accent));
            write(canvas, "YOUR NAME", 394, art().label());
        } else if (!context().current.session().isRanked()) {
            write(canvas, "A game that was slowed or stepped is not ranked.", 310, art().plain(13));
        }
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_place) {
            return {{"A–Z", "Type your name"}, {"Enter", "Save"}};
        }
        return {{"↑ ↓", "Choose"},
                {"Enter", "Confirm"},
                {capOf(context().window, Key::R), "Play again"},
                {"Esc", "Menu"}};
    }

    std::optional<int> m_place;
};

} // namespace

ScreenPointer gameOverScreen(Context& context, Millis now) {
    return std::make_unique<GameOverScreen>(context, now);
}

} // namespace screens
