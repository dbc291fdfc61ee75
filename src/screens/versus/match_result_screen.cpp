#include "bot/levels.hpp"
#include "screens/results/summary.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/controller.hpp"
#include "view/effects/confetti.hpp"

#include <cassert>
#include <memory>

namespace screens {
namespace {

std::string headingOfMatch(const session::Session& session) {
    const rules::Seat winner = session.match().winner().value();
    if (session::sharesKeyboard(session.header())) {
        return tr("{} wins", shownName(session.header(), winner));
    }
    return winner == session.header().own ? tr("You win!") : tr("You lose");
}

class MatchResultScreen final : public FormScreen {
public:
    explicit MatchResultScreen(Services& services)
        : FormScreen(services, routes::versus()), m_replay(session().recorder().replay()) {}

    void begin(const std::optional<Cursor>& cursor) override {
        FormScreen::begin(cursor);
        const bool isFirstVisit = !cursor;
        if (isFirstVisit && isTriumph()) {
            m_confetti.emplace(art(), services().input.now);
        }
    }

    std::optional<Route> handle(const Event& event) override {
        if (m_offersRematch && commandInMenu(services(), event) == profile::Command::Restart) {
            return beginRematch(services());
        }
        return FormScreen::handle(event);
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_confetti && m_confetti->isFlying(services().input.now) ? engine::nextFrame
                                                                        : engine::forever;
    }

private:
    [[nodiscard]] session::Session& session() const { return services().current.session(); }
    [[nodiscard]] bool hasWon() const {
        return session().match().winner() == session().header().own;
    }
    [[nodiscard]] bool isTriumph() const {
        return hasWon() || session::sharesKeyboard(session().header());
    }

    void build() override {
        Actions actions = replayActions(services(), m_replay, routes::matchResult());
        if (m_offersRematch) {
            actions.insert(actions.begin(),
                           {tr("Rematch"), [this] { return beginRematch(services()); }, Key::R});
        }
        const std::optional<bot::Contender>& bot = services().launcher.opponent();
        if (hasWon() && bot && bot->isOurs() && bot->level < bot::levelCount) {
            actions.push_back({tr("Next level"),
                               [this, level = bot->level + 1] {
                                   return beginMatch(services(), bot::Contender{level});
                               },
                               Key::N});
        }
        actions.push_back({tr("Leave"), routes::versus});
        m_layout.emplace(content(), isTall(), actions.size());
        for (const Action& action : actions) {
            addButton(action, m_layout->buttons.at(form().size()), "Esc");
        }
    }

    void drawBehindForm(Canvas& canvas) const override {
        const replay::Header& header = session().header();
        drawMatchReport(canvas, art(), m_layout->besideSummary(), header, session().match());
        if (m_confetti) {
            m_confetti->draw(canvas, services().input.now);
        }
        drawSummary(canvas, art(), *m_layout,
                    {.title = tr(header.spec.mode->title),
                     .headline = headingOfMatch(session()),
                     .verdict = tr("Against {}", shownName(header, header.firstOpponentSeat())),
                     .isTriumph = isTriumph(),
                     .remark = session().trouble(),
                     .picture = pictureOfMatch(header, isTriumph())});
    }

    replay::SharedReplay m_replay;
    bool m_offersRematch = true;
    std::optional<ReportLayout> m_layout;
    std::optional<view::Confetti> m_confetti;
};

} // namespace

Route routes::matchResult() {
    return {"match-result", [](Services& services) {
                assert(services.current.session().match().winner());
                return std::make_unique<MatchResultScreen>(services);
            }};
}

} // namespace screens
