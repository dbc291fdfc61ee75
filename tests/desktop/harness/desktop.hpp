#pragma once

#include "support/process.hpp"

#include <cstdint>
#include <memory>

namespace testing {

struct Screenshot {
    int width = 0;
    int height = 0;
    /// 0xRRGGBB, top row first.
    std::vector<std::uint32_t> pixels{};

    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels.at(y * width + x); }
};

/// A virtual display of its own, with a window manager.
class Desktop {
public:
    /// `windowRules` are <application> elements for openbox.
    explicit Desktop(const std::string& size = "1280x1024", const std::string& windowRules = "");
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// As DISPLAY holds it.
    [[nodiscard]] const std::string& name() const { return m_name; }
    /// Runs a program on this display and returns its output. Throws if it fails.
    std::string run(std::vector<std::string> words) const;
    /// An xdotool command line, split at spaces.
    std::string xdotool(std::string_view commands) const;
    [[nodiscard]] Screenshot screenshotOf(unsigned long window) const;
    /// The pixel in the middle of the whole display.
    [[nodiscard]] std::uint32_t middlePixel() const;
    /// Takes a key for itself while it is down, as a desktop does with its own keys.
    void grabKey(int keyCode) const;
    /// As xrdb does.
    void setResources(const std::string& lines) const;
    /// Takes the display away from its clients.
    void unplug();

private:
    struct Connection;

    ScratchFolder m_home;
    Process m_server;
    std::string m_name;
    std::unique_ptr<Connection> m_connection;
    std::optional<Process> m_windowManager;
};

} // namespace testing
