#include "screens/key_names.hpp"
#include "screens/screens.hpp"
#include "screens/well_screen.hpp"

namespace screens {
namespace {

class PauseScreen final : public WellScreen {
public:
    PauseScreen(Context& context, Millis now) : WellScreen(context, Next::Resume, now) {
        context.current.session().pause(now);
        context.afterOptions = Next::Pause;
        addLink("Resume", rowAt(240), Next::Resume);
        addLink("Restart", rowAt(288), restart());
        addLink("Options", rowAt(336), Next::Options);
        addLink("Quit", rowAt(384), quit());
    }

    std::optional<Next> handle(const Event& event) override {
        const std::optional<profile::Command> command = commandInMenu(context(), event);
        if (command == profile::Command::Pause) {
            return Next::Resume;
        }
        return command == profile::Command::Restart ? restart() : WellScreen::handle(event);
    }

private:
    [[nodiscard]] bool isLong() const { return context().current.session().isLong(); }
    [[nodiscard]] Next restart() const { return isLong() ? Next::ConfirmRestart : Next::NewGame; }

    [[nodiscard]] Next quit() const {
        if (isLong()) {
            return Next::ConfirmQuit;
        }
        const bool hasSummary = game().rules().scoring.hasBonuses && game().piecesLocked() > 0;
        return hasSummary || context().current.place() ? Next::GameOver : Next::Menu;
    }

    void drawWords(Canvas& canvas) const override {
        write(canvas, "Paused", 150, art().strong(36));
    }

    [[nodiscard]] view::Hints hints() const override {
        return {{"↑ ↓", "Choose"},
                {confirmCap(context()), "Confirm"},
                {backCap(context()), "Resume"},
                {capOf(context(), profile::Command::Restart), "Restart"}};
    }
};

} // namespace

ScreenPointer pauseScreen(Context& context, Millis now) {
    return std::make_unique<PauseScreen>(context, now);
}

} // namespace screens
