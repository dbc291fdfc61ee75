#include "engine/math/easing.hpp"
#include "play/bindings.hpp"
#include "play/event_log.hpp"
#include "screens/key_names.hpp"
#include "screens/screens.hpp"
#include "view/game_view.hpp"
#include "view/hints.hpp"

#include <fmt/core.h>

#include <utility>

namespace screens {
namespace {

using play::Phase;
using rules::Action;

/// How long R must be held to give up a long game.
constexpr Millis restartHold = 700;

class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, Millis now)
        : m_context(context), m_session(context.current.session()),
          m_view(context.art, m_session.game(), context.scoreToBeat, now), m_now(now) {
        m_session.resume(now);
    }

    std::optional<Next> handle(const Event& event) override {
        m_session.advanceTo(event.time);
        if (m_session.phase() == Phase::Over) {
            // Keys that were meant for the last piece must not reach the name field.
            const bool skips = event.isPress(Key::Enter) || event.isPress(Key::Escape);
            return skips ? std::optional(Next::GameOver) : std::nullopt;
        }
        if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->repeat) {
            return press(down->key, event.time);
        }
        if (const auto* up = event.as<engine::KeyUp>()) {
            release(up->key, event.time);
        }
        const auto* focus = event.as<engine::FocusChanged>();
        return focus != nullptr && !focus->focused ? std::optional(Next::Pause) : std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        m_now = now;
        m_session.advanceTo(now);
        const rules::Events events = m_session.takeEvents();
        for (const rules::Event& event : events) {
            m_context.log(play::describe(event));
        }
        m_context.sounds.play(m_view.update(events, now));
        soundCountdown();
        m_context.musicWanted = m_session.phase() != Phase::Over;

        if (m_session.phase() == Phase::Paused) {
            return Next::Pause;
        }
        if (m_session.phase() == Phase::Over) {
            return m_view.hasShownEnd() ? std::optional(Next::GameOver) : std::nullopt;
        }
        return restartProgress() == 1 ? std::optional(Next::NewGame) : std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        const bool glides =
            options().smoothFall && !m_session.game().isResting() && !m_session.isFrozen();
        const bool moves = glides || m_view.isAnimating() || m_restartPressedAt ||
                           m_session.phase() == Phase::Countdown;
        return moves ? engine::nextFrame : m_session.timeToNextChange();
    }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout layout(m_context.windowSize, m_session.game().well().width());
        m_view.draw(canvas, layout, options());
        drawCountdown(canvas, layout.well);
        if (m_restartPressedAt) {
            drawText(canvas, "Keep holding to restart", layout.hints.at(0.5F, 0.1F),
                     m_context.art.strong(13).aligned(Align::Centre));
            view::drawMeter(canvas, Rect::around(layout.hints.at(0.5F, 0.42F), {160, 5}),
                            restartProgress());
        } else if (m_session.phase() != Phase::Over) {
            drawHints(canvas, m_context.art, hints(), layout.hints, Align::Centre);
        }
        if (m_context.launch.debug) {
            drawDebugKeys(canvas, layout.callouts);
        }
    }

private:
    std::optional<Next> press(Key key, Millis at) {
        if (const std::optional<Action> action = play::actionOf(key)) {
            // The action's other key may still be down, and this press must count all the same.
            m_session.release(*action, at);
            m_session.press(*action, at);
        } else if (key == Key::Escape || key == Key::P) {
            return Next::Pause;
        } else if (key == Key::R && !m_session.isLong()) {
            return Next::NewGame;
        } else if (key == Key::R) {
            m_restartPressedAt = at;
        } else if (m_context.launch.debug) {
            pressDebugKey(key, at);
        }
        return std::nullopt;
    }

    void release(Key key, Millis at) {
        if (const std::optional<Action> action = play::actionOf(key)) {
            m_session.release(*action, at);
        } else if (key == Key::R) {
            m_restartPressedAt.reset();
        }
    }

    void pressDebugKey(Key key, Millis at) {
        switch (key) {
        case Key::F5: m_session.cycleSlowMotion(); break;
        case Key::F6: m_session.setFrozen(!m_session.isFrozen(), at); break;
        case Key::F7: m_session.step(m_session.stepsToNextChange(), at); break;
        case Key::F8: m_session.step(1, at); break;
        default: break;
        }
    }

    [[nodiscard]] float restartProgress() const {
        const Millis held = engine::elapsed(m_restartPressedAt.value_or(m_now), m_now);
        return engine::progress(static_cast<float>(held), 0, restartHold);
    }

    [[nodiscard]] int beat() const {
        return static_cast<int>(std::ceil(m_session.countdownBeats()));
    }

    void soundCountdown() {
        if (std::exchange(m_soundedBeat, beat()) != beat() && m_session.phase() != Phase::Paused) {
            m_context.sounds.play(beat() == 0 ? view::Effect::Go : view::Effect::Count);
        }
    }

    void drawCountdown(Canvas& canvas, const Rect& well) const {
        if (beat() == 0) {
            return;
        }
        const float age = static_cast<float>(beat()) - m_session.countdownBeats();
        const float size = std::lerp(130.0F, 100.0F, engine::easeOut(age));
        canvas.setOpacity(engine::progress(age, 1.1F, 0.6F));
        view::drawGlowingText(canvas, std::to_string(beat()), well.at(0.5F, 0.4F),
                              m_context.art.strong(size).aligned(Align::Centre));
        canvas.setOpacity(1);
    }

    void drawDebugKeys(Canvas& canvas, const Rect& callouts) const {
        drawHints(canvas, m_context.art,
                  {{"F5", fmt::format("Speed 1/{}", m_session.slowdown())},
                   {"F6", m_session.isFrozen() ? "Run" : "Freeze"},
                   {"F7", "Step"},
                   {"F8", fmt::format("{} ms + 1", m_session.game().time())}},
                  {callouts.right() - 1, callouts.bottom() + 50, 1, 0}, Align::Right);
    }

    [[nodiscard]] view::Hints hints() const {
        const auto cap = [this](Action action) { return capOf(m_context.window, action); };
        return {{cap(Action::Left) + " " + cap(Action::Right), "Move"},
                {cap(Action::Clockwise), "Rotate"},
                {cap(Action::SoftDrop), "Faster"},
                {cap(Action::HardDrop), "Drop"},
                {"Esc", "Pause"}};
    }

    [[nodiscard]] view::ViewOptions options() const {
        const profile::Settings& settings = m_context.profile.settings();
        return {.smoothFall = settings.isOn(Setting::SmoothFall),
                .ghost = settings.isOn(Setting::Ghost),
                .preview = settings.isOn(Setting::Preview),
                .stepFraction = m_session.stepFraction()};
    }

    Context& m_context;
    play::Session& m_session;
    view::GameView m_view;
    Millis m_now;
    int m_soundedBeat = 0;
    std::optional<Millis> m_restartPressedAt;
};

} // namespace

ScreenPointer playScreen(Context& context, Millis now) {
    return std::make_unique<PlayScreen>(context, now);
}

} // namespace screens
