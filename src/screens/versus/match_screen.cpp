#include "engine/ui/button.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/screens.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/event_log.hpp"

#include <fmt/format.h>

#include <utility>

namespace screens {
namespace {

using MatchPhase = session::MatchSession::Phase;

/// The part of the window's height that is left for the wells.
constexpr float wellsShare = 0.95F;
constexpr Rect leavingCard{310, 250, 340, 210};

/// The one screen of every match. Its form is the pause menu.
class MatchScreen final : public FormScreen {
public:
    explicit MatchScreen(Context& context)
        : FormScreen(context, std::nullopt), m_session(*context.match.session()) {
        const Rect row{leavingCard.left + 20, leavingCard.top + 100, leavingCard.width - 40, 42};
        form().add<engine::Button>(tr("Play on"), row, [this] { m_inMenu = false; });
        addLink(m_session.peer() == nullptr ? tr("Leave the match") : tr("Give up and leave"),
                row.moved({0, 48}), Next::Versus);
        showRound();
    }

    std::optional<Next> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const bool isPress = down != nullptr && !down->repeat;
        const bool pauses = isPress && commandOf(*down) == profile::Command::Pause;
        if (m_inMenu) {
            const std::optional<Next> next = FormScreen::handle(event);
            m_inMenu = m_inMenu && !pauses && !event.isPress(Key::PadB);
            return next;
        }
        if ((pauses || event.interrupts()) && m_session.phase() != MatchPhase::Over) {
            m_session.pause(event.time);
            m_down.clear();
            m_inMenu = pauses || m_session.peer() == nullptr;
            form().setFocus(0);
        } else if (isPress) {
            press(down->key, down->pad, event.time);
        } else if (const auto* const up = event.as<engine::KeyUp>()) {
            release(up->key, up->pad, event.time);
        }
        return std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        if (m_session.phase() == MatchPhase::Paused && !std::exchange(m_wasPaused, true)) {
            m_inMenu = true;
        }
        const bool rests = m_inMenu && m_session.peer() == nullptr;
        rests ? m_session.pause(now) : m_session.resume(now);
        m_wasPaused = m_inMenu;
        if (m_round != m_session.match().round()) {
            showRound();
        }
        rules::BySeat<rules::Events> events = m_session.takeEvents();
        std::swap(events[0], events.at(seatOn(0)));
        for (const rules::Event& event : events[0]) {
            context().log(session::describe(event));
        }
        context().sounds.play(m_view->update(events, now));
        if (std::exchange(m_soundedBeat, beat()) != beat() && !m_inMenu) {
            context().sounds.play(beat() == 0 ? view::Effect::Go : view::Effect::Count);
        }
        context().sounds.music().setTense(m_session.match().game(seatOn(0)).isInDanger());
        context().isInPlay =
            m_session.phase() != MatchPhase::Over && m_session.phase() != MatchPhase::Paused;
        context().musicWanted = context().isInPlay;
        if (m_session.phase() != MatchPhase::Over) {
            m_lastInPlay = now;
        }
        constexpr Millis lastLook = 1500;
        return engine::elapsed(m_lastInPlay, now) >= lastLook ? std::optional(Next::MatchResult)
                                                              : std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_session.phase() == MatchPhase::Paused ? engine::forever : engine::nextFrame;
    }

    void draw(Canvas& canvas) const override {
        m_view->draw(canvas, canvas.size().y * wellsShare, std::array{sideOn(0), sideOn(1)},
                     m_session.match().setup().roundsToWin,
                     m_session.phase() == MatchPhase::Paused);
        canvas.setView(formView());
        const Rect area = canvas.visibleArea();
        drawHints(canvas, art(), hints(), {area.left, area.bottom() - 34, area.width, 0},
                  Align::Centre);
        drawText(canvas, status(), area.at(0.5F, 0) + Vec2(0, 20),
                 art().label().aligned(Align::Centre));
        if (m_inMenu) {
            canvas.fill(leavingCard, theme().well, 12);
            canvas.outline(leavingCard, theme().rim, 12, 1);
            const std::string heading =
                m_session.peer() == nullptr ? tr("Paused") : tr("The match goes on");
            drawText(
                canvas, heading, leavingCard.at(0.5F, 0.24F),
                shrunkTo(leavingCard.width - 32, heading, art().strong(30).aligned(Align::Centre)));
            form().draw(canvas, art().widgetTheme());
        }
    }

private:
    using Source = std::pair<Key, int>;
    using Meaning = std::pair<rules::Seat, rules::Action>;

    [[nodiscard]] engine::View formView() const override {
        return engine::View::fitting({960, 720}, context().windowSize);
    }
    [[nodiscard]] rules::Seat seatOn(int side) const { return side ^ m_session.header().own; }
    [[nodiscard]] int beat() const {
        return static_cast<int>(std::ceil(m_session.countdownBeats()));
    }
    [[nodiscard]] std::optional<profile::Command> commandOf(const engine::KeyDown& down) const {
        if (meaningOf(down.key, 0)) {
            return std::nullopt;
        }
        return context().profile.settings().commandOf(playKeyOf(context(), down));
    }

    void showRound() {
        const rules::Match& match = m_session.match();
        m_round = match.round();
        m_view.emplace(art(),
                       std::vector<view::MatchView::Board>{
                           {match.game(seatOn(0)), true},
                           {match.game(seatOn(1)), context().match.hasTwoPlayersHere()}},
                       context().now);
    }

    /// Of two players, the right one has the first gamepad.
    [[nodiscard]] std::optional<Meaning> meaningOf(Key key, int pad) const {
        const profile::Settings& settings = context().profile.settings();
        rules::Seat seat = context().match.hasTwoPlayersHere() ? 1 - pad % 2 : seatOn(0);
        std::optional<profile::Command> command = settings.commandOf(key);
        if (context().match.hasTwoPlayersHere() && !engine::isOnPad(key)) {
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
        view::MatchView::Side shown = sideOf(context(), m_session.header().names.at(seat),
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
        if (m_inMenu) {
            return {{"↑ ↓", tr("Choose")},
                    {confirmCap(context()), tr("Confirm")},
                    {backCap(context()), tr("Play on")}};
        }
        if (!context().match.hasTwoPlayersHere()) {
            view::Hints keys = playHintsOf(context(), m_session.match().timeline(0));
            keys.back().action = m_session.peer() == nullptr ? keys.back().action : tr("Leave");
            return keys;
        }
        view::Hints keys =
            halfHintsOf(context(), m_session.match().game(0).rules(), profile::Device::LeftHalf);
        keys.push_back({"Esc", tr("Pause")});
        std::ranges::move(
            halfHintsOf(context(), m_session.match().game(0).rules(), profile::Device::RightHalf),
            std::back_inserter(keys));
        return keys;
    }

    session::MatchSession& m_session;
    std::optional<view::MatchView> m_view;
    std::map<Source, Meaning> m_down;
    int m_round = 0;
    int m_soundedBeat = 0;
    bool m_inMenu = false;
    /// So that a pause which the session made itself, after a stall, opens the menu.
    bool m_wasPaused = false;
    Millis m_lastInPlay = context().now;
};

} // namespace

ScreenPointer matchScreen(Context& context) {
    return std::make_unique<MatchScreen>(context);
}

} // namespace screens
