#include "net/enet_link.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"

#include <fmt/format.h>

#include <utility>

namespace screens {
namespace {

using Stage = net::Peer::Stage;

/// Until the host has accepted a guest.
class LobbyScreen final : public PageScreen {
public:
    explicit LobbyScreen(Context& context)
        : PageScreen(context,
                     context.match.peer()->role() == net::Peer::Role::Host ? tr("Hosting")
                                                                           : tr("Joining"),
                     Next::Network),
          m_peer(*context.match.peer()),
          m_addresses(addressesToGiveOut(context.network.listening)) {
        fillForm();
    }

    std::optional<Next> update(Millis /*now*/) override {
        if (m_peer.stage() == Stage::Closed) {
            context().network.trouble = m_peer.partingWords();
            context().log(context().network.trouble);
            return Next::Network;
        }
        if (std::exchange(m_asking, isAsking() ? m_peer.name() : "") != m_asking) {
            context().log("guest " + m_asking);
            context().sounds.play(view::Effect::Count);
            fillForm();
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool hosts() const { return m_peer.role() == net::Peer::Role::Host; }
    [[nodiscard]] bool isAsking() const { return hosts() && m_peer.stage() == Stage::Greeted; }

    void fillForm() {
        clearForm();
        if (isAsking()) {
            addActions({{tr("Accept"), [this] { return answer(true); }},
                        {tr("Turn away"), [this] { return answer(false); }}},
                       row(7));
        }
        addLink(tr("Back"), lastRow(), Next::Network);
    }

    std::optional<Next> answer(bool accepts) {
        if (isAsking()) {
            accepts ? context().match.accept(context().now) : m_peer.drop(net::Goodbye::Declined);
        }
        return context().match.session() == nullptr ? std::nullopt : std::optional(Next::Match);
    }

    [[nodiscard]] std::string news() const {
        if (m_peer.stage() == Stage::Greeted) {
            return hosts() ? tr("{} wants to play.", m_peer.name())
                           : tr("Waiting for {} to accept…", m_peer.name());
        }
        return hosts() ? tr("Waiting for a guest…") : tr("Calling…");
    }

    void drawBody(Canvas& canvas) const override {
        const Rect inside =
            view::drawTitledCard(canvas, art(), {body.left, body.top, body.width, 200},
                                 hosts() ? tr("GIVE OUT THIS ADDRESS") : tr("ADDRESS"));
        const std::string address =
            hosts() ? m_addresses.front().text() : context().network.typedAddress;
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
                                inside.moved({0, 82}), art().plain(15));
        }
        drawText(canvas, news(), row(5.6F).at(0.5F, 0.5F),
                 art().strong(24).in(theme().accent).aligned(Align::Centre));
        if (m_peer.parting() && m_peer.stage() == Stage::Waiting) {
            drawText(canvas, m_peer.partingWords(), row(7).centre(),
                     art().plain(15).aligned(Align::Centre));
        }
    }

    net::Peer& m_peer;
    std::vector<net::Address> m_addresses;
    /// The guest that the form asks about.
    std::string m_asking;
};

} // namespace

ScreenPointer lobbyScreen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace screens
