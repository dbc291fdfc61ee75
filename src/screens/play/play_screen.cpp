#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"
#include "screens/play/coaching.hpp"
#include "screens/play/game_controls.hpp"
#include "screens/play/pause_menu.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "session/figures.hpp"
#include "session/new_game.hpp"
#include "view/game_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/play_layout.hpp"
#include "view/scene/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace screens {
namespace {

using profile::Command;
using session::Phase;

/// Restart must be held this long to give up a long game.
constexpr Millis restartHold = 700;
/// After a tap that was too short, the advice to hold the key stays this long.
constexpr Millis restartAdviceTime = 1500;

/// The screen of the current game, running or paused.
class PlayScreen final : public Screen {
public:
    PlayScreen(Services& services, bool startsPaused)
        : m_services(services), m_session(services.current.session()),
          m_view(services.art, m_session.game(), pointsToBeat(services), services.input.now),
          m_coaching(services), m_controls(services) {

        if (startsPaused) {
            openPauseMenu(services.input.now);
        } else {
            takeControl(services.input.now);
        }
    }

    void begin(const std::optional<Cursor>& cursor) override {
        if (m_pauseMenu && cursor) {
            m_pauseMenu->menu().setCursor(*cursor);
        }
    }

    [[nodiscard]] Cursor cursor() const override {
        return m_pauseMenu ? m_pauseMenu->menu().cursor() : Cursor{};
    }

