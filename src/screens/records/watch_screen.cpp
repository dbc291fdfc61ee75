#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "replay/match_replay.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/records/watched_round.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "session/figures.hpp"
#include "session/replay_controls.hpp"
#include "view/game_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/scene/backdrop.hpp"
#include "view/sound/cues.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace screens {
namespace {

/// Any faster, and the sounds are only noise.
constexpr double fastestWithSound = 2;

Key controlKeyOf(Key key) {
    switch (key) {
    case Key::PadA:
    case Key::PadStart:
    case Key::P: return Key::Space;
    case Key::PadY: return Key::B;
    case Key::PadBack: return Key::V;
    case Key::PadLT: return Key::PageUp;
    case Key::PadRT: return Key::PageDown;
    default: return menuKeyOf(key);
    }
}

std::string capOfAction(rules::Action action) {
    switch (action) {
    case rules::Action::Left: return "←";
    case rules::Action::Right: return "→";
    case rules::Action::SoftDrop: return "↓";
    case rules::Action::HardDrop: return tr("Drop");
    case rules::Action::Clockwise: return tr("Right turn");
    case rules::Action::Anticlockwise: return tr("Left turn");
    case rules::Action::HalfTurn: return "180";
    case rules::Action::Hold: break;
    }
    return tr("Hold");
}

/// The card under the game, with the time bar on it.
struct Deck {
    /// The deck takes the bottom of `area`, and leaves the rest to the game.
    explicit Deck(const Rect& area) : game(area) {
        const Rect row = view::cutBottom(game, 42, 4);
        card = Rect::around(row.centre(), {std::min(row.width - 24, 1000.0F), row.height});
        Rect rest = view::inset(card, 20, 0);
        clock = view::cutRight(rest, 140, 4);
        speed = view::cutRight(rest, 48, 16);
        timeBar = {rest.left, rest.top + 22, rest.width, 6};
    }

    Rect game;
    Rect card;
    Rect timeBar;
    Rect speed;
    Rect clock;
};

class WatchScreen final : public Screen {
public:
    WatchScreen(Services& services, replay::SharedReplay replay, Route back)
        : m_services(services), m_replay(std::move(replay)), m_back(std::move(back)),
          m_controls(m_replay, services.input.now) {
        if (m_replay->match) {
            showRound(0);
        } else {
            showAfresh();
        }
    }

