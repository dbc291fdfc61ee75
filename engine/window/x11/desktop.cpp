#include "engine/window/desktop.hpp"

#include "engine/sys/paths.hpp"
#include "engine/sys/posix_wait.hpp"
#include "engine/window/glut_window.hpp"
#include "engine/window/x11/clipboard.hpp"
#include "engine/window/x11/drop_target.hpp"
#include "engine/window/x11/first_map.hpp"
#include "engine/window/x11/focus.hpp"
#include "engine/window/x11/hints.hpp"
#include "engine/window/x11/keyboard.hpp"
#include "engine/window/x11/monitors.hpp"
#include "engine/window/x11/screen_saver.hpp"
#include "engine/window/x11/wire_tap.hpp"

#include <epoxy/glx.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace engine {
namespace x11 {
namespace {

std::function<void()> onConnectionLost;

class Connection final : public Desktop {
public:
    Connection(const WindowOptions& options, std::function<void()> onLost)
        : m_hints(m_display, m_window, options.title),
          m_screenSaver(m_display, options.programName) {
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
        // An event that is still on its way may settle it better.
        if (m_tap.isEmpty()) {
            m_focus.settleDoubt(events);
        }
        m_screenSaver.update();
    }

    bool waitForEvent(std::chrono::nanoseconds limit) override {
        constexpr std::chrono::nanoseconds betweenKeyboardPolls = std::chrono::milliseconds(5);
        if (m_focus.isInDoubt()) {
            limit = std::min(limit, betweenKeyboardPolls);
        }
        // Events that Xlib has already read would never wake us. XPending also sends our
        // requests, and notices a lost connection.
        if (XPending(m_display) == 0) {
            waitForInput(XConnectionNumber(m_display), limit, &m_wakeUpCall);
        }
        return m_wakeUpCall.take() || XPending(m_display) > 0 || m_focus.isInDoubt();
    }

    void wake() override { m_wakeUpCall.ring(); }

    [[nodiscard]] bool hasFocus() const override { return m_focus.isHeld(); }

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

    void keepScreenAwake(bool awake) override { m_screenSaver.setInhibited(awake); }

    [[nodiscard]] std::string labelOf(Key key) const override { return m_keyboard.labelOf(key); }

private:
    void translate(const XEvent& event, EventQueue& events) {
        switch (event.type) {
        case KeyPress: m_keyboard.press(event.xkey, m_tap.timeOf(event), events); break;
        case KeyRelease: m_keyboard.release(event.xkey, m_tap.timeOf(event), events); break;
        case KeymapNotify: m_keyboard.setHeld(event.xkeymap, events); break;
        case FocusIn:
        case FocusOut: m_focus.follow(event.xfocus, events); break;
        case PropertyNotify: changeProperty(event.xproperty, events); break;
        case SelectionRequest: m_clipboard.serve(event.xselectionrequest); break;
        case SelectionNotify: takeSelection(event.xselection, events); break;
        case ClientMessage: m_dropTarget.answer(event.xclient); break;
        case DestroyNotify: m_windowGone |= event.xdestroywindow.window == m_window; break;
        default: break;
        }
    }

    void takeSelection(const XSelectionEvent& reply, EventQueue& events) {
        std::string text = m_clipboard.receive(reply);
        if (m_dropTarget.isDrop(reply)) {
            events.add(FilesDropped{pathsIn(text)});
            m_dropTarget.finish();
        } else {
            events.add(TextPasted{std::move(text)});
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
    // In this order, the title's stamped echo reaches the tap with the keyboard's first reply,
    // so the server's clock is known before any key is pressed.
    WireTap m_tap{m_display, m_window};
    Hints m_hints;
    Keyboard m_keyboard{m_display};
    Clipboard m_clipboard{m_display, m_window};
    DropTarget m_dropTarget{m_display, m_window};
    Focus m_focus{m_display, m_window, m_keyboard};
    ScreenSaver m_screenSaver;
    WakeUpCall m_wakeUpCall;
    bool m_fullScreen = false;
    bool m_windowGone = false;
};

} // namespace
} // namespace x11

void Desktop::prepareFor(const WindowOptions& options) {
    x11::describeBeforeMapping(options);
    // By default, a request that the server refuses would end the program.
    XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
}

double Desktop::scale() {
    // GLUT does not hand out its own connection until it has a window.
    const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr),
                                                                     XCloseDisplay);
    return display ? x11::desktopScale(display.get()) : 1;
}

std::unique_ptr<Desktop> Desktop::attach(const WindowOptions& options,
                                         std::function<void()> onLost) {
    if (glXGetCurrentDisplay() == nullptr) {
        throw WindowError(WindowError::Cause::NoDisplay, std::string(glutIsNotForX11));
    }
    return std::make_unique<x11::Connection>(options, std::move(onLost));
}

void showFailure(const std::string& programName, const std::string& message) {
    std::fputs((programName + ": " + message + '\n').c_str(), stderr);
}

} // namespace engine
