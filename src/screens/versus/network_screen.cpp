#include "engine/ui/text_field.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"

namespace screens {
namespace {

/// Asks for a name, and whether to host or where to join.
class NetworkScreen final : public PageScreen {
public:
    explicit NetworkScreen(Services& services)
        : PageScreen(services, tr("Over the network"), routes::versus()),
          m_state(services.memory.network) {
        constexpr std::size_t longestAddress = 48;
        addField(m_state.name, profile::maxNameLength, row(0.5F),
                 [this] { form().focusOn(hostId); });
        addAction({tr("Host a match"), [&services] { return host(services); }}, row(2))
            .setId(hostId);
        addField(m_state.typedAddress, longestAddress, row(4.2F), [this, &services] {
            goTo(join(services));
        }).setId(addressId);
        addAction({tr("Join that match"), [&services] { return join(services); }}, row(5.3F));
        addBack();
        form().focusOn(m_state.typedAddress.empty() ? hostId : addressId);
    }

private:
    static constexpr std::string_view hostId = "host";
    static constexpr std::string_view addressId = "address";

    engine::Widget& addField(std::string& text, std::size_t length, Rect bounds,
                             std::function<void()> onEnter) {
        return form().add<engine::TextField>(
            bounds, *art().widgetTheme().bold, text, length,
            engine::TextField::Listeners{[&text](const std::string& typed) { text = typed; },
                                         std::move(onEnter)});
    }

    void drawBody(Canvas& canvas) const override {
        drawText(canvas, tr("YOUR NAME"), row(0.5F).at(0.03F, -0.3F), art().label());
        drawText(canvas, tr("OR THE ADDRESS THAT THE HOST GAVE YOU"), row(4.2F).at(0.03F, -0.3F),
                 art().label());
        view::drawParagraph(canvas, m_state.trouble, row(6.7F),
                            art().strong(17).in(theme().danger));
        view::drawParagraph(canvas,
                            tr("The host's settings decide the rules. Traffic is not encrypted."),
                            row(9), art().plain(15));
    }

    [[nodiscard]] view::Hints hints() const override {
        if (dynamic_cast<const engine::TextField*>(&form().focused()) == nullptr) {
            return PageScreen::hints();
        }
        return {{"↑ ↓", tr("Choose")},
                {"A–Z", tr("Type")},
                {"Enter", tr("Confirm")},
                {"Esc", tr("Back")}};
    }

    NetworkForm& m_state;
};

} // namespace

Route routes::network() {
    return {"network", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<NetworkScreen>(services);
            }};
}

} // namespace screens
