#include "engine/window/glut_window.hpp"

#include "engine/sys/text.hpp"
#include "engine/window/desktop.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>

#include <array>
#include <csetjmp>
#include <cstdarg>
#include <cstdlib>
#include <cstring>

namespace engine {
namespace {

constexpr int glMajor = 3;
constexpr int glMinor = 3;

/// GLUT crashes if its error handler returns, and an exception may not pass through C.
std::jmp_buf glutFailure;
bool glutFoundNoDisplay = false;

[[noreturn]] void leaveGlut(const char* format, va_list /*arguments*/) {
    glutFoundNoDisplay = std::strstr(format, "open display") != nullptr;
    std::longjmp(glutFailure, 1);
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
    glutInitWindowSize(options.width, options.height);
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
    const char* const name = std::getenv("DISPLAY");
    return name == nullptr || *name == '\0'
               ? "there is no display (DISPLAY is not set)"
               : "the display \"" + printable(name) + "\" cannot be opened";
}

} // namespace

GlutWindow::GlutWindow(const WindowOptions& options) {
    Desktop::tolerateErrors();
    const bool created = tryCreatingGlutWindow(options);
    if (!created && glutFoundNoDisplay) {
        throw WindowError(WindowError::Cause::NoDisplay, whyNoDisplay());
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
