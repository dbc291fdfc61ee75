#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/controller.hpp"

#include <cassert>

namespace screens {
namespace {

std::string headingOfMatch(const session::Session& session) {
    const rules::Seat winner = session.match().winner().value();
    if (session::sharesKeyboard(session.header())) {
        return tr("{} wins", shownName(session.header(), winner));
    }
    return winner == session.header().own ? tr("You win!") : tr("You lose");
}

class MatchResultScreen final : public PageScreen {
public:
    explicit MatchResultScreen(Services& services)
        : PageScreen(services, headingOfMatch(services.current.session()), routes::versus()) {
        const std::optional<bot::Contender>& bot = services.launcher.opponent();
        const bool won = session().match().winner() == session().header().own;
        Actions again{{tr("Rematch"), [&services] { return beginRematch(services); }, Key::R}};
        if (won && bot && bot->isOurs() && bot->level < bot::levelCount) {
            again.push_back({tr("Next level"),
                             [&services, level = bot->level + 1] {
                                 return beginMatch(services, bot::Contender{level});
                             },
                             Key::N});
        }
        addActions(again, lastRow().moved({0, -92}));
        session().recorder().flush();
        addActions(replayActions(services, replay::decode(session().recorder().bytes()),
                                 routes::matchResult()),
                   lastRow().moved({0, -46}));
        addBack();
    }

private:
    [[nodiscard]] session::Session& session() const { return services().current.session(); }

    [[nodiscard]] std::string news() const {
        const net::Peer* const peer = services().launcher.peer();
        if (peer == nullptr) {
            return session().trouble();
        }
        if (peer->stage() == net::Peer::Stage::Closed) {
            return peer->partingWords() + " " + tr("The replay is in the history.");
        }
        if (peer->wasAskedForRematch()) {
            return tr("Waiting for {}…", peer->name());
        }
        return peer->wantsRematch() ? tr("{} wants a rematch.", peer->name()) : "";
    }

    void drawBody(Canvas& canvas) const override {
        drawMatchReport(canvas, art(), {body.left, body.top, body.width, 310}, session().header(),
                        session().match());
        view::drawParagraph(canvas, news(), {body.left, body.top + 324, body.width, 0},
                            art().plain(17).in(theme().accent));
    }
};

} // namespace

Route routes::matchResult() {
    return {"match-result", [](Services& services) {
                assert(services.current.session().match().winner());
                return std::make_unique<MatchResultScreen>(services);
            }};
}

} // namespace screens