    std::optional<Route> handle(const Event& event) override {
        if (m_pauseMenu) {
            return handleInPause(event);
        }
        m_session.advanceTo(event.time);
        const bool isOver = m_session.phase() == Phase::Over;
        if (const auto* const down = event.freshPress()) {

            if (isOver) {
                return pressAtEnd(*down, event.time);
            }
            return press(*down, event.time);
        }
        if (const auto* up = event.as<engine::KeyUp>()) {
            release(*up, event.time);
        } else if (event.interrupts() && !isOver) {
            pause(event.time);
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        if (m_pauseMenu) {
            return std::nullopt;
        }
        if (m_session.phase() == Phase::Paused) {
            pause(now); // The session has paused itself, after a stall.
            return std::nullopt;
        }
        showEvents(now);
        m_controls.soundCountdown();
        m_coaching.update();

        const bool isOver = m_session.phase() == Phase::Over;
        if (isOver && m_view.board().hasShownEnd() && !offersUndo()) {
            if (m_services.current.place() != 0 || m_hasShownRecord) {
                return routes::gameOver();
            }
            showRecord();
        }
        if (!isOver && restartProgress() == 1) {
            return restart(m_services);
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        const bool runs = !m_pauseMenu && m_session.phase() != Phase::Over;
        return {.music = runs ? Soundtrack::Game : Soundtrack::Silence,
                .isInPlay = runs,
                .showsBoard = true,
                .mood = m_pauseMenu ? m_view.mood().stilled() : m_view.mood()};
    }

    [[nodiscard]] Millis idleTime() const override {
        if (m_pauseMenu) {
            return engine::forever;
        }
        const bool glides = glidesBetweenRows(m_services, m_session.game()) &&
                            m_session.game().canFall() && !m_session.clock().isFrozen();
        const rules::Game& game = m_session.game();
        // The meter of the DAS changes in every frame in which a direction is held.
        const bool charges = game.countsFrames() && (game.isPressed(rules::Action::Left) ||
                                                     game.isPressed(rules::Action::Right));
        const bool moves = glides || charges || m_view.isAnimating() || m_coaching.isThinking() ||
                           m_restartPressedAt || m_session.phase() == Phase::Countdown;
        // A clock on screen changes every tenth of a second.
        const Millis untilTick = m_session.clock().isFrozen() || m_session.game().isOver()
                                     ? engine::forever
                                     : 100 - m_session.game().time() % 100;
        return moves ? engine::nextFrame : std::min(m_session.timeToNextChange(), untilTick);
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_pauseMenu) {
            return m_pauseMenu->hints();
        }
        session::Occasion occasion = session::Occasion::of(m_session);
        if (occasion.stage == session::Occasion::Stage::Over) {
            occasion.hasUndo = offersUndo();
        }
        return hintsFor(m_services, occasion);
    }

    void draw(Canvas& canvas) const override {
        if (m_pauseMenu) {
            drawPaused(canvas, currentLayout());
        } else {
            drawRunning(canvas, currentLayout());
        }
    }

private:
    [[nodiscard]] view::PlayLayout currentLayout() const {
        // The room is always that of play, so that the well does not jump when the hints change.
        return {m_session.game().spec(), m_services.input.page(),
                areaAbove(m_services, playHints())};
    }

    void pause(Millis at) {
        logScreen(m_services, "pause");
        openPauseMenu(at);
        // The last moves would otherwise be heard only when the game goes on.
        showEvents(at);
    }

    void openPauseMenu(Millis at) {
        m_controls.pause(at);
        m_coaching.dropHint();
        m_restartPressedAt.reset();
        m_pauseMenu.emplace(m_services);
    }

    std::optional<Route> handleInPause(const Event& event) {
        std::optional<Route> next = m_pauseMenu->handle(event);
        if (m_pauseMenu->isDismissed()) {
            logScreen(m_services, "play");
            m_pauseMenu.reset();
            m_view.holdStill(event.time);
            takeControl(event.time);
        }
        return next;
    }

    /// Sets the game going, with the handling and the held keys as they are now.
    void takeControl(Millis at) {
        m_session.setHandling(m_services.profile.settings().handling());
        m_controls.resume(at);
    }

    void showEvents(Millis now) {
        const rules::Events events = m_session.takeEvents();
        logEvents(m_services, events);
        m_services.sounds.play(m_view.update(events, now));
    }

    void showRecord() {
        m_hasShownRecord = true;
        m_view.show({view::Moment::Kind::Record, engine::upperCased(tr("New record")),
                     resultOf(m_services.current.score())});
        m_services.sounds.play(view::Effect::Record);
    }

    void drawPaused(Canvas& canvas, const view::PlayLayout& layout) const {
        view::ViewOptions options = viewOptionsOf(m_services);
        // A pause must not be a way to think for free.
        options.isConcealed = true;
        m_view.draw(canvas, layout, options);
        canvas.setView(m_services.input.page().view);
        m_pauseMenu->draw(canvas);
    }

    void drawRunning(Canvas& canvas, const view::PlayLayout& layout) const {
        m_view.draw(canvas, layout, viewOptionsOf(m_services));
        m_coaching.draw(canvas, layout);
        drawCountdown(canvas, layout.well);
        if (m_session.phase() != Phase::Over &&
            engine::isBefore(m_services.input.now, m_advisesUntil)) {
            drawRestartAdvice(canvas, layout);
        }
        if (m_session.clock().isFrozen() || m_session.clock().slowdown() > 1) {
            drawDebugClock(canvas, layout.well);
        }
    }

    void drawRestartAdvice(Canvas& canvas, const view::PlayLayout& layout) const {
        Rect rest = drawNoteCard(canvas, m_services.art, layout, 62);
        view::drawMeter(canvas, m_services.art, view::cutBottom(rest, 6, 6), restartProgress());
        view::drawParagraphWithin(canvas, tr("Keep holding to restart"), rest,
                                  m_services.art.strong(16));
    }

    [[nodiscard]] view::Hints playHints() const {
        session::Occasion occasion = session::Occasion::of(m_session);
        occasion.stage = session::Occasion::Stage::Playing;
        return hintsFor(m_services, occasion);
    }

    std::optional<Route> press(const engine::KeyDown& down, Millis at) {
        const std::optional<Command> command = m_controls.press(down, at);
        if (command == Command::Restart &&
            session::restartsAtOnce(m_session, m_services.profile.settings())) {
            return restart(m_services);
        }
        if (command == Command::Restart) {
            m_restartPressedAt = at;
            m_advisesUntil = at + restartAdviceTime;
        } else if (command == Command::Pause) {
            pause(at);
        } else if (command == Command::Analyse) {
            pause(at);
            return m_pauseMenu->analyseOrAsk();
        } else if (command == Command::Hint) {
            m_coaching.askForHint(coach::Hint::Question::BestPlacement);
        } else if (command == Command::PerfectClear) {
            m_coaching.askForHint(coach::Hint::Question::PerfectClear);
        }
        return std::nullopt;
    }

    void release(const engine::KeyUp& up, Millis at) {
        const std::optional<Command> command = m_controls.release(up, at);
        if (command == Command::Restart) {
            m_restartPressedAt.reset();
        }
    }

    /// Keys that were meant for the last piece must not reach the results.
    std::optional<Route> pressAtEnd(const engine::KeyDown& down, Millis at) {
        const std::optional<Command> command = m_controls.commandOf(down);
        if (command == Command::Restart) {
            return restart(m_services);
        }
        if (offersUndo() && m_services.keymap.commandOf(
                                down.key, session::Occasion::of(m_session)) == Command::Analyse) {
            return analyseCurrentGame(m_services, routes::play());
        }
        if (command == Command::Undo) {
            m_session.undo(at);
        }
        const bool skips = command ? command == Command::Pause : engine::isEnter(down.key);
        if (skips) {
            return routes::gameOver();
        }
        return std::nullopt;
    }

    /// Practice that is lost waits for the player to take that back, or not.
    [[nodiscard]] bool offersUndo() const {
        return m_session.timeline().hasUndo() && m_session.game().state() == rules::State::Lost;
    }

    [[nodiscard]] float restartProgress() const {
        const Millis now = m_services.input.now;
        const Millis held = engine::elapsed(m_restartPressedAt.value_or(now), now);
        return engine::progress(static_cast<float>(held), 0, restartHold);
    }

    void drawCountdown(Canvas& canvas, const Rect& well) const {
        const int beat = m_controls.beat();
        if (beat == 0) {
            return;
        }
        const float age = static_cast<float>(beat) - m_session.clock().beatsLeft();
        const float size = std::lerp(130.0F, 100.0F, engine::easeOut(age));
        canvas.setOpacity(engine::progress(age, 1.1F, 0.6F));
        view::drawGlowingText(canvas, std::to_string(beat), well.at(0.5F, 0.4F),
                              m_services.art.strong(size).aligned(Align::Centre));
        canvas.setOpacity(1);
    }

    void drawDebugClock(Canvas& canvas, const Rect& well) const {
        const Rect card{8, well.top + 120, 160, 72};
        drawCard(canvas, m_services.art, card);
        drawFigureList(canvas, m_services.art, card.grown(-12), session::debugFigures(m_session));
    }

    Services& m_services;
    session::Session& m_session;
    view::GameView m_view;
    Coaching m_coaching;
    GameControls m_controls;
    std::optional<PauseMenu> m_pauseMenu;
    std::optional<Millis> m_restartPressedAt;
    bool m_hasShownRecord = false;
    Millis m_advisesUntil = m_services.input.now;
};

} // namespace

Route routes::play() {
    return routeTo<PlayScreen>("play", /*startsPaused=*/false);
}

Route routes::pause() {
    return routeTo<PlayScreen>("pause", /*startsPaused=*/true);
}

} // namespace screens