    std::optional<Route> handle(const Event& event) override {
        update(event.time);
        if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->shortcut) {
            return press(controlKeyOf(down->meaning()), down->repeat);
        }
        if (const auto* down = event.as<engine::MouseDown>()) {
            if (down->button == engine::MouseButton::Right) {
                return m_back;
            }
            m_scrubbing = deck().timeBar.grown(16).contains(m_services.input.onPage(down->at));
            if (m_scrubbing) {
                scrubTo(down->at);
            } else {
                m_controls.press(Key::Space);
            }
        } else if (const auto* move = event.as<engine::MouseMoved>();
                   move != nullptr && m_scrubbing) {
            scrubTo(move->at);
        } else if (const auto* wheel = event.as<engine::WheelTurned>()) {
            m_controls.press(wheel->notches > 0 ? Key::Left : Key::Right);
        } else if (event.as<engine::MouseUp>() != nullptr) {
            m_scrubbing = false;
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        if (m_seeksShown != m_controls.seeks()) {
            m_seeksShown = m_controls.seeks();
            showAfresh();
        }
        const bool wasPlaying = m_controls.isPlaying();
        const rules::Events events = m_controls.advanceTo(now);
        logEvents(m_services, events);
        const view::Cues cues =
            m_round ? m_round->update(events, now) : m_view->update(events, now);

        if (m_controls.speed() <= fastestWithSound && !m_scrubbing) {
            m_services.sounds.play(cues);
        }
        m_playedOut = m_controls.now().isAtEnd() && (m_playedOut || wasPlaying);
        if (m_round && m_playedOut && !m_round->isAnimating() &&
            m_round->round() + 1 < m_round->rounds()) {
            showRound(m_round->round() + 1);
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_controls.isPlaying() || (m_round ? m_round->isAnimating() : m_view->isAnimating())
                   ? engine::nextFrame
                   : engine::forever;
    }

    [[nodiscard]] Ambience ambience() const override {
        view::Mood mood = m_round ? m_round->mood() : m_view->mood();
        mood.life = m_controls.isPlaying() ? mood.life : 0;
        return {.showsBoard = true, .mood = mood};
    }

    [[nodiscard]] view::Hints hints() const override {
        return hintsWith(m_controls.isPlaying() ? tr("Pause") : tr("Resume"));
    }

    void draw(Canvas& canvas) const override {
        const Deck places = deck();
        if (m_round) {
            m_round->draw(canvas, places.game);
        } else {
            drawGame(canvas, places.game);
        }
        canvas.setView(m_services.input.page().view);
        drawCard(canvas, m_services.art, places.card);
        drawTimeBar(canvas, places.timeBar);
        // Each halving below 1 needs one more decimal.
        const int decimals = std::max(-std::ilogb(m_controls.speed()), 0);
        const engine::TextStyle style = m_services.art.strong(15);
        view::drawLine(canvas, engine::decimalText(m_controls.speed(), decimals) + "×",
                       places.speed, style.in(m_services.art.theme().accent));
        view::drawLine(canvas, m_controls.clockText(), places.clock, style.aligned(Align::Right));
    }

private:
    [[nodiscard]] view::Hints hintsWith(const std::string& pauseAction) const {
        const bool onPad = m_services.input.isOnPad();
        const auto cap = [&](Key key, Key padKey) {
            return capOf(m_services, onPad ? padKey : key);
        };
        view::Hints hints{
            {{cap(Key::Space, Key::PadA)}, pauseAction},
            {leftAndRightCaps(), tr("Piece")},
            {upAndDownCaps(), tr("Speed")},
            {onPad ? std::vector{capOf(m_services, Key::PadLT), capOf(m_services, Key::PadRT)}
                   : pageCaps(),
             "10 s"},
            {{onPad ? capOf(m_services, Key::PadBack) : shortcutCapOf(Key::V)}, tr("Review")},
            {{onPad ? capOf(m_services, Key::PadY) : shortcutCapOf(Key::B)}, tr("Analyse")}};
        if (m_round) {
            hints.push_back({{cap(Key::Tab, Key::PadRB)}, tr("Round")});
        }
        hints.push_back({{backCap(m_services)}, tr("Back")});
        return hints;
    }

    /// There is room for the hints with either word, so that a pause does not move the well.
    [[nodiscard]] Deck deck() const {
        return Deck(areaAbove(m_services, hintsWith(tr("Pause") + tr("Resume"))));
    }

    void drawGame(Canvas& canvas, Rect area) const {
        const replay::Rerun& now = m_controls.now();
        drawKeys(canvas, view::cutBottom(area, 28, 3));
        view::ViewOptions options = viewOptionsOf(m_services, now.timeline());
        options.title =
            session::titleOf(now.game().spec(), m_controls.seekable().end().result().kind) + " · " +
            (now.game().isReported() ? session::sourceOf(m_replay->header) : tr("Replay"));
        m_view->draw(canvas, {now.game().spec(), m_services.input.page(), area}, options);
    }

    void showRound(int round) {
        m_round.emplace(m_services, m_replay->match, round);
        m_controls = session::ReplayControls(m_round->lead(), m_services.input.now);
        showAfresh();
    }

    std::optional<Route> press(Key key, bool isRepeat) {
        if (isRepeat && (key == Key::Space || key == Key::Escape || key == Key::B)) {
            return std::nullopt;
        }
        if (key == Key::B) {
            const rules::Game& game = (m_round ? m_round->own() : m_controls.now()).game();
            return routes::analysis(learn::boardOfReplay(ownSide(), game.piecesLocked()),
                                    routes::watch(m_replay, m_back));
        }
        if (key == Key::V && !isRepeat) {
            return routes::review(ownSide(), routes::watch(m_replay, m_back));
        }
        if (const int turn = key == Key::Tab ? 1 : pageTurnOf(key); m_round && turn != 0) {
            showRound((m_round->round() + m_round->rounds() + turn) % m_round->rounds());
        }
        m_controls.press(key);
        if (key == Key::Escape) {
            return m_back;
        }
        return std::nullopt;
    }

    [[nodiscard]] replay::SharedReplay ownSide() const {
        return m_round ? sideOf(m_replay->match, m_round->round(), m_replay->seat) : m_replay;
    }

    void showAfresh() {
        if (m_round) {
            m_round->showAfresh(m_controls.now());
            return;
        }
        m_view.emplace(m_services.art, m_controls.now().game(), 0, m_services.input.now);
    }

    void scrubTo(engine::Pointer at) {
        const Rect timeBar = deck().timeBar;
        const double share =
            engine::progress(m_services.input.onPage(at).x, timeBar.left, timeBar.right());
        m_controls.seek(static_cast<rules::Time>(share * m_controls.seekable().length()));
    }

    [[nodiscard]] float shareOf(rules::Time time) const {
        return static_cast<float>(time) /
               static_cast<float>(std::max(m_controls.seekable().length(), 1U));
    }

    void drawTimeBar(Canvas& canvas, const Rect& timeBar) const {
        // Each slot shows only its largest clear, since a long game has far more clears than
        // pixels.
        std::array<int, 180> rows{};
        for (const replay::SeekableRerun::Mark& lock : m_controls.seekable().locks()) {
            int& slot = rows.at(static_cast<std::size_t>(shareOf(lock.time) * (rows.size() - 1)));
            slot = std::max(slot, lock.rows);
        }
        for (std::size_t slot = 0; slot < rows.size(); ++slot) {
            const auto height = static_cast<float>(3 * rows[slot]);
            const Vec2 foot = timeBar.at(static_cast<float>(slot) / (rows.size() - 1), 0);
            if (height > 0) {
                canvas.fill({foot.x - 1, foot.y - 2 - height, 2, height},
                            rows[slot] == 4 ? m_services.art.theme().gold
                                            : m_services.art.theme().quietText);
            }
        }
        const float share = shareOf(m_controls.now().time());
        view::drawMeter(canvas, m_services.art, timeBar, share);
        canvas.fill(Rect::around(timeBar.at(share, 0.5F), {12, 12}), m_services.art.theme().text,
                    6);
    }

    void drawKeys(Canvas& canvas, const Rect& area) const {
        std::vector<rules::Action> actions;
        float width = 0;
        for (int index = 0; index < rules::actionCount; ++index) {
            if (const auto action = static_cast<rules::Action>(index);
                m_controls.now().game().rules().actions.contains(action)) {
                actions.push_back(action);
                width += keyCapWidth(m_services.art, capOfAction(action)) + 5;
            }
        }
        Vec2 left(area.centre().x - width / 2, area.centre().y);
        for (const rules::Action action : actions) {
            const std::string name = capOfAction(action);
            drawKeyCap(canvas, m_services.art, name, left, m_controls.showsPressed(action));
            left.x += keyCapWidth(m_services.art, name) + 5;
        }
    }

    Services& m_services;
    replay::SharedReplay m_replay;
    Route m_back;
    session::ReplayControls m_controls;
    std::optional<view::GameView> m_view;
    /// For a match, this takes the place of the view.
    std::optional<WatchedRound> m_round;
    /// The end was reached by playing, not by a seek.
    bool m_playedOut = false;
    int m_seeksShown = 0;
    bool m_scrubbing = false;
};

} // namespace

Route routes::watch(const replay::SharedReplay& replay, const Route& back) {
    return {"watch", [replay, back](Services& services) {
                services.current.leave();
                return std::make_unique<WatchScreen>(services, replay, back);
            }};
}

} // namespace screens
