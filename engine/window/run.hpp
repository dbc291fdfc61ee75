#pragma once

#include "engine/core/game.hpp"
#include "engine/core/window.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace engine {

struct WindowOptions {
    std::string title;
    /// The name by which the desktop knows the program.
    std::string programName;
    int width = 960;
    int height = 720;
    int minWidth = 320;
    int minHeight = 240;
    bool fullScreen = false;
    /// A square of RGBA bytes, top row first; or empty.
    std::vector<std::uint8_t> icon{};
    /// Enlarges the width and the height as the desktop enlarges everything, such as to 200%.
    bool followsDesktopScale = false;
};

/// There is no display, or it has no OpenGL 3.3. The message names the cause.
class WindowError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { NoDisplay, NoOpenGl };

    WindowError(Cause cause, const std::string& message)
        : std::runtime_error(message), m_cause(cause) {}

    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

using GameMaker = std::function<std::unique_ptr<Game>(Window&)>;

/// Opens a window and runs the game in it until the window is closed or a stop signal comes.
/// The game is made and destroyed while the window's OpenGL context is current. An exception
/// from the game ends the loop and, after Game::close, comes out of this call.
void runInWindow(const WindowOptions& options, const GameMaker& makeGame);

/// Says why the program ends: on standard error or, where a program has none, in a message box.
void showFailure(const std::string& programName, const std::string& message);

/// Shows a message in a box of its own, and waits until that is closed. It needs no OpenGL.
void showMessageBox(const std::string& title, const std::string& message);

} // namespace engine
