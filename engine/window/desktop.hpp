#pragma once

#include "engine/window/event_queue.hpp"
#include "engine/window/run.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace engine {

/// What a game's window needs from the window system and GLUT does not give.
class Desktop {
public:
    Desktop() = default;
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    virtual ~Desktop() = default;

    /// This must be called before GLUT opens the window.
    static void prepareFor(const WindowOptions& options);
    /// How much the desktop enlarges everything: 2 at 200%. GLUT must have been started.
    static double scale();
    /// Attaches to GLUT's current window. `onLost` is called if the display goes, and must not
    /// return. Throws WindowError.
    static std::unique_ptr<Desktop> attach(const WindowOptions& options,
                                           std::function<void()> onLost);

    /// Adds the key, focus and full-screen events up to the point that GLUT has read to.
    virtual void collectEvents(EventQueue& events) = 0;
    /// Sleeps until an event, a call of `wake`, a stop signal or the end of `limit`. Returns
    /// whether there may be something to collect.
    virtual bool waitForEvent(std::chrono::nanoseconds limit) = 0;
    /// Any thread may call this.
    virtual void wake() = 0;
    [[nodiscard]] virtual bool hasFocus() const = 0;
    /// Another program has destroyed the window without asking.
    [[nodiscard]] virtual bool isWindowGone() const = 0;

    virtual void setFullScreen(bool fullScreen) = 0;
    virtual void confinePointer(bool confined) = 0;
    virtual void copyText(std::string text) = 0;
    virtual void requestPaste() = 0;
    virtual void keepScreenAwake(bool awake) = 0;
    [[nodiscard]] virtual std::string labelOf(Key key) const = 0;
};

} // namespace engine
