#include "engine/ui/text_field.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"

namespace screens {
namespace {

/// Asks for a name, and whether to host or where to join.
class NetworkScreen final : public PageScreen {
public:
    explicit NetworkScreen(Context& context)
        : PageScreen(context, tr("Over the network"), Next::Versus), m_state(context.network) {
        constexpr std::size_t longestAddress = 48;
        addField(m_state.name, profile::maxNameLength, row(0.5F), [this] { form().setFocus(1); });
        addAction({tr("Host a match"), [&context] { return host(context); }}, row(2));
        addField(m_state.typedAddress, longestAddress, row(4.2F),
                 [this, &context] { goTo(join(context)); });
        addAction({tr("Join that match"), [&context] { return join(context); }}, row(5.3F));
        addLink(tr("Back"), lastRow(), Next::Versus);
        form().setFocus(m_state.typedAddress.empty() ? 1 : 2);
    }

private:
    void addField(std::string& text, std::size_t length, Rect bounds,
                  std::function<void()> onEnter) {
        form().add<engine::TextField>(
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

    Context::Network& m_state;
};

} // namespace

ScreenPointer networkScreen(Context& context) {
    return std::make_unique<NetworkScreen>(context);
}

} // namespace screens
