#include "engine/window/run.hpp"

#include "engine/sys/stop_signal.hpp"
#include "engine/window/desktop.hpp"
#include "engine/window/event_queue.hpp"
#include "engine/window/frame_pacer.hpp"
#include "engine/window/gamepads.hpp"
#include "engine/window/glut_mouse.hpp"
#include "engine/window/glut_window.hpp"
#include "engine/window/pointer_capture.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <utility>

namespace engine {
namespace {

/// Stands in for vsync where the driver has none.
constexpr int usualRefreshRate = 60;

bool isRendererSoftware() {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "Software", "Basic Render"},
        [renderer](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

bool wantsAnswerAtOnce(const Event& event) {
    const auto* key = event.as<KeyDown>();
    return (key != nullptr && !key->repeat) || event.as<MouseDown>() != nullptr;
}

/// GLUT's callbacks only queue events. The idle callback plays a round and then sleeps.
class Loop final : public Window {
public:
    explicit Loop(const WindowOptions& options)
        : m_glut(options), m_desktop(Desktop::attach(
                               options, [this, name = options.programName] { abandon(name); })),
          m_size{options.width, options.height} {
        m_events.add(m_size);
        setFramePacing({});
        if (options.fullScreen) {
            setFullScreen(true);
        }
    }

    void run(const GameMaker& makeGame) {
        m_game = makeGame(*this);
        registerCallbacks();
        glutMainLoop();
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

    void setFullScreen(bool fullScreen) override { m_desktop->setFullScreen(fullScreen); }

    void setFramePacing(FramePacing pacing) override {
        const bool driverCanWait = m_desktop->setVsync(pacing.vsync);
        m_pacer.setRate(pacing.vsync && !driverCanWait ? std::min(pacing.frameCap, usualRefreshRate)
                                                       : pacing.frameCap);
    }

    void setDeadZone(float share) override { m_deadZone = share; }
    void capturePointer(bool captured) override {
        if (!m_closing) {
            m_pointer.set(captured && m_desktop->hasFocus());
        }
    }
    void copyText(std::string text) override { m_desktop->copyText(std::move(text)); }
    void requestPaste() override { m_desktop->requestPaste(); }
    void close() override { m_closing = true; }

    [[nodiscard]] std::string labelOf(Key key) const override { return m_desktop->labelOf(key); }
    [[nodiscard]] bool isSoftwareRendered() const override { return m_isSoftware; }
    [[nodiscard]] FrameTiming lastFrame() const override { return m_lastFrame; }

private:
    using Clock = FramePacer::Clock;

    static Loop& from(void* loop) { return *static_cast<Loop*>(loop); }

    void registerCallbacks() {
        listenToMouse(m_addEvent);
        glutReshapeFuncUcall(
            [](int width, int height, void* loop) {
                from(loop).m_addEvent(Resized{width, height});
            },
            this);
        glutDisplayFuncUcall([](void* loop) { from(loop).m_lastPicture = LastPicture::Lost; },
                             this);
        glutWindowStatusFuncUcall(
            [](int status, void* loop) {
                from(loop).m_visible = status != GLUT_HIDDEN && status != GLUT_FULLY_COVERED;
            },
            this);
        glutIdleFuncUcall([](void* loop) { from(loop).onIdle(); }, this);
        glutCloseFuncUcall([](void* loop) { from(loop).onWindowClosing(); }, this);
    }

    /// Keeps the first exception for run(), as GLUT's frames lie in between.
    void guarded(const std::function<void()>& action) noexcept {
        try {
            action();
        } catch (...) {
            m_failure = m_failure ? m_failure : std::current_exception();
            m_closing = true;
        }
    }

    void addEvent(EventQueue::Details what) {
        guarded([&] {
            m_desktop->collectEvents(m_events);
            const auto* const move = std::get_if<MouseMoved>(&what);
            if (move == nullptr || !m_pointer.isOn()) {
                m_events.add(std::move(what));
            } else if (const std::optional<MouseShifted> shift = m_pointer.follow(move->at)) {
                m_events.add(*shift);
            }
        });
    }

    [[nodiscard]] bool mustEnd() const {
        return m_closing || isStopRequested() || m_desktop->isWindowGone();
    }

    void onIdle() {
        guarded([this] { playRound(); });
        if (mustEnd()) {
            glutLeaveMainLoop();
        }
    }

    void playRound() {
        // The time is read first, so whatever happened before it is among this round's events.
        const Millis beforeEvents = currentTime();
        const Clock::time_point start = Clock::now();
        glutMainLoopEvent();
        if (mustEnd()) {
            return;
        }
        m_desktop->collectEvents(m_events);
        // The process may have been stopped just above, and later keys must not count as earlier.
        const Millis now = m_events.latestOf(beforeEvents);
        const bool urgent = deliverEvents(now);
        const Millis delay = m_game->update(now);
        if (m_pacer.admits(start, urgent) && m_visible && !mustEnd()) {
            drawFrame(start);
        }
        sleepUntil(m_pacer.nextRound(start, delay).value_or(Clock::time_point::max()));
    }

    /// Or until there is an event. Asking the gamepads in between costs no round.
    void sleepUntil(Clock::time_point wakeAt) {
        if (!m_pads) {
            m_pads.emplace(); // It takes some 10 ms, which the first picture need not wait for.
        }
        if (m_deadZone) {
            m_pads->setDeadZone(*m_deadZone);
        }
        const bool focused = m_desktop->hasFocus();
        for (bool woken = false; !woken && !mustEnd();) {
            const Clock::duration untilPoll = std::chrono::milliseconds(m_pads->interval(focused));
            woken = m_desktop->waitForEvent(std::min(wakeAt - Clock::now(), untilPoll));
            m_pads->poll(focused, currentTime(), m_events);
            woken = woken || !m_events.isEmpty() || Clock::now() >= wakeAt;
        }
    }

    /// Returns whether the player is waiting to see the result.
    bool deliverEvents(Millis now) {
        const std::vector<Event> events = m_events.take(now);
        for (const Event& event : events) {
            if (const auto* const size = event.as<Resized>()) {
                m_wasResized = m_wasResized || *size != m_size;
                m_size = *size;

                m_pointer.resize(*size);
            } else if (const auto* const focus = event.as<FocusChanged>();
                       focus != nullptr && !focus->focused) {
                capturePointer(false);
            }
            m_game->handle(event);
        }
        return std::ranges::any_of(events, wantsAnswerAtOnce);
    }

    void drawFrame(Clock::time_point start) {
        if (std::exchange(m_wasResized, false) && m_showsParts) {
            glutSwapBuffers(); // Mesa looks at the window's size only after a swap.
            m_lastPicture = LastPicture::Lost;
        }
        const std::vector<Area> areas = m_game->draw(
            std::exchange(m_lastPicture, m_showsParts ? LastPicture::Kept : LastPicture::Shown));
        if (areas.empty()) {
            return;
        }
        if (m_showsParts) {
            for (const Area& area : areas) {
                m_desktop->showPart(area, m_size.height);
            }
        } else {
            glutSwapBuffers();
            glFinish(); // A frame that waits in the driver's queue shows old input.
        }
        m_lastFrame = {start, Clock::now() - start};
    }

    /// Every way out of GLUT's loop leads here, while the OpenGL context still exists.
    void onWindowClosing() {
        m_closing = true;
        if (!m_failure) {
            guarded([this] {
                m_desktop->collectEvents(m_events);
                deliverEvents(currentTime());
            });
        }
        closeGame();
        m_game.reset();
    }

    void closeGame() {
        if (m_game && !std::exchange(m_gameClosed, true)) {
            guarded([this] { m_game->close(); });
        }
    }

    /// With the display gone, no call into GLUT or OpenGL is safe, not even from a destructor.
    [[noreturn]] void abandon(const std::string& programName) {
        closeGame();
        fmt::print(stderr, "{}: the connection to the display was lost\n", programName);
        std::fflush(nullptr);
        std::_Exit(EXIT_FAILURE);
    }

    GlutWindow m_glut;
    std::unique_ptr<Desktop> m_desktop;
    PointerCapture m_pointer{*m_desktop};
    std::optional<Gamepads> m_pads;
    std::optional<float> m_deadZone;
    std::unique_ptr<Game> m_game;
    EventQueue m_events{currentTime()};
    MouseListener m_addEvent = [this](EventQueue::Details what) { addEvent(std::move(what)); };
    FramePacer m_pacer;
    FrameTiming m_lastFrame;
    std::exception_ptr m_failure;
    bool m_isSoftware = isRendererSoftware();
    /// On a graphics card, swapping is cheap and does not tear.
    bool m_showsParts = m_isSoftware && m_desktop->canShowParts();
    LastPicture m_lastPicture = LastPicture::Lost;
    Resized m_size;
    bool m_wasResized = false;
    bool m_visible = true;
    bool m_closing = false;
    bool m_gameClosed = false;
};

} // namespace

void runInWindow(const WindowOptions& options, const GameMaker& makeGame) {
    catchStopSignals();
    Loop(options).run(makeGame);
}

} // namespace engine
