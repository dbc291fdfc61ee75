#include "net/enet_link.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/sound/cues.hpp"

#include <algorithm>
#include <cassert>
#include <memory>
#include <span>

namespace screens {
namespace {

using Stage = net::Peer::Stage;

/// The host and the guest both wait here until the host has accepted.
class LobbyScreen final : public PageScreen {
public:
    explicit LobbyScreen(Services& services)
        : PageScreen(services,
                     services.launcher.peer()->role() == net::Peer::Role::Host ? tr("Hosting")
                                                                               : tr("Joining"),
                     routes::network()),
          m_peer(*services.launcher.peer()),
          m_addresses(addressesToGiveOut(services.memory.network.listening)) {}

    std::optional<Route> update(Millis /*now*/) override {
        if (m_peer.stage() == Stage::Closed) {
            services().memory.network.trouble = m_peer.partingWords();
            services().log(services().memory.network.trouble);
            return routes::network();
        }
        const std::string asking = isAsking() ? m_peer.name() : "";
        if (asking != m_asking) {
            m_asking = asking;
            services().log("guest " + m_asking);
            services().sounds.play(view::Effect::Count);
            rebuild();
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool hosts() const { return m_peer.role() == net::Peer::Role::Host; }
    [[nodiscard]] bool isAsking() const { return hosts() && m_peer.stage() == Stage::Greeted; }

    void build() override {
        Rect rest = body();
        m_addressCard = view::cutTop(rest, 200, view::cardGap);
        m_newsCard = view::cutTop(rest, 190);
        if (isAsking()) {
            const Rect row = Rect::around(m_newsCard.centre() + Vec2(0, 50), {480, 48});
            const std::vector<Rect> buttons = view::gridIn(row, 2, 2);
            addButton({tr("Accept"), [this] { return accept(); }}, buttons[0]);
            addButton({tr("Turn away"), [this] { return turnAway(); }}, buttons[1]);
        }
    }

    std::optional<Route> accept() {
        if (!isAsking()) {
            return std::nullopt; // The guest has gone since the form was filled.
        }
        return acceptGuest(services());
    }

    std::optional<Route> turnAway() {
        if (isAsking()) {
            m_peer.drop(net::Goodbye::Declined);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string news() const {
        if (m_peer.stage() == Stage::Greeted) {
            return hosts() ? tr("{} wants to play.", m_peer.name())
                           : tr("Waiting for {} to accept…", m_peer.name());
        }
        return hosts() ? tr("Waiting for a guest…") : tr("Calling…");
    }

    void drawBody(Canvas& canvas) const override {
        const Rect inside = view::drawTitledCard(
            canvas, art(), m_addressCard, hosts() ? tr("GIVE OUT THIS ADDRESS") : tr("ADDRESS"));
        const std::string address =
            hosts() ? m_addresses.front().text() : services().memory.network.typedAddress;
        drawText(canvas, address, inside.at(0, 0.25F),
                 shrunkTo(inside.width, address, art().strong(44)));
        if (hosts()) {
            std::string others;
            for (const net::Address& other :
                 std::span(m_addresses)
                     .subspan(1, std::min<std::size_t>(m_addresses.size() - 1, 3))) {
                others += tr("Or {}.", other.text()) + " ";
            }
            view::drawParagraph(canvas,
                                others + tr("From outside your network, a guest needs your "
                                            "router's address, with UDP port {} forwarded here.",
                                            m_addresses.front().port),
                                inside.moved({0, 76}), art().plain(16));
        }
        drawCard(canvas, art(), m_newsCard);
        const Rect line = Rect::around(m_newsCard.centre() - Vec2(0, 20),
                                       {m_newsCard.width - 2 * view::cardPadding, 40});
        view::drawLine(canvas, news(), line,
                       art().strong(30).in(theme().accent).aligned(Align::Centre));
        if (m_peer.parting() && m_peer.stage() == Stage::Waiting) {
            view::drawLine(canvas, m_peer.partingWords(), line.moved({0, 50}),
                           art().plain(16).aligned(Align::Centre));
        }
    }

    Rect m_addressCard;
    Rect m_newsCard;
    net::Peer& m_peer;
    std::vector<net::Address> m_addresses;
    /// This is the name of the guest that the form asks about.
    std::string m_asking;
};

} // namespace

Route routes::lobby() {
    return {"lobby", [](Services& services) {
                assert(services.launcher.peer() != nullptr);
                return std::make_unique<LobbyScreen>(services);
            }};
}

} // namespace screens
