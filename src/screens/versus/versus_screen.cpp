#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"

namespace screens {
namespace {

class VersusScreen final : public PageScreen {
public:
    explicit VersusScreen(Services& services) : PageScreen(services, tr("Versus"), routes::menu()) {
        addLink(tr("Against the computer"), row(0), routes::ladder()).setId(ladderId);
        addAction(
            {tr("Two players here"), [&services] { return beginMatch(services, std::nullopt); }},
            row(1))
            .setId(twoPlayersId);
        addLink(tr("Over the network"), row(2), routes::network()).setId(networkId);
        for (const Setting setting : {Setting::VersusRules, Setting::VersusRounds,
                                      Setting::OwnHandicap, Setting::OtherHandicap}) {
            addSetting(setting, row(static_cast<float>(form().size()) + 0.6F));
        }
        addBack();
    }

private:
    static constexpr std::string_view ladderId = "ladder";
    static constexpr std::string_view twoPlayersId = "two-players";
    static constexpr std::string_view networkId = "network";

    [[nodiscard]] std::string caption() const {
        if (form().isFocusOn(ladderId)) {
            return tr("Eight levels, from a piece every three seconds to three a second.");
        }
        if (form().isFocusOn(twoPlayersId)) {
            return tr("On one keyboard or with gamepads. The keys are under Options, Controls.");
        }
        if (form().isFocusOn(networkId)) {
            return tr("One hosts and the other joins. There is no account and no server.");
        }
        return settingDescription();
    }

    void drawBody(Canvas& canvas) const override {
        view::drawParagraph(canvas, caption(), row(8).grown(-4).moved({22, 0}), art().plain(15));
    }
};

} // namespace

Route routes::versus() {
    return {"versus", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<VersusScreen>(services);
            }};
}

} // namespace screens
