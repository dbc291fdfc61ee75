#include "engine/window/glut_mouse.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>

namespace engine {
namespace {

void tell(void* listener, EventQueue::Details what) {
    (*static_cast<MouseListener*>(listener))(std::move(what));
}

void onMouseButton(int number, int state, int x, int y, void* listener) {
    static_assert(static_cast<int>(MouseButton::Middle) == GLUT_MIDDLE_BUTTON &&
                  static_cast<int>(MouseButton::Right) == GLUT_RIGHT_BUTTON);
    if (number > GLUT_RIGHT_BUTTON) {
        return;
    }
    const auto button = static_cast<MouseButton>(number);
    if (state == GLUT_DOWN) {
        tell(listener, MouseDown{{x, y}, button});
    } else {
        tell(listener, MouseUp{{x, y}, button});
    }
}

void onMouseMotion(int x, int y, void* listener) {
    tell(listener, MouseMoved{{x, y}});
}

void onMouseWheel(int wheel, int direction, int x, int y, void* listener) {
    if (wheel == 0) {
        tell(listener, WheelTurned{{x, y}, direction});
    }
}

} // namespace

void listenToMouse(MouseListener& listener) {
    glutMouseFuncUcall(onMouseButton, &listener);
    glutMotionFuncUcall(onMouseMotion, &listener);
    glutPassiveMotionFuncUcall(onMouseMotion, &listener);
    glutMouseWheelFuncUcall(onMouseWheel, &listener);
}

} // namespace engine
