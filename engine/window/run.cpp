#include "engine/window/run.hpp"

#include "engine/sys/stop_signal.hpp"
#include "engine/window/desktop.hpp"
#include "engine/window/event_queue.hpp"
#include "engine/window/frame_pacer.hpp"
#include "engine/window/glut_mouse.hpp"
#include "engine/window/glut_window.hpp"
#include "engine/window/pads/pad_thread.hpp"
#include "engine/window/pointer_capture.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <utility>

namespace engine {
namespace {

bool isSoftwareRenderer(std::string_view renderer) {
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
          m_size{glutGet(GLUT_INIT_WINDOW_WIDTH), glutGet(GLUT_INIT_WINDOW_HEIGHT)} {
        m_events.add(m_size);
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

    void setFramePacing(FramePacing pacing) override { m_pacer.setPacing(pacing); }
    void setDeadZone(float share) override { m_pads.setDeadZone(share); }
    void capturePointer(bool captured) override {
        if (!m_closing) {
            m_pointer.set(captured && m_desktop->hasFocus());
        }
    }
    void copyText(std::string text) override { m_desktop->copyText(std::move(text)); }
    void requestPaste() override { m_desktop->requestPaste(); }
    void close() override { m_closing = true; }
    void keepScreenAwake(bool awake) override { m_desktop->keepScreenAwake(awake); }
    void readGamepadMappings(const Path& file) override { m_pads.readMappings(file); }
    std::vector<std::string> takeNotices() override { return m_pads.takeNotices(); }

    [[nodiscard]] std::string labelOf(Key key) const override { return m_desktop->labelOf(key); }
    [[nodiscard]] bool isSoftwareRendered() const override { return m_isSoftware; }
    [[nodiscard]] FrameTiming lastFrame() const override { return m_lastFrame; }
    [[nodiscard]] DisplayFigures displayFigures() const override {
        return {m_renderer, m_pacer.refreshRate(), m_pacer.pressToPresent()};
    }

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
        glutPositionFuncUcall(
            [](int /*x*/, int /*y*/, void* loop) { from(loop).m_mayBeOnNewMonitor = true; }, this);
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
        m_pads.collectEvents(m_events);
        // The process may have been stopped just above, and later keys must not count as earlier.
        const Millis now = m_events.latestOf(beforeEvents);
        deliverEvents(now);
        if (m_mayBeOnNewMonitor) {
            m_mayBeOnNewMonitor = false;
            m_pacer.rereadRefreshRate();
        }
        const Millis delay = m_game->update(now);
        if (m_pacer.admits(start) && m_visible && !mustEnd()) {
            drawFrame(start);
        }
        m_pads.start(); // Only now, so that it takes no time from the first picture.
        sleepUntil(m_pacer.nextRound(start, delay).value_or(Clock::time_point::max()));
    }

    /// An event ends the sleep early.
    void sleepUntil(Clock::time_point wakeAt) {
        constexpr Clock::duration longestSleep = std::chrono::hours(1);
        for (bool woken = false; !woken && !mustEnd();) {
            woken = m_desktop->waitForEvent(std::min(wakeAt - Clock::now(), longestSleep));
            woken = woken || !m_events.isEmpty() || Clock::now() >= wakeAt;
        }
    }

    void deliverEvents(Millis now) {
        for (const Event& event : m_events.take(now)) {
            if (const auto* const size = event.as<Resized>()) {
                followSize(*size);
            } else if (const auto* const focus = event.as<FocusChanged>()) {
                followFocus(focus->focused);
            } else if (wantsAnswerAtOnce(event)) {
                const std::chrono::milliseconds age(elapsed(event.time, currentTime()));
                m_pacer.notePress(Clock::now() - age);
            }
            m_game->handle(event);
        }
    }

    void followSize(Resized size) {
        if (size != m_size) {
            m_size = size;
            m_wasResized = true;
            m_mayBeOnNewMonitor = true;
        }
        m_pointer.resize(size);
    }

    void followFocus(bool focused) {
        m_pacer.setFocused(focused);
        m_pads.setFocused(focused);
        if (focused) {
            m_mayBeOnNewMonitor = true; // The player may come from the display settings.
        } else {
            capturePointer(false);
        }
    }

    void drawFrame(Clock::time_point start) {
        if (m_wasResized) {
            m_wasResized = false;
            m_chain->noteResize();
            m_lastPicture = LastPicture::Lost;
        }
        const std::vector<Area> areas = m_game->draw(m_lastPicture);
        m_lastPicture = m_chain->keepsPicture() ? LastPicture::Kept : LastPicture::Shown;
        if (areas.empty()) {
            return;
        }
        const Clock::time_point drawn = m_chain->present(areas, m_size.height);
        const Clock::time_point end = Clock::now();
        m_pacer.noteFrame(start, drawn, end);
        m_lastFrame = {start, end - start};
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
        if (m_game && !m_gameClosed) {
            m_gameClosed = true;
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
    PadThread m_pads{[this] { m_desktop->wake(); }};
    std::string m_renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    bool m_isSoftware = isSoftwareRenderer(m_renderer);
    std::unique_ptr<SwapChain> m_chain = SwapChain::attach(m_isSoftware);
    FramePacer m_pacer{*m_chain};
    std::unique_ptr<Game> m_game;
    EventQueue m_events{currentTime()};
    MouseListener m_addEvent = [this](EventQueue::Details what) { addEvent(std::move(what)); };
    FrameTiming m_lastFrame;
    std::exception_ptr m_failure;
    LastPicture m_lastPicture = LastPicture::Lost;
    Resized m_size;
    bool m_wasResized = false;
    bool m_mayBeOnNewMonitor = false;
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
