#pragma once

#include "pictures.hpp"
#include "processes.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <sys/shm.h>

#include <cmath>

namespace probe {

class Desktop {
public:
    Desktop() : m_display(XOpenDisplay(nullptr)) {
        require(m_display != nullptr, "cannot open the display");
        XSetErrorHandler([](Display*, XErrorEvent*) { return 0; }); // windows may vanish
        m_root = DefaultRootWindow(m_display);
        int n = 0;
        require((XTestQueryExtension(m_display, &n, &n, &n, &n) != 0) &&
                    (XDamageQueryExtension(m_display, &m_damageEvent, &n) != 0) &&
                    (XShmQueryExtension(m_display) != 0),
                "the display needs XTEST, DAMAGE and MIT-SHM");
        require(DefaultDepth(m_display, DefaultScreen(m_display)) == 24,
                "the display must be 24 bits deep");
        require(!property(m_root, "_NET_SUPPORTING_WM_CHECK").empty(),
                "no window manager is running");
        const Screen* screen = DefaultScreenOfDisplay(m_display);
        m_shm.shmid = shmget(IPC_PRIVATE, static_cast<size_t>(4) * screen->width * screen->height,
                             IPC_CREAT | 0600);
        require(m_shm.shmid >= 0, "cannot get shared memory");
        m_shm.shmaddr = static_cast<char*>(shmat(m_shm.shmid, nullptr, 0));
        XShmAttach(m_display, &m_shm);
        XSync(m_display, False);
        shmctl(m_shm.shmid, IPC_RMID, nullptr);
        m_oldWindows = property(m_root, "_NET_CLIENT_LIST");
    }

    // Adopts the first window to appear since construction, once it is visible.
    bool findWindow() {
        for (Window w : property(m_root, "_NET_CLIENT_LIST")) {
            XWindowAttributes a;
            if ((std::count(m_oldWindows.begin(), m_oldWindows.end(), w) != 0) ||
                (XGetWindowAttributes(m_display, w, &a) == 0) || a.map_state != IsViewable) {
                continue;
            }
            if (w != m_window) {
                m_damage = XDamageCreate(m_display, m_window = w, XDamageReportNonEmpty);
            }
            return true;
        }
        return false;
    }

    Frame grab(const Region& r = {}) {
        const XRectangle box = locate(r);
        XDamageSubtract(m_display, m_damage, None,
                        None); // first, so that no later drawing is missed
        XImage* image =
            XShmCreateImage(m_display, DefaultVisual(m_display, DefaultScreen(m_display)), 24,
                            ZPixmap, m_shm.shmaddr, &m_shm, box.width, box.height);
        const bool ok = (image != nullptr) &&
                        (XShmGetImage(m_display, m_root, image, box.x, box.y, AllPlanes) != 0);
        if (image != nullptr) {
            XDestroyImage(image);
        }
        require(ok, "cannot read the window: is the region empty or off screen?");
        const auto* data = reinterpret_cast<const uint32_t*>(m_shm.shmaddr);
        Frame f{box.width, box.height, {data, data + box.width * box.height}};
        for (uint32_t& p : f.pixels) {
            p &= 0xffffff;
        }
        return f;
    }

    // Sleeps until the window is drawn to (true) or the deadline passes (false).
    bool waitForDrawing(double deadline) {
        for (double left = 0; (left = deadline - nowMs()) > 0;) {
            bool drawn = false;
            for (XEvent e; XPending(m_display) != 0;) {
                XNextEvent(m_display, &e);
                drawn |= e.type == m_damageEvent + XDamageNotify;
            }
            if (drawn) {
                return true;
            }
            pollfd fd{ConnectionNumber(m_display), POLLIN, 0};
            poll(&fd, 1, static_cast<int>(std::ceil(left)));
        }
        return false;
    }

    void requireFocus() {
        for (int i = 0; property(m_root, "_NET_ACTIVE_WINDOW") != std::vector<Window>{m_window};
             ++i) {
            requireRunning();
            require(i < 100, "the game's window does not have the focus");
            sleepMs(20);
        }
    }

    KeyCode keyCode(const std::string& name) {
        static const std::map<std::string, std::string> aliases{
            {"ctrl", "Control_L"}, {"shift", "Shift_L"}, {"alt", "Alt_L"}};
        const KeySym sym =
            XStringToKeysym((aliases.contains(name) ? aliases.at(name) : name).c_str());
        const KeyCode code = sym != 0U ? XKeysymToKeycode(m_display, sym) : 0;
        require(code != 0U, "unknown key: " + name);
        return code;
    }

    void setKey(KeyCode code, bool down) {
        XTestFakeKeyEvent(m_display, code, static_cast<int>(down), CurrentTime);
        XFlush(m_display);
    }

    void perform(const std::string& steps) {
        for (const std::string& step : split(steps, ' ')) {
            if (step.starts_with("wait:")) {
                sleepMs(number(step.substr(5), 0, 6e5));
                continue;
            }
            requireFocus();
            if (step.starts_with("click:")) {
                const auto f = split(step.substr(6), ',');
                require(f.size() == 2, "click takes X,Y");
                const XRectangle at = locate({number(f[0], 0, 1), number(f[1], 0, 1), 0, 0});
                XTestFakeMotionEvent(m_display, -1, at.x, at.y, CurrentTime);
                for (bool down : {true, false}) {
                    XFlush(m_display);
                    usleep(50000);
                    XTestFakeButtonEvent(m_display, 1, static_cast<int>(down), CurrentTime);
                }
                XFlush(m_display);
            } else {
                std::vector<KeyCode> chord;
                for (const std::string& name : split(step, '+')) {
                    chord.push_back(keyCode(name));
                }
                for (KeyCode code : chord) {
                    setKey(code, true);
                }
                usleep(40000);
                std::ranges::reverse(chord);
                for (const KeyCode it : chord) {
                    setKey(it, false);
                }
            }
            sleepMs(60);
        }
    }

private:
    std::vector<Window> property(Window w, const char* name) {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long rest = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(m_display, w, XInternAtom(m_display, name, False), 0, 4096, False,
                           AnyPropertyType, &type, &format, &count, &rest, &data);
        const auto* first = reinterpret_cast<Window*>(data);
        std::vector<Window> values(first, first + (format == 32 ? count : 0));
        if (data != nullptr) {
            XFree(data);
        }
        return values;
    }

    XRectangle locate(const Region& r) { // in screen coordinates
        requireRunning();
        Window unused = 0;
        int left = 0;
        int top = 0;
        unsigned w = 0;
        unsigned h = 0;
        unsigned border = 0;
        unsigned depth = 0;
        require((XGetGeometry(m_display, m_window, &unused, &left, &top, &w, &h, &border, &depth) !=
                 0) &&
                    (XTranslateCoordinates(m_display, m_window, m_root, 0, 0, &left, &top,
                                           &unused) != 0),
                "the window closed");
        return {static_cast<short>(left + r.x * w), static_cast<short>(top + r.y * h),
                static_cast<uint16_t>(r.w * w), static_cast<uint16_t>(r.h * h)};
    }

    Display* m_display;
    Window m_root = 0, m_window = 0;
    std::vector<Window> m_oldWindows;
    Damage m_damage = 0;
    int m_damageEvent = 0;
    XShmSegmentInfo m_shm{};
};

} // namespace probe
