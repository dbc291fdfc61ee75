#pragma once

#include "engine/core/game.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <span>

namespace engine {

/// What the display has done with the frames so far.
struct SwapReport {
    /// The last frame has not reached the screen yet.
    bool isPending = false;
    /// A compositor may leave this behind while the window shows nothing new.
    std::chrono::steady_clock::time_point lastRefresh;
};

/// The way from a drawn frame to the screen.
class SwapChain {
public:
    SwapChain() = default;
    SwapChain(const SwapChain&) = delete;
    SwapChain& operator=(const SwapChain&) = delete;
    virtual ~SwapChain() = default;

    /// Attaches to GLUT's current window.
    static std::unique_ptr<SwapChain> attach(bool isSoftwareRendered);

    /// Whether only the changed areas are shown, so that the next frame may draw over this one.
    [[nodiscard]] virtual bool keepsPicture() const = 0;
    /// Call this before drawing at a new size.
    virtual void noteResize() {}
    /// Returns the moment at which the frame was drawn. With vsync, a driver that gives reports
    /// returns before the frame is on screen, and another may wait here until it is.
    virtual std::chrono::steady_clock::time_point present(std::span<const Area> changed,
                                                          int windowHeight) = 0;

    /// Returns false if the driver cannot wait for the display.
    virtual bool setVsync(bool vsync) = 0;
    /// Returns the rate in hertz of the monitor that the window is on, if that tells it.
    [[nodiscard]] virtual std::optional<double> refreshRate() const = 0;
    /// This never waits for the display. It returns nothing with a driver that does not tell.
    virtual std::optional<SwapReport> report() = 0;
};

} // namespace engine
