#include "engine/sys/text.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "screens/versus/match_stage.hpp"

#include <algorithm>
#include <cmath>

namespace screens {

namespace {

/// A room's match, for a player and a spectator alike.
class RoomMatchScreen final : public Screen {
public:
    RoomMatchScreen(Services& services, session::RoomVisit& visit)
        : m_services(services), m_visit(visit), m_played(*visit.guest().match()),
          m_stage(services, header()) {
        showRound();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const Key key =
            down != nullptr && !down->repeat ? playKeyOf(m_services, *down) : Key::Unknown;
        const bool isPauseKey = key == Key::Escape || m_services.profile.settings().commandOf(
                                                          key) == profile::Command::Pause;
        if (m_menu) {
            std::optional<Route> next = m_menu->handle(event);
            if (m_menu && isPauseKey) {
                closeMenu();
            }
            return next;
        }
        if (m_played.isClosed()) {
            return isPauseKey ? std::optional(routes::roomLobby()) : std::nullopt;
        }
        if (isPauseKey || (event.interrupts() && m_visit.isOffline())) {
            openMenu(event.time);
        } else if (event.interrupts()) {
            m_visit.letGoOfKeys(event.time);
        } else if (key != Key::Unknown) {
            m_visit.press(key, event.time);
        } else if (const auto* const up = event.as<engine::KeyUp>()) {
            m_visit.release(up->key, event.time);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        constexpr Millis lastLook = 2500;
        if (m_changes != m_played.changes()) {
            showRound();
        }
        m_stage.showEvents([this](rules::Seat seat) { return m_played.takeEvents(seat); }, now);
        soundCountdown();
        if (!m_played.isClosed()) {
            m_lastInPlay = now;
        }
        if (m_played.isClosed() &&
            (!match().winner() || engine::elapsed(m_lastInPlay, now) >= lastLook)) {
            m_services.log(match().winner() ? fmt::format("winner {}", *match().winner())
                                            : "no result");
            return routes::roomLobby();
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        return m_stage.ambience(!m_played.isClosed() && !m_visit.isPaused());
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_visit.isPaused() ? engine::forever : engine::nextFrame;
    }

    [[nodiscard]] view::Hints hints() const override {
        return m_menu ? m_menu->hints() : playHints();
    }

    void draw(Canvas& canvas) const override {
        m_stage.draw(
            canvas, [this](rules::Seat seat) { return sideAt(seat); }, engine::upperCased(status()),
            playHints());
        if (m_menu) {
            m_menu->draw(canvas);
        }
    }

private:
    [[nodiscard]] const rules::Match& match() const { return m_played.match(); }
    [[nodiscard]] const replay::Header& header() const { return m_played.record().header(); }

    [[nodiscard]] int beat() const {
        const session::Session* const own = m_played.session();
        return own == nullptr ? 0 : static_cast<int>(std::ceil(own->countdownBeats()));
    }

    void soundCountdown() {
        if (beat() != m_soundedBeat) {
            m_soundedBeat = beat();
            m_services.sounds.play(beat() == 0 ? view::Effect::Go : view::Effect::Count);
        }
    }

    void openMenu(Millis at) {
        m_visit.letGoOfKeys(at);
        m_visit.setPaused(true);
        const Action playOn{tr("Play on"), [this] {
                                closeMenu();
                                return std::nullopt;
                            }};
        const bool closesRoom = m_visit.hosting() != nullptr && !m_visit.isOffline();
        m_menu.emplace(
            m_services,
            Overlay::Contents{.title = m_visit.isPaused() ? tr("Paused") : tr("The match goes on"),
                              .text = closesRoom ? tr("If you leave, the room closes for everyone.")
                                                 : "",
                              .actions = {playOn, {tr("Leave the match"), routes::versus}},
                              .back = playOn});
    }

    void closeMenu() {
        m_visit.update(m_services.input.now);
        m_visit.setPaused(false);
        m_menu.reset();
    }

    void showRound() {
        m_changes = m_played.changes();
        m_stage.showRound([this](rules::Seat seat) {
            return view::MatchView::Board{m_played.timelineOf(seat).game(), seat == m_played.seat(),
                                          header().participants.at(seat).team};
        });
    }

    [[nodiscard]] view::MatchView::Side sideAt(rules::Seat seat) const {
        const std::optional<rules::Seat> own = m_played.seat();
        view::MatchView::Side side = sideOf(m_services, header(), seat, m_played.timelineOf(seat),
                                            match().totals(seat).wins);
        side.banner =
            seat == own && beat() > 0 ? std::to_string(beat()) : bannerOf(header(), match(), seat);
        side.isTarget = own && m_played.session() != nullptr && match().targetOf(*own) == seat;
        side.options.isConcealed = m_visit.isPaused();
        return side;
    }

    [[nodiscard]] std::string status() const {
        session::RoomGuest& guest = m_visit.guest();
        if (guest.stage() == session::RoomGuest::Stage::Returning) {
            return tr("The connection is lost. Calling again…");
        }
        const auto left = std::ranges::count_if(
            match().seats(), [this](rules::Seat seat) { return match().isPlaying(seat); });
        std::vector<std::string> parts{tr("ROUND {}", match().round() + 1),
                                       tr("{} of {} left", left, match().seats().size())};
        if (guest.lobby().spectators() > 0) {
            parts.push_back(tr("{} watching", guest.lobby().spectators()));
        }
        if (!m_played.seat() && guest.self() != nullptr && guest.self()->isSeated) {
            parts.push_back(tr("You play in the next match"));
        } else if (m_visit.hosting() == nullptr && guest.self() != nullptr) {
            parts.push_back(fmt::format("{} ms", guest.self()->ping));
        }
        return fmt::format("{}", fmt::join(parts, " · "));
    }

    [[nodiscard]] view::Hints playHints() const {
        view::Hints keys = m_played.seat()
                               ? hintsFor(m_services, {session::Occasion::Stage::PieceOnly,
                                                       header().spec.rules.actions})
                               : view::Hints();
        keys.push_back({{capOf(m_services, profile::Command::Pause)},
                        m_visit.isOffline() ? tr("Pause") : tr("Leave")});
        return keys;
    }

    Services& m_services;
    session::RoomVisit& m_visit;
    session::RoomMatch& m_played;
    MatchStage m_stage;
    int m_changes = 0;
    int m_soundedBeat = 0;
    std::optional<Overlay> m_menu;
    Millis m_lastInPlay = m_services.input.now;
};

} // namespace

Route routes::roomMatch() {
    return {"room-match", [](Services& services) {
                return std::make_unique<RoomMatchScreen>(services, *services.launcher.room());
            }};
}

} // namespace screens
