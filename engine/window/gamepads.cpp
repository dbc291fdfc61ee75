#include "engine/window/gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace engine {
namespace {

constexpr auto padButtons = std::to_array<std::pair<SDL_GameControllerButton, Key>>({
    {SDL_CONTROLLER_BUTTON_A, Key::PadA},
    {SDL_CONTROLLER_BUTTON_B, Key::PadB},
    {SDL_CONTROLLER_BUTTON_X, Key::PadX},
    {SDL_CONTROLLER_BUTTON_Y, Key::PadY},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::PadLB},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::PadRB},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::PadLS},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::PadRS},
    {SDL_CONTROLLER_BUTTON_BACK, Key::PadBack},
    {SDL_CONTROLLER_BUTTON_START, Key::PadStart},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::PadLeft},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::PadRight},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::PadUp},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::PadDown},
});

} // namespace

class Gamepads::Pad {
public:
    explicit Pad(SDL_GameController* controller)
        : m_controller(controller, SDL_GameControllerClose) {}

    [[nodiscard]] bool isAttached() const {
        return SDL_GameControllerGetAttached(m_controller.get()) == SDL_TRUE;
    }

    /// Of two sticks, the one that is pushed further counts.
    void addTo(PadState& state) {
        const auto note = [&state](Key key, bool down) {
            if (down) {
                state.buttons.set(static_cast<std::size_t>(key));
            }
        };
        for (const auto& [button, key] : padButtons) {
            note(key, SDL_GameControllerGetButton(m_controller.get(), button) != 0);
        }
        note(Key::PadLT, isPulled(SDL_CONTROLLER_AXIS_TRIGGERLEFT, m_leftPulled));
        note(Key::PadRT, isPulled(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, m_rightPulled));
        const float x = axis(SDL_CONTROLLER_AXIS_LEFTX);
        const float y = axis(SDL_CONTROLLER_AXIS_LEFTY);
        if (std::hypot(x, y) > std::hypot(state.stickX, state.stickY)) {
            state.stickX = x;
            state.stickY = y;
        }
    }

private:
    [[nodiscard]] float axis(SDL_GameControllerAxis which) const {
        return static_cast<float>(SDL_GameControllerGetAxis(m_controller.get(), which)) /
               SDL_JOYSTICK_AXIS_MAX;
    }

    /// It lets go well before the point at which it takes hold, so a trembling finger is one pull.
    bool isPulled(SDL_GameControllerAxis trigger, bool& pulled) const {
        pulled = axis(trigger) > (pulled ? 0.35F : 0.6F);
        return pulled;
    }

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_controller;
    bool m_leftPulled = false;
    bool m_rightPulled = false;
};

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // If this fails, SDL reports no pads, and that is all there is to say.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    m_pads.clear();
    SDL_Quit();
}

void Gamepads::poll(bool focused, Millis now, EventQueue& events) {
    followPlugs(events);
    PadState state;
    for (const std::unique_ptr<Pad>& pad : m_pads) {
        pad->addTo(state);
    }
    m_keys.update(focused ? state : PadState{}, now, events);
}

Millis Gamepads::interval(bool focused) const {
    constexpr Millis inUse = 4;
    constexpr Millis idle = 1000;
    return focused && !m_pads.empty() ? inUse : idle;
}

void Gamepads::followPlugs(EventQueue& events) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type != SDL_CONTROLLERDEVICEADDED) {
            continue;
        }
        if (SDL_GameController* const controller = SDL_GameControllerOpen(event.cdevice.which)) {
            m_pads.push_back(std::make_unique<Pad>(controller));
            events.add(PadPlugged{true});
        }
    }
    if (std::erase_if(m_pads, [](const std::unique_ptr<Pad>& pad) { return !pad->isAttached(); }) >
        0) {
        events.add(PadPlugged{false});
    }
}

} // namespace engine
