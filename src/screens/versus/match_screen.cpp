#include "screens/play/game_controls.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/event_log.hpp"

#include <fmt/format.h>

#include <cassert>
#include <utility>

namespace screens {
namespace {

using session::Phase;

/// This part of the window's height is left for the wells.
constexpr float wellsShare = 0.95F;
/// The last round stays on show this long before the result takes its place.
constexpr Millis lastLook = 1500;
constexpr Rect leavingCard{310, 250, 340, 210};

/// The one screen of every match.
class MatchScreen final : public Screen {
public:
    explicit MatchScreen(Services& services)
        : m_services(services), m_session(services.current.session()),
          m_seats(seatsAsShown(m_session.header())), m_controls(services) {
        showRound();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const bool isPress = down != nullptr && !down->repeat;
        const bool isPauseKey = isPress && m_controls.commandOf(*down) == profile::Command::Pause;
        if (m_menu) {
            std::optional<Route> next = m_menu->handle(event, pageView());
            if (m_menu && (isPauseKey || event.isPress(Key::PadB))) {
                closeMenu(event.time);
            }
            return next;
        }
        if (m_session.phase() == Phase::Over) {
            return std::nullopt;
        }
        if (isPauseKey || (event.interrupts() && m_session.canPause())) {
            openMenu(event.time);
        } else if (event.interrupts()) {
            m_controls.pause(event.time);
        } else if (isPress) {
            m_controls.press(*down, event.time);
        } else if (const auto* const up = event.as<engine::KeyUp>()) {
            m_controls.release(*up, event.time);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        if (m_session.phase() == Phase::Paused && !m_menu) {
            openMenu(now); // The session has paused itself, after a stall.
        }
        if (m_round != m_session.match().round()) {
            showRound();
        }
        showEvents(now);
        m_controls.soundCountdown();

        if (m_session.phase() != Phase::Over) {
            m_lastInPlay = now;
        }
        if (engine::elapsed(m_lastInPlay, now) >= lastLook) {
            return routes::matchResult();
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        const bool runs = m_session.phase() != Phase::Over && m_session.phase() != Phase::Paused;
        return {.hasMusic = runs,
                .isTense = m_session.game().isInDanger(),
                .isInPlay = runs,
                .isInGame = true};
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_session.phase() == Phase::Paused ? engine::forever : engine::nextFrame;
    }

    void draw(Canvas& canvas) const override {
        m_view->draw(canvas, canvas.size().y * wellsShare, sides(), m_session.header().roundsToWin,
                     m_session.phase() == Phase::Paused);
        canvas.setView(pageView());
        const Rect area = canvas.visibleArea();
        drawHints(canvas, m_services.art, hints(), {area.left, area.bottom() - 34, area.width, 0},
                  Align::Centre);
        drawText(canvas, status(), area.at(0.5F, 0) + Vec2(0, 20),
                 m_services.art.label().aligned(Align::Centre));
        if (m_menu) {
            m_menu->draw(canvas);
        }
    }

private:
    [[nodiscard]] engine::View pageView() const {
        return engine::View::fitting({960, 720}, m_services.input.windowSize);
    }
    /// Only a match on this machine stops for the menu.
    void openMenu(Millis at) {
        m_controls.pause(at);
        const auto playOn = [this] {
            closeMenu(m_services.input.now);
            return std::nullopt;
        };
        const Rect row{leavingCard.left + 20, leavingCard.top + 100, leavingCard.width - 40, 42};
        m_menu.emplace(
            m_services,
            Overlay::Contents{[this](Canvas& canvas) { drawMenuCard(canvas); }, tr("Play on")});
        m_menu->addButton({tr("Play on"), playOn}, row);
        m_menu->addButton({m_session.canPause() ? tr("Leave the match") : tr("Give up and leave"),
                           routes::versus},
                          row.moved({0, 48}));
    }

    void drawMenuCard(Canvas& canvas) const {
        const view::Art& art = m_services.art;
        const std::string heading = m_session.canPause() ? tr("Paused") : tr("The match goes on");
        canvas.fill(leavingCard, art.theme().well, 12);
        canvas.outline(leavingCard, art.theme().rim, 12, 1);
        drawText(canvas, heading, leavingCard.at(0.5F, 0.24F),
                 shrunkTo(leavingCard.width - 32, heading, art.strong(30).aligned(Align::Centre)));
    }

    void closeMenu(Millis at) {
        if (m_session.phase() == Phase::Paused) {
            m_view->holdStill(at);
        }
        m_menu.reset();
        m_controls.resume(at);
    }

    void showRound() {
        const rules::Match& match = m_session.match();
        m_round = match.round();
        std::vector<view::MatchView::Board> boards;
        for (const rules::Seat seat : m_seats) {
            const bool isHere =
                seat == m_session.ownSeat() || session::sharesKeyboard(m_session.header());
            boards.push_back({match.game(seat), isHere});
        }
        m_view.emplace(m_services.art, boards, m_services.input.now);
        m_view->continueDrift(m_services.memory.backdropDrift);
    }

    void showEvents(Millis now) {
        std::vector<rules::Events> events;
        events.reserve(m_seats.size());
        for (const rules::Seat seat : m_seats) {
            events.push_back(m_session.takeEvents(seat));
        }
        for (const rules::Event& event : events.front()) {
            m_services.log(session::describe(event));
        }
        if (m_session.phase() == Phase::Paused) {
            m_view->holdStill(now);
        }
        m_services.sounds.play(m_view->update(events, now));
        m_services.memory.backdropDrift = m_view->mood().drift;
    }

    [[nodiscard]] std::vector<view::MatchView::Side> sides() const {
        const rules::Match& match = m_session.match();
        std::vector<view::MatchView::Side> sides;
        for (const rules::Seat seat : m_seats) {
            sides.push_back(sideOf(m_services, m_session.header(), seat, match.timeline(seat),
                                   match.totals(seat).wins));
            sides.back().banner = bannerOf(seat);
        }
        return sides;
    }

    [[nodiscard]] std::string bannerOf(rules::Seat seat) const {
        const rules::Match& match = m_session.match();
        if (m_controls.beat() > 0) {
            return std::to_string(m_controls.beat());
        }
        if (match.winner()) {
            return match.winner() == seat ? tr("Winner!") : "";
        }
        if (match.isRoundDecided() && !match.roundWinner()) {
            return tr("Draw");
        }
        return match.roundWinner() == seat ? tr("Round won") : "";
    }

    [[nodiscard]] std::string status() const {
        const net::Peer* const peer = m_services.launcher.peer();
        std::string round = tr("ROUND {}", m_round + 1);
        if (peer == nullptr || peer->stage() == net::Peer::Stage::Closed) {
            return round;
        }
        return peer->isQuiet() ? round + " · " + tr("WAITING FOR THE NETWORK")
                               : fmt::format("{} · PING {} MS", round, peer->ping());
    }

    [[nodiscard]] view::Hints hints() const {
        if (m_menu) {
            return m_menu->hints();
        }
        if (!session::sharesKeyboard(m_session.header())) {
            view::Hints keys = pieceHintsOf(m_services, m_session.timeline());
            keys.push_back({capOf(m_services, profile::Command::Pause),
                            m_session.canPause() ? tr("Pause") : tr("Leave")});
            return keys;
        }
        view::Hints keys =
            halfHintsOf(m_services, m_session.game().rules(), profile::Device::LeftHalf);
        keys.push_back({"Esc", tr("Pause")});
        std::ranges::move(
            halfHintsOf(m_services, m_session.game().rules(), profile::Device::RightHalf),
            std::back_inserter(keys));
        return keys;
    }

    Services& m_services;
    session::Session& m_session;
    std::vector<rules::Seat> m_seats;
    GameControls m_controls;
    std::optional<view::MatchView> m_view;
    int m_round = 0;
    std::optional<Overlay> m_menu;
    Millis m_lastInPlay = m_services.input.now;
};

} // namespace

Route routes::match() {
    return {"match", [](Services& services) {
                assert(services.current.session().header().isMatch());
                return std::make_unique<MatchScreen>(services);
            }};
}

} // namespace screens
