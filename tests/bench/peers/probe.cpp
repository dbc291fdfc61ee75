#include "bench/peers/probe.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <sys/shm.h>

#include <thread>

namespace peers {

using namespace std::chrono_literals;

struct Probe::Connection {
    explicit Connection(const std::string& name)
        : owner(XOpenDisplay(name.c_str()), XCloseDisplay), display(owner.get()) {
        int firstError = 0;
        if (display == nullptr ||
            XDamageQueryExtension(display, &firstDamageEvent, &firstError) == 0) {
            throw std::runtime_error("cannot watch the display " + name);
        }
        // A window may go between two requests about it, and by default Xlib would then exit.
        XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
        root = XDefaultRootWindow(display);
        shareMemory();
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { ::shmdt(memory.shmaddr); }

    /// Pictures come through shared memory, because the socket would add to the time measured.
    void shareMemory() {
        const Screen* const screen = XDefaultScreenOfDisplay(display);
        const std::size_t bytes = sizeof(std::uint32_t) * screen->width * screen->height;
        memory.shmid = ::shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600);
        if (memory.shmid < 0) {
            throw std::runtime_error("cannot get shared memory");
        }
        memory.shmaddr = static_cast<char*>(::shmat(memory.shmid, nullptr, 0));
        XShmAttach(display, &memory);
        XSync(display, False);
        ::shmctl(memory.shmid, IPC_RMID, nullptr); // It lasts until both sides have let go of it.
    }

    /// Returns the first window that this property of the root names, or None.
    [[nodiscard]] Window firstWindowIn(const char* property) const {
        Atom type = None;
        int format = 0;
        unsigned long count = 0;
        unsigned long bytesLeft = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, root, XInternAtom(display, property, False), 0, 1, False,
                           AnyPropertyType, &type, &format, &count, &bytesLeft, &data);
        const std::unique_ptr<unsigned char, decltype(&XFree)> owned(data, XFree);
        return count == 0 ? None : *reinterpret_cast<const Window*>(data);
    }

    /// Returns where the region lies on the screen.
    [[nodiscard]] XRectangle locate(const Region& region) const {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(display, window, &attributes) == 0) {
            throw std::runtime_error("the window has closed");
        }
        int left = 0;
        int top = 0;
        Window child = None;
        XTranslateCoordinates(display, window, root, 0, 0, &left, &top, &child);
        return {static_cast<short>(left + region.left * attributes.width),
                static_cast<short>(top + region.top * attributes.height),
                static_cast<unsigned short>(region.width * attributes.width),
                static_cast<unsigned short>(region.height * attributes.height)};
    }

    std::unique_ptr<Display, decltype(&XCloseDisplay)> owner;
    Display* display;
    Window root = None;
    Window window = None;
    Damage damage = None;
    int firstDamageEvent = 0;
    XShmSegmentInfo memory{};
};

Probe::Probe(const testing::Desktop& desktop)
    : m_connection(std::make_unique<Connection>(desktop.name())) {
    if (!testing::eventually(
            [this] { return m_connection->firstWindowIn("_NET_CLIENT_LIST") == None; })) {
        throw std::runtime_error("another window is still open");
    }
}

Probe::~Probe() = default;

bool Probe::findWindow() {
    Connection& x = *m_connection;
    const Window window = x.firstWindowIn("_NET_CLIENT_LIST");
    XWindowAttributes attributes;
    if (window == None || XGetWindowAttributes(x.display, window, &attributes) == 0 ||
        attributes.map_state != IsViewable) {
        return false;
    }
    if (window != x.window) {
        x.window = window;
        x.damage = XDamageCreate(x.display, window, XDamageReportNonEmpty);
    }
    return true;
}

void Probe::waitForFocus() const {
    const Connection& x = *m_connection;
    if (!testing::eventually([&x] { return x.firstWindowIn("_NET_ACTIVE_WINDOW") == x.window; })) {
        throw std::runtime_error("the window does not get the focus");
    }
}

bool Probe::waitForDrawing(Clock::time_point deadline) {
    const Connection& x = *m_connection;
    while (Clock::now() < deadline) {
        bool wasDrawn = false;
        while (XPending(x.display) != 0) {
            XEvent event;
            XNextEvent(x.display, &event);
            wasDrawn = wasDrawn || event.type == x.firstDamageEvent + XDamageNotify;
        }
        if (wasDrawn) {
            return true;
        }
        const auto timeLeft = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        pollfd socket{XConnectionNumber(x.display), POLLIN, 0};
        ::poll(&socket, 1, static_cast<int>(std::max(timeLeft, 0ms).count()));
    }
    return false;
}

testing::Screenshot Probe::grab(const Region& region) {
    Connection& x = *m_connection;
    const XRectangle box = x.locate(region);

    // This comes before the picture is read, so that no later drawing goes unreported.
    XDamageSubtract(x.display, x.damage, None, None);
    XImage* const image = XShmCreateImage(x.display, XDefaultVisual(x.display, 0), 24, ZPixmap,
                                          x.memory.shmaddr, &x.memory, box.width, box.height);
    const bool wasRead = XShmGetImage(x.display, x.root, image, box.x, box.y, AllPlanes) != 0;
    XDestroyImage(image);
    if (!wasRead) {
        throw std::runtime_error("the window is not wholly on the screen");
    }
    const auto* const pixels = reinterpret_cast<const std::uint32_t*>(x.memory.shmaddr);
    testing::Screenshot picture{box.width, box.height, {pixels, pixels + box.width * box.height}};
    for (std::uint32_t& pixel : picture.pixels) {
        pixel &= 0xFFFFFF;
    }
    return picture;
}

void Probe::setKey(const std::string& key, bool isDown) {
    Display* const display = m_connection->display;
    const KeyCode code = XKeysymToKeycode(display, XStringToKeysym(key.c_str()));
    XTestFakeKeyEvent(display, code, isDown ? True : False, CurrentTime);
    XFlush(display);
}

void Probe::tap(const std::string& key) {
    waitForFocus();
    for (const bool isDown : {true, false}) {
        setKey(key, isDown);
        std::this_thread::sleep_for(50ms);
    }
}

void Probe::click(double left, double top) {
    waitForFocus();
    Display* const display = m_connection->display;
    const XRectangle place = m_connection->locate({left, top, 0, 0});
    XTestFakeMotionEvent(display, 0, place.x, place.y, CurrentTime);
    XFlush(display);
    std::this_thread::sleep_for(50ms);
    for (const int isDown : {True, False}) {
        XTestFakeButtonEvent(display, Button1, isDown, CurrentTime);
        XFlush(display);
        std::this_thread::sleep_for(50ms);
    }
}

} // namespace peers
