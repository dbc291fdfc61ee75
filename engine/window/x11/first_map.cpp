#include "engine/window/x11/first_map.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <dlfcn.h>

#include <cmath>
#include <optional>

namespace engine::x11 {
namespace {

std::optional<WindowOptions> nextWindow;

void setClass(Display* display, ::Window window, std::string name) {
    XClassHint hint{name.data(), name.data()};
    XSetClassHint(display, window, &hint);
}

void setIcon(Display* display, ::Window window, const std::vector<std::uint8_t>& rgba) {
    // Width, height and ARGB pixels. Xlib wants each 32-bit value in a long.
    const auto side = static_cast<unsigned long>(std::sqrt(rgba.size() / 4));
    std::vector<unsigned long> icon{side, side};
    for (std::size_t at = 0; at < side * side * 4; at += 4) {
        const auto channel = [&](int index) -> unsigned long { return rgba[at + index]; };
        icon.push_back(channel(3) << 24 | channel(0) << 16 | channel(1) << 8 | channel(2));
    }
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_ICON", False), XA_CARDINAL, 32,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(icon.data()),
                    static_cast<int>(icon.size()));
}

void setSmallestSize(Display* display, ::Window window, int width, int height) {
    XSizeHints sizes{};
    sizes.flags = PMinSize;
    sizes.min_width = width;
    sizes.min_height = height;
    XSetWMNormalHints(display, window, &sizes);
}

void describeIfAwaited(Display* display, ::Window window) {
    if (!nextWindow) {
        return;
    }
    setClass(display, window, nextWindow->programName);
    setSmallestSize(display, window, nextWindow->minWidth, nextWindow->minHeight);
    if (!nextWindow->icon.empty()) {
        setIcon(display, window, nextWindow->icon);
    }
    nextWindow.reset();
}

} // namespace

void describeBeforeMapping(const WindowOptions& options) {
    nextWindow = options;
}

} // namespace engine::x11

// NOLINTNEXTLINE(readability-identifier-naming): the name is Xlib's.
extern "C" [[gnu::visibility("default")]] int XMapWindow(Display* display, ::Window window) {
    static const auto xlibsOwn =
        reinterpret_cast<decltype(&XMapWindow)>(::dlsym(RTLD_NEXT, "XMapWindow"));
    engine::x11::describeIfAwaited(display, window);
    return xlibsOwn(display, window);
}
