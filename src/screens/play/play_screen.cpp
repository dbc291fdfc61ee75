#include "engine/math/easing.hpp"
#include "screens/play/coaching.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/screens.hpp"
#include "session/controller.hpp"
#include "session/event_log.hpp"
#include "view/board/well_view.hpp"

#include <fmt/format.h>

#include <utility>

namespace screens {
namespace {

using profile::Command;
using session::Phase;

/// How long Restart must be held to give up a long game.
constexpr Millis restartHold = 700;

class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, Millis now)
        : m_context(context), m_session(context.current.session()),
          m_controller(m_session, context.profile.settings()),
          m_view(context.art, m_session.game(), context.pointsToBeat(), now), m_now(now) {
        m_session.setHandling(context.profile.settings().handling());
        m_session.resume(now);
        for (const Key key : context.keys.inOrder()) {
            m_controller.takeOver(key, now);
        }
    }

    std::optional<Next> handle(const Event& event) override {
        m_session.advanceTo(event.time);
        if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->repeat) {
            const Key key = playKeyOf(m_context, *down);
            return m_session.phase() == Phase::Over ? pressAtEnd(key, event.time)
                                                    : press(key, event.time);
        }
        if (const auto* up = event.as<engine::KeyUp>();
            up != nullptr && m_controller.release(up->key, event.time) == Command::Restart) {
            m_restartPressedAt.reset();
        }
        return event.interrupts() && m_session.phase() != Phase::Over ? std::optional(Next::Pause)
                                                                      : std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        m_now = now;
        m_session.advanceTo(now);
        const rules::Events events = m_session.takeEvents();
        for (const rules::Event& event : events) {
            m_context.log(session::describe(event));
        }
        m_context.sounds.play(m_view.update(events, now));
        soundCountdown();
        m_context.musicWanted = m_session.phase() != Phase::Over;
        m_context.isInPlay = m_session.phase() != Phase::Over;
        m_coaching.update();
        m_context.sounds.music().setTense(m_session.game().isInDanger());

        if (m_session.phase() == Phase::Paused) {
            return Next::Pause;
        }
        if (m_session.phase() == Phase::Over) {
            return m_view.board().hasShownEnd() && !offersUndo() ? std::optional(Next::GameOver)
                                                                 : std::nullopt;
        }
        return restartProgress() == 1 ? std::optional(restart(m_context)) : std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        const bool glides = viewOptionsOf(m_context).board.smoothFall &&
                            m_session.game().canFall() && !m_session.isFrozen();
        const bool moves = glides || m_view.isAnimating() || m_coaching.isThinking() ||
                           m_restartPressedAt || m_session.phase() == Phase::Countdown;
        // A clock on screen changes every tenth of a second.
        const Millis untilTick = m_session.isFrozen() || m_session.game().isOver()
                                     ? engine::forever
                                     : 100 - m_session.game().time() % 100;
        return moves ? engine::nextFrame : std::min(m_session.timeToNextChange(), untilTick);
    }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout layout(m_context.windowSize, m_session.game().rules());
        m_view.draw(canvas, layout, viewOptionsOf(m_context));

        m_coaching.draw(canvas, layout);
        drawCountdown(canvas, layout.well);
        if (m_restartPressedAt) {
            drawText(canvas, tr("Keep holding to restart"), layout.hints.at(0.5F, 0.1F),
                     m_context.art.strong(13).aligned(Align::Centre));
            view::drawMeter(canvas, m_context.art,
                            Rect::around(layout.hints.at(0.5F, 0.42F), {160, 5}),
                            restartProgress());
        } else if (offersUndo()) {
            drawHints(canvas, m_context.art,
                      {{capOf(m_context, Command::Undo), tr("Undo")},
                       {capOf(m_context, Command::Restart), tr("Restart")},
                       {capOf(m_context, Command::Pause), tr("Finish")}},
                      layout.hints, Align::Centre);
        } else if (m_session.phase() != Phase::Over) {
            drawHints(canvas, m_context.art, playHintsOf(m_context, m_session.timeline()),
                      layout.hints, Align::Centre);
        }
        if (m_context.launch.hasDebugKeys) {
            drawDebugKeys(canvas, layout.well);
        }
    }

private:
    std::optional<Next> press(Key key, Millis at) {
        const std::optional<Command> command = m_controller.press(key, at);
        if (command == Command::Pause) {
            return Next::Pause;
        }
        if (command == Command::Restart) {
            m_restartPressedAt = at;
            return m_session.isLong() ? std::nullopt : std::optional(restart(m_context));
        }
        if (command == Command::Hint) {
            m_coaching.askForHint();
        }
        if (!command && m_context.launch.hasDebugKeys) {
            pressDebugKey(key, at);
        }
        return std::nullopt;
    }

    /// Keys that were meant for the last piece must not reach the name field.
    std::optional<Next> pressAtEnd(Key key, Millis at) {
        const std::optional<Command> command = m_context.profile.settings().commandOf(key);
        if (command == Command::Restart && !m_context.current.place()) {
            return restart(m_context);
        }
        if (command == Command::Undo) {
            m_session.undo(at);
        }
        const bool skips = command ? command == Command::Pause : engine::isEnter(key);
        return skips ? std::optional(Next::GameOver) : std::nullopt;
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

    /// Practice that is lost waits for the player to take that back, or not.
    [[nodiscard]] bool offersUndo() const {
        return m_session.timeline().hasUndo() && m_session.game().state() == rules::State::Lost;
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

    void drawDebugKeys(Canvas& canvas, const Rect& well) const {
        drawHints(canvas, m_context.art,
                  {{"F5", tr("Speed 1/{}", m_session.slowdown())},
                   {"F6", m_session.isFrozen() ? tr("Run") : tr("Freeze")},
                   {"F7", tr("Step")},
                   {"F8", fmt::format("{} ms + 1", m_session.game().time())}},
                  {canvas.visibleArea().left + 12, well.top + 140, 1, 0}, Align::Left);
    }

    Context& m_context;
    session::Session& m_session;
    session::Controller m_controller;
    view::GameView m_view;
    Coaching m_coaching{m_context};
    Millis m_now;
    int m_soundedBeat = 0;
    std::optional<Millis> m_restartPressedAt;
};

} // namespace

ScreenPointer playScreen(Context& context, Millis now) {
    return std::make_unique<PlayScreen>(context, now);
}

} // namespace screens
