#include "screens/launching.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"

namespace screens {
namespace {

class VersusScreen final : public PageScreen {
public:
    explicit VersusScreen(Context& context) : PageScreen(context, "Versus", Next::Menu) {
        addLink("Against the computer", row(0), Next::Ladder);
        addAction({"Two players here", [&context] { return beginMatch(context, std::nullopt); }},
                  row(1));
        addLink("Over the network", row(2), Next::Network);
        for (const Setting setting : {Setting::VersusRules, Setting::VersusRounds,
                                      Setting::OwnHandicap, Setting::OtherHandicap}) {
            addSetting(setting, row(static_cast<float>(form().size()) + 0.6F));
        }
        addLink("Back", lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        constexpr std::array captions{
            "Eight levels, from a piece every three seconds to three a second.",
            "On one keyboard or with gamepads. The keys are under Options, Controls.",
            "One hosts and the other joins. There is no account and no server."};
        const std::size_t focus = form().focusIndex();
        view::drawParagraph(canvas,
                            focus < captions.size() ? captions.at(focus) : settingDescription(),
                            row(8).grown(-4).moved({22, 0}), art().plain(15));
    }
};

} // namespace

ScreenPointer versusScreen(Context& context) {
    return std::make_unique<VersusScreen>(context);
}

} // namespace screens
