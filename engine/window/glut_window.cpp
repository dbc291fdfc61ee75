#include "engine/window/glut_window.hpp"

#include "engine/sys/os.hpp"
#include "engine/sys/text.hpp"
#include "engine/window/desktop.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdarg>
#include <cstring>

namespace engine {
namespace {

constexpr int glMajor = 3;
constexpr int glMinor = 3;

/// GLUT crashes if its error handler returns, and an exception may not pass through C.
std::jmp_buf glutFailure;
/// It has no values filled in, but it tells one cause from another.
const char* glutComplaint = "";

[[noreturn]] void leaveGlut(const char* format, va_list /*arguments*/) {
    glutComplaint = format;
    std::longjmp(glutFailure, 1);
}

bool glutComplainedOf(const char* words) {
    return std::strstr(glutComplaint, words) != nullptr;
}

/// The desktop's scale, as far as the window then still fits on the screen.
double scaleFor(const WindowOptions& options) {
    if (!options.followsDesktopScale) {
        return 1;
    }
    constexpr double largestShare = 0.9;
    const double widest = largestShare * glutGet(GLUT_SCREEN_WIDTH) / options.width;
    const double tallest = largestShare * glutGet(GLUT_SCREEN_HEIGHT) / options.height;
    return std::max(std::min({Desktop::scale(), widest, tallest}), 1.0);
}

void createGlutWindow(const WindowOptions& options) {
    // GLUT would take options of its own from a real command line.
    int count = 1;
    std::array<char, 1> noName{};
    std::array<char*, 2> arguments{noName.data(), nullptr};
    glutInit(&count, arguments.data());
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    glutInitContextVersion(glMajor, glMinor);
    glutInitContextProfile(GLUT_CORE_PROFILE);
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE);
    const double scale = scaleFor(options);
    glutInitWindowSize(static_cast<int>(options.width * scale),
                       static_cast<int>(options.height * scale));
    glutCreateWindow(options.title.c_str());
}

bool tryCreatingGlutWindow(const WindowOptions& options) {
    glutInitWarningFunc([](const char* /*format*/, va_list /*arguments*/) {});
    glutInitErrorFunc(leaveGlut);
    if (setjmp(glutFailure) != 0) {
        glutInitErrorFunc(nullptr);
        return false;
    }
    createGlutWindow(options);
    glutInitErrorFunc(nullptr);
    return true;
}

std::string whyNoDisplay() {
    const std::string name = os::variable("DISPLAY");
    if (!name.empty()) {
        return "the display \"" + printable(name) + "\" cannot be opened";
    }
    return os::variable("WAYLAND_DISPLAY").empty() ? "there is no display (DISPLAY is not set)"
                                                   : "there is no display for X11 (DISPLAY is not "
                                                     "set); turn on this desktop's XWayland";
}

} // namespace

GlutWindow::GlutWindow(const WindowOptions& options) {
    Desktop::prepareFor(options);
    const bool created = tryCreatingGlutWindow(options);
    if (!created && glutComplainedOf("open display")) {
        throw WindowError(WindowError::Cause::NoDisplay, whyNoDisplay());
    }
    if (!created && glutComplainedOf("compositor")) {
        throw WindowError(WindowError::Cause::NoDisplay, std::string(glutIsNotForX11));
    }
    // An old driver may give an older context than was asked for.
    if (!created || epoxy_gl_version() < glMajor * 10 + glMinor) {
        glutExit();
        throw WindowError(WindowError::Cause::NoOpenGl, "the graphics driver has no OpenGL 3.3");
    }
}

GlutWindow::~GlutWindow() {
    glutExit();
}

} // namespace engine
