#pragma once

#include "engine/core/game.hpp"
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

    /// Keeps a refused request from ending the program. Call it before GLUT opens the window.
    static void tolerateErrors();
    /// For GLUT's current window. `onLost` is called if the display goes, and must not return.
    static std::unique_ptr<Desktop> attach(const WindowOptions& options,
                                           std::function<void()> onLost);

    /// Adds the key, focus and full-screen events up to the point that GLUT has read to.
    virtual void collectEvents(EventQueue& events) = 0;
    /// Sleeps until an event, a stop signal or the end of `limit`. Returns whether there is an
    /// event.
    virtual bool waitForEvent(std::chrono::nanoseconds limit) = 0;
    [[nodiscard]] virtual bool hasFocus() const = 0;
    /// Another program has destroyed the window without asking.
    [[nodiscard]] virtual bool isWindowGone() const = 0;

    virtual void setFullScreen(bool fullScreen) = 0;
    virtual void confinePointer(bool confined) = 0;
    virtual void copyText(std::string text) = 0;
    virtual void requestPaste() = 0;
    /// Whether `showPart` can stand in for swapping the buffers.
    [[nodiscard]] virtual bool canShowParts() const = 0;
    virtual void showPart(const Area& area, int windowHeight) = 0;
    /// Returns false if the driver cannot wait for the display.
    virtual bool setVsync(bool vsync) = 0;
    [[nodiscard]] virtual std::string labelOf(Key key) const = 0;
};

} // namespace engine
