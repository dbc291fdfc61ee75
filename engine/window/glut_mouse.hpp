#pragma once

#include "engine/window/event_queue.hpp"

#include <functional>

namespace engine {

using MouseListener = std::function<void(EventQueue::Details)>;

/// Has GLUT report the mouse to `listener`, which must outlive GLUT's loop.
void listenToMouse(MouseListener& listener);

} // namespace engine
