#include "net/sockets.hpp"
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

/// With a copy of 1.0.0 at the other end, both wait here until the host has accepted.
class LobbyScreen final : public PageScreen {
public:
    explicit LobbyScreen(Services& services)
        : PageScreen(services,
                     services.launcher.peer()->role() == net::Peer::Role::Host ? tr("Hosting")
                                                                               : tr("Joining"),
                     routes::network()),
          m_peer(*services.launcher.peer()) {}

    std::optional<Route> update(Millis /*now*/) override {
        if (services().launcher.peer() == nullptr) {
            return routes::roomLobby();
        }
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
        m_newsCard = view::cutTop(rest, 260);
        if (isAsking()) {
            const Rect row = Rect::around(m_newsCard.centre() + Vec2(0, 80), {480, 48});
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
        return tr("Calling…");
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_newsCard);
        const Rect line = Rect::around(m_newsCard.centre() - Vec2(0, 60),
                                       {m_newsCard.width - 2 * view::cardPadding, 40});
        view::drawLine(canvas, news(), line,
                       art().strong(30).in(theme().accent).aligned(Align::Centre));
        view::drawParagraphWithin(canvas,
                                  tr("The other copy is Ninewell 1.0, so this is a match for two, "
                                     "by Classic or modern rules."),
                                  line.moved({0, 50}), art().plain(16).aligned(Align::Centre));
    }

    Rect m_newsCard;
    net::Peer& m_peer;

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
