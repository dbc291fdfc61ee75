#pragma once

#include <X11/Xlib.h>

#include <optional>

namespace engine::x11 {

/// Returns the rate in hertz of the monitor that holds the middle of the window. A virtual display
/// may have none.
std::optional<double> refreshRateUnder(Display* display, ::Window window);

/// How much the desktop enlarges everything: 2 at 200%.
double desktopScale(Display* display);

} // namespace engine::x11
