#include "screens/play/well_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/screens.hpp"

namespace screens {
namespace {

class ConfirmScreen final : public WellScreen {
public:
    ConfirmScreen(Context& context, bool restarts, Millis now)
        : WellScreen(context, Next::Pause, now), m_restarts(restarts) {
        // Neither a second Enter nor a second click on the pause screen's buttons lands on "yes".
        addLink(tr("Keep this game"), rowAt(432), Next::Pause);
        addAction({restarts ? tr("Restart") : tr("End game"),
                   [restarts, &context] { return restarts ? restart(context) : resign(context); }},
                  rowAt(480));
    }

private:
    void drawWords(Canvas& canvas) const override {
        write(canvas, m_restarts ? tr("Restart?") : tr("End game?"), 210, art().strong(36));
        write(canvas,
              m_restarts ? tr("This game goes to the history as abandoned, and is not ranked.")
                         : tr("This game ends here, with the score that it has."),
              280, art().plain(16));
    }

    [[nodiscard]] view::Hints hints() const override {
        return {{"↑ ↓", tr("Choose")},
                {confirmCap(context()), tr("Confirm")},
                {backCap(context()), tr("Back")}};
    }

    bool m_restarts;
};

} // namespace

ScreenPointer confirmScreen(Context& context, bool restarts, Millis now) {
    return std::make_unique<ConfirmScreen>(context, restarts, now);
}

} // namespace screens
