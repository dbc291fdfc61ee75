#include "screens/key_names.hpp"

#include "play/bindings.hpp"

namespace screens {

std::string capOf(const engine::Window& window, engine::Key key) {
    switch (key) {
    case engine::Key::Left: return "←";
    case engine::Key::Right: return "→";
    case engine::Key::Up: return "↑";
    case engine::Key::Down: return "↓";
    default: return window.labelOf(key);
    }
}

std::string capOf(const engine::Window& window, rules::Action action) {
    return capOf(window, play::keysOf(action).front());
}

} // namespace screens
