#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/event_log.hpp"

#include <fmt/format.h>

#include <cassert>
#include <map>
#include <utility>

namespace screens {
namespace {

using MatchPhase = session::MatchSession::Phase;

/// This part of the window's height is left for the wells.
constexpr float wellsShare = 0.95F;
constexpr Rect leavingCard{310, 250, 340, 210};

/// The one screen of every match.
class MatchScreen final : public Screen {
public:
    explicit MatchScreen(Services& services)
        : m_services(services), m_session(*services.match.session()) {
        showRound();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const bool isPress = down != nullptr && !down->repeat;
        const bool pauses = isPress && commandOf(*down) == profile::Command::Pause;
        if (m_menu) {
            std::optional<Route> next = m_menu->handle(event, pageView());
            if (pauses || event.isPress(Key::PadB)) {
                m_menu.reset();
            }
            return next;
        }
        if ((pauses || event.interrupts()) && m_session.phase() != MatchPhase::Over) {
            m_session.pause(event.time);
            m_down.clear();
            if (pauses || isLocal()) {
                openMenu();
            }
        } else if (isPress) {
            press(down->key, down->pad, event.time);
        } else if (const auto* const up = event.as<engine::KeyUp>()) {
            release(up->key, up->pad, event.time);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        followMenu(now);
        if (m_round != m_session.match().round()) {
            showRound();
        }
        rules::BySeat<rules::Events> events = m_session.takeEvents();
        // The view lists the boards from the left, where this machine's player is.
        std::swap(events[0], events.at(seatOn(0)));
        for (const rules::Event& event : events[0]) {
            m_services.log(session::describe(event));
        }
        m_services.sounds.play(m_view->update(events, now));
        m_services.memory.backdropDrift = m_view->mood().drift;
        soundCountdown();
        if (m_session.phase() != MatchPhase::Over) {
            m_lastInPlay = now;
        }
        constexpr Millis lastLook = 1500;
        if (engine::elapsed(m_lastInPlay, now) >= lastLook) {
            return routes::matchResult();
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        const bool runs =
            m_session.phase() != MatchPhase::Over && m_session.phase() != MatchPhase::Paused;
        return {.hasMusic = runs,
                .isTense = m_session.match().game(seatOn(0)).isInDanger(),
                .isInPlay = runs,
                .isInGame = true};
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_session.phase() == MatchPhase::Paused ? engine::forever : engine::nextFrame;
    }

    void draw(Canvas& canvas) const override {
        m_view->draw(canvas, canvas.size().y * wellsShare, std::array{sideOn(0), sideOn(1)},
                     m_session.match().setup().roundsToWin,
                     m_session.phase() == MatchPhase::Paused);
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
    /// A source is a key, and the number of the gamepad that it is on.
    using Source = std::pair<Key, int>;
    using Meaning = std::pair<rules::Seat, rules::Action>;

    [[nodiscard]] engine::View pageView() const {
        return engine::View::fitting({960, 720}, m_services.input.windowSize);
    }
    [[nodiscard]] rules::Seat seatOn(int side) const { return side ^ m_session.header().own; }
    [[nodiscard]] int beat() const {
        return static_cast<int>(std::ceil(m_session.countdownBeats()));
    }
    [[nodiscard]] std::optional<profile::Command> commandOf(const engine::KeyDown& down) const {
        if (meaningOf(down.key, 0)) {
            return std::nullopt;
        }
        return m_services.profile.settings().commandOf(playKeyOf(m_services, down));
    }

    /// Only a match on this machine stops for the menu.
    [[nodiscard]] bool isLocal() const { return m_session.peer() == nullptr; }

    void openMenu() {
        const auto playOn = [this] {
            m_menu.reset();
            return std::nullopt;
        };
        const Rect row{leavingCard.left + 20, leavingCard.top + 100, leavingCard.width - 40, 42};
        m_menu.emplace(
            m_services,
            Overlay::Contents{[this](Canvas& canvas) { drawMenuCard(canvas); }, tr("Play on")});
        m_menu->addButton({tr("Play on"), playOn}, row);
        m_menu->addButton(
            {isLocal() ? tr("Leave the match") : tr("Give up and leave"), routes::versus},
            row.moved({0, 48}));
        m_hadMenu = true;
    }

    void drawMenuCard(Canvas& canvas) const {
        const view::Art& art = m_services.art;
        const std::string heading = isLocal() ? tr("Paused") : tr("The match goes on");
        canvas.fill(leavingCard, art.theme().well, 12);
        canvas.outline(leavingCard, art.theme().rim, 12, 1);
        drawText(canvas, heading, leavingCard.at(0.5F, 0.24F),
                 shrunkTo(leavingCard.width - 32, heading, art.strong(30).aligned(Align::Centre)));
    }

    /// Keeps the session paused for as long as the menu is up, and the view still meanwhile.
    void followMenu(Millis now) {
        if (m_session.phase() == MatchPhase::Paused) {
            m_view->holdStill(now);
            if (!m_hadMenu) {
                openMenu(); // The session has paused itself, after a stall.
            }
        }
        if (m_menu && isLocal()) {
            m_session.pause(now);
        } else {
            m_session.resume(now);
        }
        m_hadMenu = m_menu.has_value();
    }

    void soundCountdown() {
        if (beat() != m_soundedBeat && !m_menu) {
            m_services.sounds.play(beat() == 0 ? view::Effect::Go : view::Effect::Count);
        }
        m_soundedBeat = beat();
    }

    void showRound() {
        const rules::Match& match = m_session.match();
        m_round = match.round();
        m_view.emplace(m_services.art,
                       std::vector<view::MatchView::Board>{
                           {match.game(seatOn(0)), true},
                           {match.game(seatOn(1)), m_services.match.hasTwoPlayersHere()}},
                       m_services.input.now);
        m_view->continueDrift(m_services.memory.backdropDrift);
    }

    /// Of two players, the right one has the first gamepad.
    [[nodiscard]] std::optional<Meaning> meaningOf(Key key, int pad) const {
        const profile::Settings& settings = m_services.profile.settings();
        rules::Seat seat = m_services.match.hasTwoPlayersHere() ? 1 - pad % 2 : seatOn(0);
        std::optional<profile::Command> command = settings.commandOf(key);
        if (m_services.match.hasTwoPlayersHere() && !engine::isOnPad(key)) {
            seat = settings.commandOf(key, profile::Device::LeftHalf) ? 0 : 1;
            command = settings.commandOf(key, seat == 0 ? profile::Device::LeftHalf
                                                        : profile::Device::RightHalf);
        }
        return command && actionOf(*command) ? std::optional(Meaning{seat, *actionOf(*command)})
                                             : std::nullopt;
    }

    void press(Key key, int pad, Millis at) {
        if (const std::optional<Meaning> meaning = meaningOf(key, pad)) {
            m_down[{key, pad}] = *meaning;
            m_session.strike(meaning->first, meaning->second, false, at);
            m_session.strike(meaning->first, meaning->second, true, at);
        }
    }

    void release(Key key, int pad, Millis at) {
        const auto released = m_down.extract({key, pad});
        if (released && std::ranges::none_of(m_down, [&](const auto& held) {
                return held.second == released.mapped();
            })) {
            m_session.strike(released.mapped().first, released.mapped().second, false, at);
        }
    }

    [[nodiscard]] view::MatchView::Side sideOn(int side) const {
        const rules::Match& match = m_session.match();
        const rules::Seat seat = seatOn(side);
        view::MatchView::Side shown = sideOf(m_services, m_session.header().names.at(seat),
                                             match.timeline(seat), match.totals(seat).wins);
        if (beat() > 0) {
            shown.banner = std::to_string(beat());
        } else if (match.winner()) {
            shown.banner = match.winner() == seat ? tr("Winner!") : "";
        } else if (match.hasLostRound(rules::otherThan(seat))) {
            shown.banner = match.hasLostRound(seat) ? tr("Draw") : tr("Round won");
        }
        return shown;
    }

    [[nodiscard]] std::string status() const {
        const net::Peer* const peer = m_session.peer();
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
        if (!m_services.match.hasTwoPlayersHere()) {
            view::Hints keys = pieceHintsOf(m_services, m_session.match().timeline(0));
            keys.push_back({capOf(m_services, profile::Command::Pause),
                            isLocal() ? tr("Pause") : tr("Leave")});
            return keys;
        }
        view::Hints keys =
            halfHintsOf(m_services, m_session.match().game(0).rules(), profile::Device::LeftHalf);
        keys.push_back({"Esc", tr("Pause")});
        std::ranges::move(
            halfHintsOf(m_services, m_session.match().game(0).rules(), profile::Device::RightHalf),
            std::back_inserter(keys));
        return keys;
    }

    Services& m_services;
    session::MatchSession& m_session;
    std::optional<view::MatchView> m_view;
    std::map<Source, Meaning> m_down;
    int m_round = 0;
    int m_soundedBeat = 0;
    std::optional<Overlay> m_menu;
    /// This tells a pause that the player has just ended from one that the session began itself.
    bool m_hadMenu = false;
    Millis m_lastInPlay = m_services.input.now;
};

} // namespace

Route routes::match() {
    return {"match", [](Services& services) {
                assert(services.match.session() != nullptr);
                return std::make_unique<MatchScreen>(services);
            }};
}

} // namespace screens
