#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"

namespace screens {
namespace {

class VersusScreen final : public PageScreen {
public:
    explicit VersusScreen(Context& context) : PageScreen(context, tr("Versus"), Next::Menu) {
        addLink(tr("Against the computer"), row(0), Next::Ladder);
        addAction(
            {tr("Two players here"), [&context] { return beginMatch(context, std::nullopt); }},
            row(1));
        addLink(tr("Over the network"), row(2), Next::Network);
        for (const Setting setting : {Setting::VersusRules, Setting::VersusRounds,
                                      Setting::OwnHandicap, Setting::OtherHandicap}) {
            addSetting(setting, row(static_cast<float>(form().size()) + 0.6F));
        }
        addLink(tr("Back"), lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        const std::array captions{
            tr("Eight levels, from a piece every three seconds to three a second."),
            tr("On one keyboard or with gamepads. The keys are under Options, Controls."),
            tr("One hosts and the other joins. There is no account and no server.")};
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
