#pragma once

#include "engine/core/keys.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace engine {

struct FramePacing {
    /// Where the driver cannot wait for the display, this means no more frames than it can show.
    bool vsync = true;
    /// The most frames a second. A key press or a click does not wait for it.
    int frameCap = 240;

    bool operator==(const FramePacing&) const = default;
};

struct FrameTiming {
    std::chrono::steady_clock::time_point start;
    /// The length runs from taking the events to the finished picture on screen.
    std::chrono::duration<float, std::milli> length{};
};

/// What a player needs in order to report how quickly the game answers.
struct DisplayFigures {
    /// The graphics driver's name for what draws.
    std::string renderer;
    /// The rate is in hertz, and is empty if the display does not say.
    std::optional<double> refreshRate;
    /// This runs from the last key or click that changed the picture to the refresh that showed it
    /// or, where the driver does not report that, to the finished picture.
    std::optional<std::chrono::duration<float, std::milli>> keyToPresent;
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
    /// Returns the timing of the last frame that was drawn. It is all zero before the first.
    [[nodiscard]] virtual FrameTiming lastFrame() const = 0;

    // These have defaults, so that a stand-in for a window need not have them all.

    /// Keeps the screen from blanking, which a gamepad's buttons do not do by themselves.
    virtual void keepScreenAwake(bool /*awake*/) {}
    /// Learns the gamepads in a file of SDL's mappings, if there is such a file.
    virtual void readGamepadMappings(const std::filesystem::path& /*file*/) {}
    /// Says once, in words for the player, that a gamepad is unknown or that a mapping is wrong.
    virtual std::vector<std::string> takeNotices() { return {}; }
    [[nodiscard]] virtual DisplayFigures displayFigures() const { return {}; }
};

} // namespace engine
