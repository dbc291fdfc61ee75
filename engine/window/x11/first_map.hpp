#pragma once

#include "engine/window/run.hpp"

namespace engine::x11 {

/// Has the next window that is mapped get its class, its icon and its smallest size first.
///
/// A window manager applies its rules, and picks an icon, when a window is mapped. GLUT creates
/// and maps its window in one call, and has no hook in between. So the program defines
/// XMapWindow itself, which the dynamic linker then prefers to Xlib's.
void describeBeforeMapping(const WindowOptions& options);

} // namespace engine::x11
