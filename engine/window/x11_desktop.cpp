#include "engine/sys/posix_wait.hpp"
#include "engine/window/desktop.hpp"
#include "engine/window/x11_clipboard.hpp"
#include "engine/window/x11_hints.hpp"
#include "engine/window/x11_keyboard.hpp"
#include "engine/window/x11_wire_tap.hpp"

#include <epoxy/glx.h>

#include <cstdio>
#include <utility>

namespace engine {
namespace x11 {
namespace {

std::function<void()> onConnectionLost;

class Connection final : public Desktop {
public:
    Connection(const WindowOptions& options, std::function<void()> onLost)
        : m_hints(m_display, m_window, options) {
        onConnectionLost = std::move(onLost);
        XSetIOErrorHandler([](Display* /*display*/) {
            onConnectionLost();
            return 0;
        });
    }

    ~Connection() override {
        XSetIOErrorHandler(nullptr);
        onConnectionLost = nullptr;
    }

    void collectEvents(EventQueue& events) override {
        for (const XEvent& event : m_tap.take()) {
            translate(event, events);
        }
    }

    bool waitForEvent(std::chrono::nanoseconds limit) override {
        // Events that Xlib has already read would never wake us. XPending also sends our
        // requests, and notices a lost connection.
        if (XPending(m_display) == 0) {
            waitForInput(XConnectionNumber(m_display), limit);
        }
        return XPending(m_display) > 0;
    }

    [[nodiscard]] bool hasFocus() const override { return m_focused; }

    [[nodiscard]] bool isWindowGone() const override { return m_windowGone; }

    void setFullScreen(bool fullScreen) override { m_hints.requestFullScreen(fullScreen); }

    void confinePointer(bool confined) override {
        constexpr unsigned wanted = ButtonPressMask | ButtonReleaseMask | PointerMotionMask;
        confined ? XGrabPointer(m_display, m_window, True, wanted, GrabModeAsync, GrabModeAsync,
                                m_window, None, CurrentTime)
                 : XUngrabPointer(m_display, CurrentTime);
    }

    void copyText(std::string text) override { m_clipboard.copy(std::move(text)); }
    void requestPaste() override { m_clipboard.requestPaste(); }

    [[nodiscard]] bool canShowParts() const override {
        return epoxy_has_glx_extension(m_display, XDefaultScreen(m_display),
                                       "GLX_MESA_copy_sub_buffer");
    }

    void showPart(const Area& area, int windowHeight) override {
        glXCopySubBufferMESA(m_display, m_window, area.left, windowHeight - area.bottom,
                             area.right - area.left, area.bottom - area.top);
    }

    bool setVsync(bool vsync) override {
        const int screen = XDefaultScreen(m_display);
        const int interval = vsync ? 1 : 0;
        if (epoxy_has_glx_extension(m_display, screen, "GLX_EXT_swap_control")) {
            glXSwapIntervalEXT(m_display, m_window, interval);
            return true;
        }
        return epoxy_has_glx_extension(m_display, screen, "GLX_MESA_swap_control") &&
               glXSwapIntervalMESA(interval) == 0;
    }

    [[nodiscard]] std::string labelOf(Key key) const override { return m_keyboard.labelOf(key); }

private:
    void translate(const XEvent& event, EventQueue& events) {
        switch (event.type) {
        case KeyPress: m_keyboard.press(event.xkey, m_tap.timeOf(event), events); break;
        case KeyRelease: m_keyboard.release(event.xkey, m_tap.timeOf(event), events); break;
        case KeymapNotify: m_keyboard.setHeld(event.xkeymap, events); break;
        case FocusIn:
        case FocusOut: changeFocus(event.xfocus, events); break;
        case PropertyNotify: changeProperty(event.xproperty, events); break;
        case SelectionRequest: m_clipboard.serve(event.xselectionrequest); break;
        case SelectionNotify: events.add(TextPasted{m_clipboard.receive(event.xselection)}); break;
        case DestroyNotify: m_windowGone |= event.xdestroywindow.window == m_window; break;
        default: break;
        }
    }

    /// A grab, as in Alt-Tab, counts as a loss of focus: it too takes the releases away.
    void changeFocus(const XFocusChangeEvent& event, EventQueue& events) {
        if (event.detail == NotifyPointer) {
            return; // The mouse merely rests here while focus moves between others.
        }
        const bool focused = event.type == FocusIn;
        if (std::exchange(m_focused, focused) != focused) {
            events.add(FocusChanged{focused});
        }
        if (!focused) {
            m_keyboard.releaseAll(events);
        }
    }

    void changeProperty(const XPropertyEvent& event, EventQueue& events) {
        if (m_hints.mayChangeFullScreen(event) && m_hints.isFullScreen() != m_fullScreen) {
            m_fullScreen = !m_fullScreen;
            events.add(FullScreenChanged{m_fullScreen});
        }
    }

    Display* m_display = glXGetCurrentDisplay();
    ::Window m_window = glXGetCurrentDrawable();
    // In this order, the hints' stamped echoes reach the tap with the keyboard's first reply,
    // so the server's clock is known before any key is pressed.
    WireTap m_tap{m_display, m_window};
    Hints m_hints;
    Keyboard m_keyboard{m_display};
    Clipboard m_clipboard{m_display, m_window};
    bool m_focused = true;
    bool m_fullScreen = false;
    bool m_windowGone = false;
};

} // namespace
} // namespace x11

void Desktop::tolerateErrors() {
    XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
}

std::unique_ptr<Desktop> Desktop::attach(const WindowOptions& options,
                                         std::function<void()> onLost) {
    return std::make_unique<x11::Connection>(options, std::move(onLost));
}

void showFailure(const std::string& programName, const std::string& message) {
    std::fputs((programName + ": " + message + '\n').c_str(), stderr);
}

} // namespace engine
