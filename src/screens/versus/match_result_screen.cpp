#include "bot/levels.hpp"
#include "replay/match_replay.hpp"
#include "screens/results/game_actions.hpp"
#include "screens/results/summary.hpp"
#include "screens/rooms/room_cards.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"

#include <memory>

namespace screens {
namespace {

/// The one screen of results for every match.
class MatchResultScreen final : public FormScreen {
public:
    MatchResultScreen(Services& services, session::RoomVisit& visit)
        : FormScreen(services, visit.hasLobby() ? routes::roomLobby() : routes::versus()),
          m_visit(visit), m_bytes(visit.match()->record().bytes()),
          m_replay(replay::decode(m_bytes)), m_hasPlayed(visit.match()->seat().has_value()) {}

    std::optional<Route> handle(const Event& event) override {
        if (m_hasPlayed && commandInMenu(services(), event) == profile::Command::Restart) {
            return beginRematch(services());
        }
        return FormScreen::handle(event);
    }

private:
    [[nodiscard]] const replay::Header& header() const { return m_replay->match->header; }
    [[nodiscard]] const rules::Match& match() const { return m_replay->match->match; }
    [[nodiscard]] bool hasWon() const { return m_hasPlayed && match().hasWon(header().own); }
    [[nodiscard]] bool isTriumph() const { return hasWon() || header().sharesKeyboard(); }

    void build() override {
        Actions actions = actionsOn(services(), {m_replay, [bytes = m_bytes] { return bytes; }},
                                    routes::matchResult());
        if (m_hasPlayed) {
            actions.insert(actions.begin(),
                           {tr("Rematch"), [this] { return beginRematch(services()); }, Key::R});
        }
        const std::optional<bot::Contender>& bot = m_visit.opponent();
        if (hasWon() && bot && bot->isOurs() && bot->level < bot::levelCount) {
            actions.push_back({tr("Next level"),
                               [this, level = bot->level + 1] {
                                   return beginMatch(services(), bot::Contender{level});
                               },
                               Key::N});
        }
        m_layout.emplace(content(), isTall(), actions.size() + 1);
        for (const Action& action : actions) {
            addButton(action, m_layout->buttons.at(form().size()));
        }
        addButton(m_visit.hasLobby() ? Action{tr("Lobby"), routes::roomLobby}
                                     : Action{tr("Leave"), routes::versus},
                  m_layout->buttons.back(), "Esc");
    }

    [[nodiscard]] std::string headline() const {
        if (!m_hasPlayed || header().sharesKeyboard()) {
            return tr("{} wins", shownName(header(), match().winner().value()));
        }
        return hasWon() ? tr("You win!") : tr("You lose");
    }

    [[nodiscard]] std::string remark() const {
        if (m_visit.client().stage() == session::RoomClient::Stage::Gone) {
            return session::wordsOfParting(m_visit.client().parting());
        }

        if (!m_visit.hasLobby()) {
            return m_visit.hosting()->room().runner()->trouble();
        }
        const std::optional<rules::Forfeit>& forfeit = match().forfeited();
        const std::string cause =
            forfeit ? tr("{} left the match.", shownName(header(), forfeit->seat)) + " " : "";
        return cause + tallyOf(m_visit.client().lobby());
    }

    void drawBehindForm(Canvas& canvas) const override {
        drawMatchReport(canvas, art(), m_layout->besideSummary(), header(), match());

        const bool isDuel = m_hasPlayed && match().seats().size() == 2;
        drawSummary(
            canvas, art(), *m_layout,
            {.title = tr(header().spec.mode->title),
             .headline = headline(),
             .verdict =
                 isDuel ? tr("Against {}", shownName(header(), header().firstOpponentSeat())) : "",
             .isTriumph = isTriumph(),
             .remark = remark(),
             .picture = pictureOfMatch(header(), isTriumph())});
    }

    session::RoomVisit& m_visit;
    std::string m_bytes;
    replay::SharedReplay m_replay;
    bool m_hasPlayed;
    std::optional<ReportLayout> m_layout;
};

} // namespace

Route routes::matchResult() {
    return {"match-result", [](Services& services) -> std::unique_ptr<Screen> {
                // A second try from the review of a match leaves the room.
                if (services.launcher.room() == nullptr) {
                    return routes::versus().make(services);
                }
                return std::make_unique<MatchResultScreen>(services, *services.launcher.room());
            }};
}

} // namespace screens
