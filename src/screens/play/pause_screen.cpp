#include "screens/play/well_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/screens.hpp"

namespace screens {
namespace {

class PauseScreen final : public WellScreen {
public:
    PauseScreen(Context& context, Millis now) : WellScreen(context, Next::Play, now) {
        context.current.session().pause(now);
        context.afterOptions = Next::Pause;
        const auto nextRow = [this] { return rowAt(240 + 48 * static_cast<float>(form().size())); };
        addLink(tr("Resume"), nextRow(), Next::Play);
        addAction({tr("Restart"), [this] { return restartOrAsk(); }}, nextRow());
        if (game().flags().allowsPositions) {
            addLink(tr("Edit the board"), nextRow(), Next::Editor);
        }
        if (context.retry) {
            addAction({tr("Back to the review"),
                       [&context] {
                           context.review->back = Next::Menu;
                           return Next::Review;
                       }},
                      nextRow());
        }
        addLink(tr("Options"), nextRow(), Next::Options);
        addAction({tr("End game"), [this] { return endOrAsk(); }}, nextRow());
        addLink(tr("Save and quit"), nextRow(), Next::Menu);
    }

    std::optional<Next> handle(const Event& event) override {
        const std::optional<profile::Command> command = commandInMenu(context(), event);
        if (command == profile::Command::Pause) {
            return Next::Play;
        }
        return command == profile::Command::Restart ? restartOrAsk() : WellScreen::handle(event);
    }

private:
    Next restartOrAsk() {
        return context().current.session().isLong() ? Next::ConfirmRestart : restart(context());
    }
    Next endOrAsk() {
        return context().current.session().isLong() ? Next::ConfirmEnd : resign(context());
    }

    void drawWords(Canvas& canvas) const override {
        write(canvas, tr("Paused"), 150, art().strong(36));
    }

    [[nodiscard]] view::Hints hints() const override {
        return {{"↑ ↓", tr("Choose")},
                {confirmCap(context()), tr("Confirm")},
                {backCap(context()), tr("Resume")},
                {capOf(context(), profile::Command::Restart), tr("Restart")}};
    }
};

} // namespace

ScreenPointer pauseScreen(Context& context, Millis now) {
    return std::make_unique<PauseScreen>(context, now);
}

} // namespace screens
