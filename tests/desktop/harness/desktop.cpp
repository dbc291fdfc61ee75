#include "desktop/harness/desktop.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <csignal>

namespace testing {

struct Desktop::Connection {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display;

    [[nodiscard]] Screenshot grab(Window window, int left, int top, int width, int height) const {
        XImage* const image =
            XGetImage(display.get(), window, left, top, width, height, AllPlanes, ZPixmap);
        Screenshot shot{width, height};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                shot.pixels.push_back(XGetPixel(image, x, y) & 0xFFFFFF);
            }
        }
        XDestroyImage(image);
        return shot;
    }
};

Desktop::Desktop(const std::string& size, const std::string& windowRules)
    : m_server({{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                 size + "x24"}}) {
    if (!eventually([this] { return m_server.output().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + m_server.errors());
    }
    m_name = ":" + std::string(engine::trimmed(m_server.output()));
    m_connection =
        std::make_unique<Connection>(Connection{{XOpenDisplay(m_name.c_str()), XCloseDisplay}});

    if (!windowRules.empty()) {
        m_home.write(".config/openbox/rc.xml",
                     R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>)" +
                         windowRules + "</applications></openbox_config>");
    }
    const std::string ready = m_home / "ready";
    m_windowManager.emplace(
        Command{{"openbox", "--sm-disable", "--startup", "touch " + ready},
                {"DISPLAY=" + m_name, "HOME=" + m_home.path().string(), "XDG_CONFIG_HOME"}});
    if (!eventually([&ready] { return std::filesystem::exists(ready); })) {
        throw std::runtime_error("openbox did not start: " + m_windowManager->errors());
    }
}

Desktop::~Desktop() = default;

std::string Desktop::run(std::vector<std::string> words) const {
    const std::string program = words.front();
    const Outcome outcome =
        testing::run({std::move(words), {"DISPLAY=" + m_name, "LC_ALL=C.UTF-8"}});
    if (outcome.status != 0) {
        throw std::runtime_error(program + " failed: " + outcome.errors);
    }
    return outcome.output;
}

std::string Desktop::xdotool(std::string_view commands) const {
    std::vector<std::string> words{"xdotool"};
    for (const std::string_view word : engine::split(commands, ' ')) {
        words.emplace_back(word);
    }
    return run(words);
}

Screenshot Desktop::screenshotOf(unsigned long window) const {
    XWindowAttributes attributes;
    XGetWindowAttributes(m_connection->display.get(), window, &attributes);
    return m_connection->grab(window, 0, 0, attributes.width, attributes.height);
}

std::uint32_t Desktop::middlePixel() const {
    Screen* const screen = XDefaultScreenOfDisplay(m_connection->display.get());
    return m_connection->grab(screen->root, screen->width / 2, screen->height / 2, 1, 1).at(0, 0);
}

void Desktop::grabKey(int keyCode) const {
    Display* const display = m_connection->display.get();
    XGrabKey(display, keyCode, AnyModifier, XDefaultRootWindow(display), False, GrabModeAsync,
             GrabModeAsync);
    XSync(display, False);
}

void Desktop::setResources(const std::string& lines) const {
    Display* const display = m_connection->display.get();
    XChangeProperty(display, XDefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, reinterpret_cast<const unsigned char*>(lines.data()),
                    static_cast<int>(lines.size()));
    XSync(display, False);
}

void Desktop::unplug() {
    m_connection.reset();
    m_server.signal(SIGTERM);
}

} // namespace testing
