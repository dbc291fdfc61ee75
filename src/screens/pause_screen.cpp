#include "screens/key_names.hpp"
#include "screens/screens.hpp"
#include "screens/well_screen.hpp"

namespace screens {
namespace {

class PauseScreen final : public WellScreen {
public:
    PauseScreen(Context& context, Millis now) : WellScreen(context, Next::Resume, now) {
        context.current.session().pause(now);
        addLink("Resume", rowAt(240), Next::Resume);
        addLink("Restart", rowAt(288), restart());
        addLink("Options", rowAt(336), Next::OptionsInPause);
        addLink("Quit", rowAt(384), quit());
    }

    std::optional<Next> handle(const Event& event) override {
        if (event.isPress(Key::P)) {
            return Next::Resume;
        }
        return event.isPress(Key::R) ? restart() : WellScreen::handle(event);
    }

private:
    [[nodiscard]] bool isLong() const { return context().current.session().isLong(); }
    [[nodiscard]] Next restart() const { return isLong() ? Next::ConfirmRestart : Next::NewGame; }

    [[nodiscard]] Next quit() const {
        if (isLong()) {
            return Next::ConfirmQuit;
        }
        return context().current.place() ? Next::GameOver : Next::Menu;
    }

    void drawWords(Canvas& canvas) const override {
        write(canvas, "Paused", 150, art().strong(36));
    }

    [[nodiscard]] view::Hints hints() const override {
        return {{"↑ ↓", "Choose"},
                {"Enter", "Confirm"},
                {"Esc", "Resume"},
                {capOf(context().window, Key::R), "Restart"}};
    }
};

} // namespace

ScreenPointer pauseScreen(Context& context, Millis now) {
    return std::make_unique<PauseScreen>(context, now);
}

} // namespace screens
