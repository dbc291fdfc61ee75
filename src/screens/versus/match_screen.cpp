#include "engine/sys/text.hpp"
#include "screens/play/countdown_sound.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/rooms/chat.hpp"
#include "screens/rooms/room_cards.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/services.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/rooms/match_controls.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <memory>

namespace screens {
namespace {

/// The one screen of every match, for a player and a spectator alike.
class MatchScreen final : public Screen {
public:
    MatchScreen(Services& services, session::RoomVisit& visit)
        : m_services(services), m_visit(visit), m_played(*visit.match()),
          m_controls(visit, services.profile.settings()) {
        showRound(header().own);
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.freshPress();
        const Key key = down != nullptr ? playKeyOf(m_services, *down) : Key::Unknown;
        const bool isPauseKey =
            key == Key::Escape || m_controls.isKeyFor(profile::Command::Pause, key);
        const Key menuKey = engine::menuKeyOf(key);
        if (m_menu) {
            std::optional<Route> next = m_menu->handle(event);
            if (m_menu && isPauseKey && !m_isChatting) {
                closeMenu(event.time);
            }
            return next;
        }
        if (m_played.isClosed()) {
            const bool skips = isPauseKey || engine::isEnter(key) ||
                               m_controls.isKeyFor(profile::Command::Restart, key);
            return skips ? std::optional(finish()) : std::nullopt;
        }
        if (isPauseKey || (event.interrupts() && m_visit.isOffline())) {
            openMenu(event.time);
        } else if (event.interrupts()) {
            m_controls.pause(event.time);
        } else if (mayChat() && menuKey == Key::Enter) {
            m_controls.pause(event.time); // The releases of any keys will go to the overlay.
            m_menu.emplace(m_services, askForChat(m_services, m_visit.client(),
                                                  [this] { closeMenu(m_services.input.now); }));
            m_isChatting = true;
        } else if (mayFollow() && engine::directionOf(menuKey) != 0) {
            followNext(menuKey == Key::Right);
        } else if (key != Key::Unknown) {
            m_controls.press(key, event.time, down->pad);
        } else if (const auto* const up = event.as<engine::KeyUp>()) {
            m_controls.release(up->key, event.time, up->pad);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        // The last round stays on show this long before the result takes its place.
        constexpr Millis lastLook = 1500;
        // The knock-out that has decided the match is heard first.
        constexpr Millis beforeVictory = 500;
        m_controls.update(now);
        if (m_visit.isPaused() && !m_menu) {
            openMenu(now); // The room has paused itself, after a stall.
        }
        if (m_isChatting && !mayChat()) {
            closeMenu(now); // The next round needs the keys.
        }
        if (m_changes != changes()) {
            showRound(m_played.seat().value_or(m_seats.front()));
        }
        followWhoeverPlays(now);
        if (!m_visit.client().takeUnreadChat().empty()) {
            m_chatCameAt = now;
        }
        if (m_visit.isPaused()) {
            m_view.value().holdStill(now);
        }
        showEvents(now);
        m_countdown.follow(m_visit.beat(), m_services.sounds);
        if (!m_played.isClosed()) {
            m_lastInPlay = now;
            return std::nullopt;
        }
        const Millis sinceEnd = engine::elapsed(m_lastInPlay, now);
        if (sinceEnd >= beforeVictory && !m_hasShownVictory) {
            showVictory();
        }
        if (!match().winner() || (sinceEnd >= lastLook && !m_view.value().isAnimating())) {
            return finish();
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        const bool runs = !m_played.isClosed() && !m_visit.isPaused();
        const view::Mood mood = m_view.value().mood();
        return {.music = runs ? Soundtrack::Game : Soundtrack::Silence,
                .isInPlay = runs,
                .showsBoard = true,
                .mood = runs ? mood : mood.stilled()};
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_visit.isPaused() ? engine::forever : engine::nextFrame;
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_menu) {
            return m_menu->hints();
        }
        if (!mayChat() && !mayFollow()) {
            return playHints();
        }
        view::Hints keys;
        if (mayFollow()) {
            keys.push_back({leftAndRightCaps(), tr("Follow")});
        }
        if (mayChat()) {
            keys.push_back({{confirmCap(m_services)}, tr("Chat")});
        }
        keys.push_back(playHints().back());
        return keys;
    }

    [[nodiscard]] const engine::TextField* textField() const override {
        return m_menu ? m_menu->textField() : nullptr;
    }

    void draw(Canvas& canvas) const override {
        const view::Art& art = m_services.art;
        std::vector<view::MatchView::Side> sides;
        std::ranges::transform(m_seats, std::back_inserter(sides),
                               [this](rules::Seat seat) { return sideAt(seat); });
        Rect area = areaAbove(m_services, playHints());
        const Rect top = view::cutTop(area, 34).moved({0, 6});
        m_view.value().draw(canvas, m_services.input.page(), area, sides, header().roundsToWin);
        drawShadowedLine(canvas, art, engine::upperCased(status()), top,
                         art.label().in(art.theme().text).aligned(Align::Centre));
        constexpr Millis chatShown = 8000;
        if (mayChat() && m_chatCameAt &&
            engine::elapsed(*m_chatCameAt, m_services.input.now) < chatShown) {
            drawChatOver(canvas, art, view::inset(area, 20, 30), m_visit.client().chat());
        }
        if (m_menu) {
            m_menu->draw(canvas);
        }
    }

private:
    [[nodiscard]] const rules::Match& match() const { return m_played.match(); }
    [[nodiscard]] const replay::Header& header() const { return m_played.header(); }

    /// A person's own game runs ahead of the room's log, so each is shown as its player has it.
    [[nodiscard]] session::RoomMatch& nearestTo(rules::Seat seat) const {
        return *m_visit.match(header().sharesKeyboard() ? seat : 0);
    }

    [[nodiscard]] bool isHere(rules::Seat seat) const { return nearestTo(seat).seat() == seat; }

    [[nodiscard]] int changes() const { return nearestTo(0).changes() + nearestTo(1).changes(); }

    [[nodiscard]] Route finish() const {
        m_services.log(match().winner() ? fmt::format("winner {}", *match().winner())
                                        : "no result");
        if (match().winner()) {
            return routes::matchResult();
        }
        return m_visit.hasLobby() ? routes::roomLobby() : routes::versus();
    }

    void openMenu(Millis at) {
        m_controls.pause(at);
        m_countdown.skipTo(m_visit.beat());
        const Action playOn = staying(tr("Play on"), [this] { closeMenu(m_services.input.now); });
        const bool closesRoom = m_visit.hosting() != nullptr && !m_visit.isOffline();
        m_menu.emplace(
            m_services,
            Overlay::Contents{.title = m_visit.isPaused() ? tr("Paused") : tr("The match goes on"),
                              .text = closesRoom ? tr("If you leave, the room closes for everyone.")
                                                 : "",
                              .actions = {playOn, {tr("Leave the match"), routes::versus}},
                              .back = playOn});
    }

    void closeMenu(Millis at) {
        if (m_visit.isPaused()) {
            m_view.value().holdStill(at);
        }
        m_menu.reset();
        m_isChatting = false;
        m_controls.resume(at, m_services.input.keys.inOrder());
    }

    [[nodiscard]] bool mayChat() const {
        return !m_visit.isOffline() && m_played.session() == nullptr && !m_played.isClosed();
    }

    /// Of two games, both are shown in full anyway.
    [[nodiscard]] bool mayFollow() const {
        return m_seats.size() > 2 && m_played.session() == nullptr && !match().isRoundDecided();
    }

    void followNext(bool forwards) {
        std::vector<rules::Seat> others(m_seats.begin() + 1, m_seats.end());
        std::erase_if(others, [this](rules::Seat seat) { return !match().isPlaying(seat); });
        if (!others.empty()) {
            showRound(forwards ? others.front() : others.back());
        }
    }

    /// A game that has ended stays in front for a moment, so that its end can be seen.
    void followWhoeverPlays(Millis now) {
        constexpr Millis afterglow = 1500;
        if (!mayFollow() || match().isPlaying(m_seats.front())) {
            m_followedInPlayAt = now;
        } else if (engine::elapsed(m_followedInPlayAt, now) >= afterglow) {
            followNext(true);
        }
    }

    /// The log does not have the player's own newest attack yet, but knows where it will go.
    [[nodiscard]] int targetOf(rules::Seat seat) const {
        const std::array next{rules::Match::Shot{0, match().targetOf(seat)}};
        return isHere(seat)
                   ? placeOfTarget(next, 0, m_seats)
                   : placeOfTarget(match().shotsOf(seat), match().game(seat).time(), m_seats);
    }

    void showRound(rules::Seat followed) {
        m_changes = changes();
        m_seats = seatsAsShown(header(), followed);
        std::vector<view::MatchView::Board> boards;
        boards.reserve(m_seats.size());
        for (const rules::Seat seat : m_seats) {
            boards.push_back({nearestTo(seat).timelineOf(seat).game(), isHere(seat),
                              [this, seat] { return targetOf(seat); },
                              header().participants.at(seat).team});
        }
        m_view.emplace(m_services.art, boards, m_services.input.now);
    }

    void showEvents(Millis now) {
        std::vector<rules::Events> events;
        std::ranges::transform(m_seats, std::back_inserter(events), [this](rules::Seat seat) {
            return nearestTo(seat).takeEvents(seat);
        });
        logEvents(m_services, events.front());
        m_services.sounds.play(m_view.value().update(events, now));
    }

    /// A player who has lost is spared the winner's fanfare.
    void showVictory() {
        m_hasShownVictory = true;
        const auto winner = std::ranges::find_if(m_seats, [this](rules::Seat seat) {
            return match().hasWon(seat) && (isHere(seat) || !m_played.seat());
        });
        if (winner != m_seats.end()) {
            m_view.value().showVictoryOf(static_cast<int>(winner - m_seats.begin()));
            m_services.sounds.play(view::Effect::Victory);
        }
    }

    [[nodiscard]] view::MatchView::Side sideAt(rules::Seat seat) const {
        const std::optional<rules::Seat> own = m_played.seat();
        view::MatchView::Side side =
            sideOf(m_services, header(), seat, nearestTo(seat).timelineOf(seat),
                   match().totals(seat).wins);
        side.banner = isHere(seat) && m_visit.beat() > 0 ? std::to_string(m_visit.beat())
                                                         : bannerOf(header(), match(), seat);
        side.isTarget = m_seats.size() > 2 && own && m_played.session() != nullptr &&
                        match().targetOf(*own) == seat;
        side.options.isConcealed = m_visit.isPaused();
        return side;
    }

    [[nodiscard]] std::string status() const {
        const session::RoomClient& client = m_visit.client();
        if (client.stage() == session::RoomClient::Stage::Returning) {
            return tr("The connection is lost. Calling again…");
        }
        if (const int seconds = client.lobby().secondsToWait; seconds > 0) {
            const auto isAway = [](const room::Member& member) {
                return member.isSeated && member.isAway;
            };
            return tr("Waiting for {} · {} s", namesOf(client.lobby(), isAway), seconds);
        }
        if (const auto laggard =
                m_visit.isOffline() ? std::nullopt : m_played.laggard(m_services.input.now)) {
            return tr("Waiting for {} · {} s", shownName(header(), laggard->seat),
                      laggard->timeLeft / 1000);
        }
        const auto left = std::ranges::count_if(
            match().seats(), [this](rules::Seat seat) { return match().isPlaying(seat); });
        std::vector<std::string> parts{
            tr("ROUND {}", match().round() + 1),
            m_seats.size() > 2
                ? tr("{} of {} left", left, m_seats.size())
                : engine::clockText(m_played.timelineOf(header().own).game().time())};
        if (client.lobby().spectators() > 0) {
            parts.push_back(tr("{} watching", client.lobby().spectators()));
        }
        if (!m_played.seat() && client.self() != nullptr && client.self()->isSeated) {
            parts.push_back(tr("You play in the next match"));
        } else if (m_visit.hosting() == nullptr && client.self() != nullptr) {
            parts.push_back(fmt::format("{} ms", client.self()->ping));
        }
        return engine::joined(parts, " · ");
    }

    /// The wells are laid out above these, whichever hints are shown, so that they never move.
    [[nodiscard]] view::Hints playHints() const {
        session::Occasion occasion = m_visit.occasion();
        occasion.stage = session::Occasion::Stage::Playing;
        if (!header().sharesKeyboard()) {
            return hintsFor(m_services, occasion);
        }
        view::Hints keys = hintsFor(m_services, occasion, profile::Device::LeftHalf);
        keys.push_back({{{"Esc", Key::Escape}}, tr("Pause")});
        std::ranges::move(hintsFor(m_services, occasion, profile::Device::RightHalf),
                          std::back_inserter(keys));
        return keys;
    }

    Services& m_services;
    session::RoomVisit& m_visit;
    session::RoomMatch& m_played;
    /// These are in the order in which they are shown.
    std::vector<rules::Seat> m_seats;
    session::MatchControls m_controls;
    std::optional<view::MatchView> m_view;
    int m_changes = 0;
    CountdownSound m_countdown;
    std::optional<Overlay> m_menu;
    bool m_isChatting = false;
    bool m_hasShownVictory = false;
    std::optional<Millis> m_chatCameAt;
    Millis m_followedInPlayAt = m_services.input.now;
    Millis m_lastInPlay = m_services.input.now;
};

} // namespace

Route routes::match() {
    return {"match", [](Services& services) {
                services.current.leave();
                return std::make_unique<MatchScreen>(services, *services.launcher.room());
            }};
}

} // namespace screens
