#pragma once

#include "bench/report.hpp"
#include "desktop/harness/desktop.hpp"

namespace peers {

using bench::Clock;

/// A part of a window, in shares of its width and height.
struct Region {
    double left = 0;
    double top = 0;
    double width = 1;
    double height = 1;
};

/// Presses keys on a desktop and watches its only window. Unlike xdotool it starts no program for
/// either, so it can time the one against the other.
class Probe {
public:
    /// Waits until the desktop has no window.
    explicit Probe(const testing::Desktop& desktop);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe();

    /// Returns whether a window is on show. The functions below are about that window.
    bool findWindow();

    /// Throws if the window does not get the focus.
    void waitForFocus() const;

    /// Returns whether the window was drawn to between the last grab and the deadline.
    bool waitForDrawing(Clock::time_point deadline);

    testing::Screenshot grab(const Region& region = {});

    /// The key has the name of an X keysym.
    void setKey(const std::string& key, bool isDown);

    /// These two go at a person's pace.
    void tap(const std::string& key);
    void click(double left, double top);

private:
    struct Connection;

    std::unique_ptr<Connection> m_connection;
};

} // namespace peers
