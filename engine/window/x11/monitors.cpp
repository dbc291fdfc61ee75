#include "engine/window/x11/monitors.hpp"

#include <X11/extensions/Xrandr.h>

#include <cstdlib>
#include <memory>
#include <span>

namespace engine::x11 {
namespace {

struct Point {
    int x = 0;
    int y = 0;
};

Point middleOf(Display* display, ::Window window) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, window, &attributes);
    Point middle;
    ::Window child = None;
    XTranslateCoordinates(display, window, XDefaultRootWindow(display), attributes.width / 2,
                          attributes.height / 2, &middle.x, &middle.y, &child);
    return middle;
}

bool holds(const XRRCrtcInfo& monitor, Point point) {
    return point.x >= monitor.x && point.x - monitor.x < static_cast<int>(monitor.width) &&
           point.y >= monitor.y && point.y - monitor.y < static_cast<int>(monitor.height);
}

std::optional<double> refreshRateOf(const XRRModeInfo& mode) {
    if (mode.dotClock == 0 || mode.hTotal == 0 || mode.vTotal == 0) {
        return std::nullopt;
    }
    double dotsInRefresh = static_cast<double>(mode.hTotal) * mode.vTotal;
    if ((mode.modeFlags & RR_DoubleScan) != 0) {
        dotsInRefresh *= 2;
    }
    if ((mode.modeFlags & RR_Interlace) != 0) {
        dotsInRefresh /= 2;
    }
    return static_cast<double>(mode.dotClock) / dotsInRefresh;
}

} // namespace

std::optional<double> refreshRateUnder(Display* display, ::Window window) {
    int firstEvent = 0;
    int firstError = 0;
    if (XRRQueryExtension(display, &firstEvent, &firstError) == False) {
        return std::nullopt;
    }
    // Unlike XRRGetScreenResources, this does not make the server probe its monitors.
    const std::unique_ptr<XRRScreenResources, decltype(&XRRFreeScreenResources)> resources(
        XRRGetScreenResourcesCurrent(display, window), XRRFreeScreenResources);
    if (!resources) {
        return std::nullopt;
    }
    const Point middle = middleOf(display, window);
    for (const RRCrtc name : std::span(resources->crtcs, resources->ncrtc)) {
        const std::unique_ptr<XRRCrtcInfo, decltype(&XRRFreeCrtcInfo)> monitor(
            XRRGetCrtcInfo(display, resources.get(), name), XRRFreeCrtcInfo);
        if (!monitor || !holds(*monitor, middle)) {
            continue;
        }
        for (const XRRModeInfo& mode : std::span(resources->modes, resources->nmode)) {
            if (mode.id == monitor->mode) {
                return refreshRateOf(mode);
            }
        }
    }
    return std::nullopt;
}

double desktopScale(Display* display) {
    constexpr double unscaledDotsPerInch = 96;
    const char* const dotsPerInch = XGetDefault(display, "Xft", "dpi");
    return dotsPerInch == nullptr ? 1 : std::atoi(dotsPerInch) / unscaledDotsPerInch;
}

} // namespace engine::x11
