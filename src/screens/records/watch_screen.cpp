#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/records/round_playback.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "session/event_log.hpp"
#include "session/viewer.hpp"

#include <fmt/format.h>

#include <utility>

namespace screens {
namespace {

/// The deck is the strip under the game, and has units of its own.
constexpr Vec2 deckSize{760, 76};
constexpr Rect timeBar{20, 18, 540, 6};
/// Any faster, and the sounds are only noise.
constexpr double fastestWithSound = 2;

Key viewerKeyOf(Key key) {
    switch (key) {
    case Key::PadA:
    case Key::PadStart:
    case Key::P: return Key::Space;
    case Key::PadY: return Key::Enter;
    case Key::PadLB: return Key::PageUp;
    case Key::PadRB: return Key::PageDown;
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

class WatchScreen final : public Screen {
public:
    WatchScreen(Services& services, replay::SharedReplay replay, Route back)
        : m_services(services), m_replay(std::move(replay)), m_back(std::move(back)),
          m_viewer(m_replay, services.input.now) {
        if (m_replay->match) {
            showRound(0);
        } else {
            showAfresh();
        }
    }

    std::optional<Route> handle(const Event& event) override {
        update(event.time);
        if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->shortcut) {
            return press(viewerKeyOf(down->meaning()), down->repeat);
        }
        if (const auto* down = event.as<engine::MouseDown>()) {
            if (down->button == engine::MouseButton::Right) {
                return m_back;
            }
            m_scrubbing = timeBar.grown(16).contains(onDeck(down->at));
            if (m_scrubbing) {
                scrubTo(down->at);
            } else {
                m_viewer.press(Key::Space);
            }
        } else if (const auto* move = event.as<engine::MouseMoved>();
                   move != nullptr && m_scrubbing) {
            scrubTo(move->at);
        } else if (const auto* wheel = event.as<engine::WheelTurned>()) {
            m_viewer.press(wheel->notches > 0 ? Key::Left : Key::Right);
        } else if (event.as<engine::MouseUp>() != nullptr) {
            m_scrubbing = false;
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        if (m_seeksShown != m_viewer.seeks()) {
            m_seeksShown = m_viewer.seeks();
            showAfresh();
        }
        const bool wasPlaying = m_viewer.isPlaying();
        const rules::Events events = m_viewer.advanceTo(now);
        for (const rules::Event& event : events) {
            m_services.log(session::describe(event));
        }
        const view::Cues cues =
            m_round ? m_round->update(events, now) : m_view->update(events, now);
        m_services.memory.backdropDrift = (m_round ? m_round->mood() : m_view->mood()).drift;
        if (m_viewer.speed() <= fastestWithSound && !m_scrubbing) {
            m_services.sounds.play(cues);
        }
        m_playedOut = m_viewer.now().isAtEnd() && (m_playedOut || wasPlaying);
        if (m_round && m_playedOut && !m_round->isAnimating() &&
            m_round->round() + 1 < m_round->rounds()) {
            showRound(m_round->round() + 1);
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_viewer.isPlaying() || (m_round ? m_round->isAnimating() : m_view->isAnimating())
                   ? engine::nextFrame
                   : engine::forever;
    }

    void draw(Canvas& canvas) const override {
        if (m_round) {
            m_round->draw(canvas, deckView().origin.y);
        } else {
            drawGame(canvas);
        }

        canvas.setView(deckView());
        drawTimeBar(canvas);
        const bool onPad = m_services.input.device == profile::Device::Pad;
        const char* const roundCap = onPad ? "X" : "Tab";
        drawHints(canvas, m_services.art,
                  {{capOf(m_services, onPad ? Key::PadA : Key::Space),
                    m_viewer.isPlaying() ? tr("Pause") : tr("Resume")},
                   {"← →", tr("Piece")},
                   {"↑ ↓", tr("Speed")},
                   {onPad ? "LB RB" : "PgUp PgDn", "10 s"},
                   {m_round ? roundCap : "", tr("Round")},
                   {onPad ? "Y" : "Enter", tr("Take over")},
                   {backCap(m_services), tr("Back")}},
                  {0, 42, deckSize.x, 0}, Align::Centre);
    }

private:
    void drawGame(Canvas& canvas) const {
        const replay::Rerun& now = m_viewer.now();
        const view::PlayLayout layout({canvas.size().x, deckView().origin.y}, now.game().rules());
        view::ViewOptions options = viewOptionsOf(m_services.profile.settings(), now.timeline());
        options.title =
            session::titleOf(now.game().spec().mode, m_viewer.playback().end().result().kind) +
            "  ·  " + tr("Replay");
        m_view->draw(canvas, layout, options);
        drawKeys(canvas, layout.hints);
    }

    void showRound(int round) {
        m_round.emplace(m_services, m_replay->match, round);
        m_viewer = session::Viewer(m_round->lead(), m_services.input.now);
        showAfresh();
    }

    std::optional<Route> press(Key key, bool isRepeat) {
        if (isRepeat && (key == Key::Space || key == Key::Escape || engine::isEnter(key))) {
            return std::nullopt;
        }
        if (engine::isEnter(key)) {
            return takeOver(m_services, m_round ? m_round->own() : m_viewer.now());
        }
        if (m_round && (key == Key::Tab || key == Key::Delete)) {
            showRound((m_round->round() + 1) % m_round->rounds());
        }
        m_viewer.press(key);
        if (key == Key::Escape) {
            return m_back;
        }
        return std::nullopt;
    }

    void showAfresh() {
        if (m_round) {
            m_round->showAfresh(m_viewer.now());
            return;
        }
        m_view.emplace(m_services.art, m_viewer.now().game(), 0, m_services.input.now);
        m_view->continueDrift(m_services.memory.backdropDrift);
    }

    [[nodiscard]] engine::View deckView() const {
        const Vec2 window = m_services.input.windowSize;
        const float scale = std::min(window.x / deckSize.x, window.y / 760);
        return {scale, glm::round(Vec2((window.x - deckSize.x * scale) / 2,
                                       window.y - deckSize.y * scale))};
    }

    [[nodiscard]] Vec2 onDeck(engine::Pointer at) const {
        return deckView().toUnits(Vec2(at.x, at.y));
    }

    void scrubTo(engine::Pointer at) {
        const double share = engine::progress(onDeck(at).x, timeBar.left, timeBar.right());
        m_viewer.seek(static_cast<rules::Time>(share * m_viewer.playback().length()));
    }

    [[nodiscard]] float shareOf(rules::Time time) const {
        return static_cast<float>(time) /
               static_cast<float>(std::max(m_viewer.playback().length(), 1U));
    }

    void drawTimeBar(Canvas& canvas) const {
        // Each slot shows only its largest clear, since a long game has far more clears than
        // pixels.
        std::array<int, 180> rows{};
        for (const replay::Playback::Mark& lock : m_viewer.playback().locks()) {
            int& slot = rows.at(static_cast<std::size_t>(shareOf(lock.time) * (rows.size() - 1)));
            slot = std::max(slot, lock.rows);
        }
        for (std::size_t slot = 0; slot < rows.size(); ++slot) {
            const auto height = static_cast<float>(3 * rows[slot]);
            const Vec2 foot = timeBar.at(static_cast<float>(slot) / (rows.size() - 1), 0);
            if (height > 0) {
                canvas.fill({foot.x - 1, foot.y - 2 - height, 2, height},
                            rows[slot] == 4 ? m_services.art.theme().accent
                                            : m_services.art.theme().quiet);
            }
        }
        const float share = shareOf(m_viewer.now().time());
        view::drawMeter(canvas, m_services.art, timeBar, share);
        canvas.fill(Rect::around(timeBar.at(share, 0.5F), {12, 12}), m_services.art.theme().text,
                    6);
        const float y = timeBar.centre().y;
        // Each halving below 1 needs one more decimal.
        const int decimals = std::max(-std::ilogb(m_viewer.speed()), 0);
        drawText(canvas, engine::decimalText(m_viewer.speed(), decimals) + "×",
                 {timeBar.right() + 16, y},
                 m_services.art.strong(14).in(m_services.art.theme().accent));
        drawText(
            canvas, m_viewer.clockText(), {deckSize.x - 14, y},
            shrunkTo(124, m_viewer.clockText(), m_services.art.strong(14).aligned(Align::Right)));
    }

    void drawKeys(Canvas& canvas, const Rect& area) const {
        std::vector<rules::Action> actions;
        float width = 0;
        for (int index = 0; index < rules::actionCount; ++index) {
            if (const auto action = static_cast<rules::Action>(index);
                m_viewer.now().game().rules().actions.contains(action)) {
                actions.push_back(action);
                width += keyCapWidth(m_services.art, capOfAction(action)) + 5;
            }
        }
        Vec2 left(area.centre().x - width / 2, area.top + view::keyCapHeight / 2);
        for (const rules::Action action : actions) {
            const std::string name = capOfAction(action);
            drawKeyCap(canvas, m_services.art, name, left, m_viewer.showsPressed(action));
            left.x += keyCapWidth(m_services.art, name) + 5;
        }
    }

    Services& m_services;
    replay::SharedReplay m_replay;
    Route m_back;
    session::Viewer m_viewer;
    std::optional<view::GameView> m_view;
    /// For a match, this takes the place of the view.
    std::optional<RoundPlayback> m_round;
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
