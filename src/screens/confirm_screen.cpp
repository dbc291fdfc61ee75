#include "screens/key_names.hpp"
#include "screens/screens.hpp"
#include "screens/well_screen.hpp"

namespace screens {
namespace {

class ConfirmScreen final : public WellScreen {
public:
    ConfirmScreen(Context& context, std::string verb, Next ifSure, Millis now)
        : WellScreen(context, Next::Pause, now), m_verb(std::move(verb)) {
        // Neither a second Enter nor a second click on the pause screen's buttons lands on "yes".
        addLink("Keep this game", rowAt(384), Next::Pause);
        addLink(m_verb, rowAt(432), ifSure);
    }

private:
    void drawWords(Canvas& canvas) const override {
        write(canvas, m_verb + "?", 210, art().strong(36));
        write(canvas,
              context().current.place()
                  ? "This game will end here. Its score goes into the top five."
                  : "This game will end here.",
              280, art().plain(16));
    }

    [[nodiscard]] view::Hints hints() const override {
        return {
            {"↑ ↓", "Choose"}, {confirmCap(context()), "Confirm"}, {backCap(context()), "Back"}};
    }

    std::string m_verb;
};

} // namespace

ScreenPointer confirmScreen(Context& context, std::string verb, Next ifSure, Millis now) {
    return std::make_unique<ConfirmScreen>(context, std::move(verb), ifSure, now);
}

} // namespace screens
