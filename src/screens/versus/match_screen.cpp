#include "screens/play/game_controls.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "screens/versus/match_panels.hpp"
#include "screens/versus/match_stage.hpp"
#include "view/panels/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <iterator>
#include <memory>

namespace screens {
namespace {

using session::Phase;

/// The last round stays on show this long before the result takes its place.
constexpr Millis lastLook = 1500;

/// The one screen of every match.
class MatchScreen final : public Screen {
public:
    explicit MatchScreen(Services& services)
        : m_services(services), m_session(services.current.session()),
          m_stage(services, m_session.header()), m_controls(services) {
        showRound();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const bool isPress = down != nullptr && !down->repeat;
        const bool isPauseKey = isPress && m_controls.commandOf(*down) == profile::Command::Pause;
        if (m_menu) {
            std::optional<Route> next = m_menu->handle(event);
            if (m_menu && isPauseKey) {
                closeMenu(event.time);
            }
            return next;
        }
        if (m_session.phase() == Phase::Over) {
            const bool skips =
                isPauseKey || (isPress && m_controls.commandOf(*down) == profile::Command::Restart);
            if (skips) {
                return routes::matchResult();
            }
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
        if (m_session.phase() == Phase::Paused) {
            m_stage.holdStill(now);
        }
        m_stage.showEvents([this](rules::Seat seat) { return m_session.takeEvents(seat); }, now);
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
        return m_stage.ambience(m_session.phase() != Phase::Over &&
                                m_session.phase() != Phase::Paused);
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_session.phase() == Phase::Paused ? engine::forever : engine::nextFrame;
    }

    [[nodiscard]] view::Hints hints() const override {
        return m_menu ? m_menu->hints() : playHints();
    }

    void draw(Canvas& canvas) const override {
        m_stage.draw(
            canvas, [this](rules::Seat seat) { return sideAt(seat); }, status(), playHints());
        if (m_menu) {
            m_menu->draw(canvas);
        }
    }

private:
    /// Only a match on this machine stops for the menu.
    void openMenu(Millis at) {
        m_controls.pause(at);
        const Action playOn{tr("Play on"), [this] {
                                closeMenu(m_services.input.now);
                                return std::nullopt;
                            }};
        const bool isPaused = m_session.canPause();
        m_menu.emplace(m_services,
                       Overlay::Contents{
                           .title = isPaused ? tr("Paused") : tr("The match goes on"),
                           .actions = {playOn,
                                       {isPaused ? tr("Leave the match") : tr("Give up and leave"),
                                        routes::versus}},
                           .back = playOn});
    }

    void closeMenu(Millis at) {
        if (m_session.phase() == Phase::Paused) {
            m_stage.holdStill(at);
        }
        m_menu.reset();
        m_controls.resume(at);
    }

    void showRound() {
        m_round = m_session.match().round();
        m_stage.showRound([this](rules::Seat seat) {
            const bool isHere =
                seat == m_session.ownSeat() || session::sharesKeyboard(m_session.header());
            return view::MatchView::Board{m_session.match().game(seat), isHere};
        });
    }

    [[nodiscard]] view::MatchView::Side sideAt(rules::Seat seat) const {
        const rules::Match& match = m_session.match();
        view::MatchView::Side side = sideOf(m_services, m_session.header(), seat,
                                            match.timeline(seat), match.totals(seat).wins);
        side.banner = m_controls.beat() > 0 ? std::to_string(m_controls.beat())
                                            : bannerOf(m_session.header(), match, seat);
        side.options.isConcealed = m_session.phase() == Phase::Paused;
        return side;
    }

    [[nodiscard]] std::string status() const {
        return tr("ROUND {}", m_round + 1) + " · " + engine::clockText(m_session.game().time());
    }

    [[nodiscard]] view::Hints playHints() const {
        session::Occasion occasion = session::Occasion::of(m_session);
        occasion.stage = session::Occasion::Stage::Playing;
        if (!session::sharesKeyboard(m_session.header())) {
            return hintsFor(m_services, occasion);
        }
        view::Hints keys = hintsFor(m_services, occasion, profile::Device::LeftHalf);
        keys.push_back({{{"Esc", Key::Escape}}, tr("Pause")});
        std::ranges::move(hintsFor(m_services, occasion, profile::Device::RightHalf),
                          std::back_inserter(keys));
        return keys;
    }

    Services& m_services;
    session::Session& m_session;
    MatchStage m_stage;
    GameControls m_controls;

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
