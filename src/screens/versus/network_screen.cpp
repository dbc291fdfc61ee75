#include "engine/ui/text_field.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/scene/scenes.hpp"

#include <functional>
#include <memory>
#include <tuple>

namespace screens {
namespace {

/// Asks for a name, and whether to host or where to join.
class NetworkScreen final : public PageScreen {
public:
    explicit NetworkScreen(Services& services)
        : PageScreen(services, tr("Over the network"), routes::versus()),
          m_state(services.memory.network) {}

    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::versus)}};
    }

private:
    static constexpr std::string_view hostId = "host";
    static constexpr std::string_view addressId = "address";

    void build() override {
        constexpr std::size_t longestAddress = 48;
        Rect room = body();
        std::tie(m_choices, m_side) = split(view::cutTop(room, isTall() ? 800 : 430), 0.58F, 430);
        Rect rest = m_choices.grown(-view::cardPadding);
        m_nameLabel = view::cutTop(rest, 30);
        addField(m_state.name, profile::maxNameLength, nextRow(rest),
                 [this] { form().focusOn(hostId); });
        view::cutTop(rest, 20);
        addButton({tr("Host a match"), [this] { return host(services()); }}, nextRow(rest))
            .setId(hostId);
        view::cutTop(rest, 20);
        m_addressLabel = view::cutTop(rest, 30);
        addField(m_state.typedAddress, longestAddress, nextRow(rest), [this] {
            goTo(join(services()));
        }).setId(addressId);
        addButton({tr("Join that match"), [this] { return join(services()); }}, nextRow(rest));
        m_trouble = view::inset(rest, 0, 12);
        form().focusOn(m_state.typedAddress.empty() ? hostId : addressId);
    }

    engine::Widget& addField(std::string& text, std::size_t length, Rect bounds,
                             std::function<void()> onEnter) {
        return form().add<engine::TextField>(
            bounds, *art().widgetTheme().bold, text, length,
            engine::TextField::Listeners{[&text](const std::string& typed) { text = typed; },
                                         std::move(onEnter)});
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_choices);
        view::drawLabel(canvas, tr("Your name"), m_nameLabel, art().label());
        view::drawLabel(canvas, tr("OR THE ADDRESS THAT THE HOST GAVE YOU"), m_addressLabel,
                        art().label());
        view::drawParagraphWithin(canvas, m_state.trouble, m_trouble,
                                  art().strong(17).in(theme().danger));

        Rect rest = drawTitledCard(canvas, art(), m_side, tr("How it works"));
        view::flowParagraph(canvas,
                            tr("One hosts and the other joins. There is no account and no server."),
                            rest, art().plain(17).in(theme().text), 12);
        view::flowParagraph(canvas,
                            tr("The host's settings decide the rules. Traffic is not encrypted."),
                            rest, art().plain(17), 12);
        drawBlockPicture(canvas, art(), rest.grown(-6),
                         "OO.......TT OO.i.i.i.TT ##.......## ###.....###");
    }

    [[nodiscard]] view::Hints formHints() const override {
        if (dynamic_cast<const engine::TextField*>(&form().focused()) == nullptr) {
            return PageScreen::formHints();
        }
        return {{upAndDownCaps(), tr("Choose")},
                {{confirmCap(services())}, tr("Confirm")},
                {{backCap(services())}, tr("Back")}};
    }

    NetworkForm& m_state;
    Rect m_choices;
    Rect m_side;
    Rect m_nameLabel;
    Rect m_addressLabel;
    Rect m_trouble;
};

} // namespace

Route routes::network() {
    return {"network", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<NetworkScreen>(services);
            }};
}

} // namespace screens
