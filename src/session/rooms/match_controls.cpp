#include "session/rooms/match_controls.hpp"

#include <array>

namespace session {
namespace {

constexpr std::array halvesOfKeyboard{profile::Device::LeftHalf, profile::Device::RightHalf};

} // namespace

void MatchControls::press(engine::Key key, Millis at, int pad) {
    const Millis time = catchUp(at);
    m_down.emplace_back(key, pad);
    for (std::optional<Controller>& controller : m_controllers) {
        if (controller) {
            controller->press(key, time, pad);
        }
    }
}

void MatchControls::release(engine::Key key, Millis at, int pad) {
    const Millis time = catchUp(at);
    std::erase(m_down, std::pair(key, pad));
    for (std::optional<Controller>& controller : m_controllers) {
        if (controller) {
            controller->release(key, time, pad);
        }
    }
}

void MatchControls::tap(profile::Command command, Millis at) {
    const Millis time = catchUp(at);
    if (std::optional<Controller>& controller = m_controllers.front()) {
        controller->tap(command, time);
    }
}

void MatchControls::pause(Millis at) {
    m_visit.pause(at);
    m_down.clear(); // The releases will go to a menu or to another window.
}

void MatchControls::resume(Millis at, std::span<const engine::Key> keysDown) {
    m_visit.resume(at);
    m_down.clear();
    for (const engine::Key key : keysDown) {
        // With two people, a gamepad's key that is down already cannot be traced to either.
        if (m_visit.people() == 1 || !engine::isOnPad(key)) {
            m_down.emplace_back(key, 0);
        }
    }
    for (std::optional<Controller>& controller : m_controllers) {
        controller.reset();
    }
    catchUp(at);
}

bool MatchControls::isKeyFor(profile::Command command, engine::Key key) const {
    const bool isOnHalf = std::ranges::any_of(halvesOfKeyboard, [&](profile::Device half) {
        return m_settings.commandOf(key, half).has_value();
    });
    return m_settings.commandOf(key) == command && (m_visit.people() == 1 || !isOnHalf);
}

Millis MatchControls::catchUp(Millis at) {
    const Millis time = m_visit.roomTimeAt(at);
    for (std::size_t person = 0; person < m_controllers.size(); ++person) {
        std::optional<Controller>& controller = m_controllers[person];
        Session* const session = m_visit.sessionOf(person);
        if (session == nullptr || m_visit.isPaused()) {
            controller.reset();
        } else if (!controller) {
            controller.emplace(*session, m_settings,
                               m_visit.people() == 1 ? profile::Device::Keyboard
                                                     : halvesOfKeyboard.at(person));
            for (const auto& [key, pad] : m_down) {
                controller->takeOver(key, time, pad);
            }
        }
    }
    return time;
}

} // namespace session
