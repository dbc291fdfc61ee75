#include "play/bindings.hpp"

#include <algorithm>
#include <array>

namespace play {
namespace {

using engine::Key;
using rules::Action;

struct Binding {
    Key key;
    Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {Key::Left, Action::Left},
    {Key::Right, Action::Right},
    {Key::Down, Action::SoftDrop},
    {Key::Space, Action::HardDrop},
    {Key::Up, Action::Clockwise},
    {Key::X, Action::Clockwise},
    {Key::Z, Action::Anticlockwise},
    {Key::A, Action::HalfTurn},
    {Key::C, Action::Hold},
    {Key::LeftShift, Action::Hold},
    {Key::RightShift, Action::Hold},
});

} // namespace

std::vector<Key> keysOf(Action action) {
    std::vector<Key> keys;
    for (const Binding& binding : bindings) {
        if (binding.action == action) {
            keys.push_back(binding.key);
        }
    }
    return keys;
}

std::optional<Action> actionOf(Key key) {
    const auto* binding = std::ranges::find(bindings, key, &Binding::key);
    return binding == bindings.end() ? std::nullopt : std::optional(binding->action);
}

} // namespace play
