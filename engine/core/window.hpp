#pragma once

#include "engine/core/keys.hpp"

#include <chrono>
#include <string>

namespace engine {

struct FramePacing {
    /// Where the driver cannot wait for the display, this means at most 60 frames a second.
    bool vsync = true;
    /// The most frames a second. A key press or a click is still drawn at once.
    int frameCap = 240;

    bool operator==(const FramePacing&) const = default;
};

struct FrameTiming {
    std::chrono::steady_clock::time_point start;
    /// From taking the events to the finished picture on screen.
    std::chrono::duration<float, std::milli> length{};
};

/// What a game may ask of its window.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// A request to the desktop. FullScreenChanged follows if it is granted.
    virtual void setFullScreen(bool fullScreen) = 0;
    virtual void setFramePacing(FramePacing pacing) = 0;
    /// The share of a gamepad stick's travel that does nothing.
    virtual void setDeadZone(float share) = 0;
    /// Hides the pointer and keeps it in the window; MouseShifted then tells how it moves. Losing
    /// the focus ends it.
    virtual void capturePointer(bool captured) = 0;
    virtual void copyText(std::string text) = 0;
    /// TextPasted follows.
    virtual void requestPaste() = 0;
    /// Ends the loop after this round.
    virtual void close() = 0;

    /// What is printed on the key in the player's layout: "W" for Key::Z in France.
    [[nodiscard]] virtual std::string labelOf(Key key) const = 0;
    /// The processor draws, so every pixel is dear.
    [[nodiscard]] virtual bool isSoftwareRendered() const = 0;
    /// Of the last frame that was drawn; all zero before the first.
    [[nodiscard]] virtual FrameTiming lastFrame() const = 0;
};

} // namespace engine
