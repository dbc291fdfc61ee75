#include "engine/sys/text.hpp"
#include "engine/ui/text_field.hpp"
#include "net/discovery.hpp"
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

    std::optional<Route> handle(const Event& event) override {
        if (asksToPaste(event)) {
            return pasting().perform();
        }
        if (const auto* const pasted = event.as<engine::TextPasted>()) {
            m_state.typedAddress = engine::printable(engine::trimmed(pasted->text), longestAddress);
            rebuild();
            form().focusOn(joinId);
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis now) override {
        if (m_finder) {
            m_finder->update(now);
        }
        if (m_finder && m_finder->rooms() != m_nearby) {

            m_nearby = m_finder->rooms();
            services().log(fmt::format("nearby {}", m_nearby.size()));
            rebuild();
            if (!m_nearby.empty() && form().isFocusOn(lookId)) {
                form().focusOn(m_nearby.front().address.text());
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_finder ? 100 : engine::forever; }

    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::versus)}};
    }

private:
    static constexpr std::size_t longestAddress = 160;
    static constexpr std::string_view hostId = "host";
    static constexpr std::string_view lookId = "look";
    static constexpr std::string_view addressId = "address";
    static constexpr std::string_view joinId = "join";

    void build() override {

        Rect room = body();
        std::tie(m_choices, m_side) = split(view::cutTop(room, isTall() ? 880 : 480), 0.55F, 450);
        Rect rest = m_choices.grown(-view::cardPadding);
        m_nameLabel = view::cutTop(rest, 30);
        addField(m_state.name, profile::maxNameLength, nextRow(rest),
                 [this] { form().focusOn(hostId); });
        view::cutTop(rest, 20);
        const std::vector<Rect> here = view::gridIn(nextRow(rest), 2, 2, 8);
        addButton({tr("Host a room"), [this] { return host(services()); }}, here[0]).setId(hostId);
        addButton(staying(tr("Look for rooms"), [this] { look(); }), here[1]).setId(lookId);

        view::cutTop(rest, 20);
        m_addressLabel = view::cutTop(rest, 30);
        addField(m_state.typedAddress, longestAddress, nextRow(rest), [this] {
            goTo(join(services()));
        }).setId(addressId);
        const std::vector<Rect> ways = view::gridIn(nextRow(rest), 3, 3, 8);
        addButton({tr("Join"), [this] { return join(services()); }}, ways[0]).setId(joinId);
        addButton({tr("Only watch"), [this] { return join(services(), /*watches=*/true); }},
                  ways[1]);
        addButton(pasting(), ways[2]);
        addNearbyRooms();
        m_trouble = view::inset(rest, 0, 12);
        form().focusOn(m_state.typedAddress.empty() ? hostId : addressId);
    }

    void addNearbyRooms() {
        constexpr std::size_t mostShown = 5;
        Rect rest = view::insideTitledCard(m_side);
        m_remark = view::cutBottom(rest, 84);
        m_searchState = Rect{rest.left, rest.top, rest.width, rowHeight};

        for (const net::NearbyRoom& room :
             std::span(m_nearby).first(std::min(m_nearby.size(), mostShown))) {
            const auto enter = [this, address = room.address.text()] {
                m_state.typedAddress = address;
                return join(services());
            };
            addButton({fmt::format("{} · {}", room.host,
                                   engine::counted(room.players, "{} player", "{} players")),
                       enter},
                      nextRow(rest))
                .setId(room.address.text());
        }
    }

    /// A launch that named a loopback address sends nothing beyond this machine.
    void look() try {
        const Launch& launch = services().launch;
        const bool staysHere =
            launch.host.value_or(launch.join.value_or(net::Address())).isLoopback();
        m_finder.emplace(staysHere ? std::vector<net::Address>() : net::placesToAsk());
    } catch (const std::runtime_error& error) {
        m_state.trouble = error.what();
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
        view::drawLabel(canvas, tr("Or an invitation, or an address"), m_addressLabel,
                        art().label());
        view::drawParagraphWithin(canvas, m_state.trouble, m_trouble,
                                  art().strong(17).in(theme().danger));

        drawTitledCard(canvas, art(), m_side, tr("On your network"));
        if (m_finder && m_nearby.empty()) {
            view::drawLine(canvas, tr("Looking for rooms…"), m_searchState, art().strong(18));
        }

        view::drawParagraphWithin(canvas,
                                  tr("There is no account, and all traffic is encrypted. A "
                                     "server's address without a code makes a new room there."),
                                  m_remark, art().plain(15));
    }

    [[nodiscard]] view::Hints formHints() const override {
        if (textField() == nullptr) {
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
    Rect m_remark;
    Rect m_searchState;

    std::optional<net::RoomFinder> m_finder;
    std::vector<net::NearbyRoom> m_nearby;
};

} // namespace

Route routes::network() {
    return {"network", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<NetworkScreen>(services);
            }};
}

} // namespace screens
