#include "engine/window/pads/gamepads.hpp"

#include "engine/sys/text.hpp"

#define SDL_MAIN_HANDLED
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

/// SDL's reader of whole files passes in silence over a wrong line, and over one that names no
/// platform. So it is given one line at a time.
std::vector<std::string> addMappings(std::string_view text, const Path& file) {
    constexpr std::size_t mostMessages = 3;
    const std::string ownPlatform = std::string("platform:") + SDL_GetPlatform();
    std::vector<std::string> messages;
    int number = 0;
    for (const std::string_view untrimmed : split(withoutByteOrderMark(text), '\n')) {
        ++number;
        const std::string line(trimmed(untrimmed));
        const bool isForOthers = line.find("platform:") != line.find(ownPlatform);
        if (line.empty() || line.starts_with('#') || isForOthers) {
            continue;
        }
        if (SDL_GameControllerAddMapping(line.c_str()) < 0 && messages.size() < mostMessages) {
            messages.emplace_back(
                FileError(
                    file, number,
                    "expected a GUID, a name and controls such as a:b0, with commas between them")
                    .what());
        }
    }
    return messages;
}

} // namespace

class Gamepads::Pad {
public:
    explicit Pad(SDL_GameController* controller)
        : m_controller(controller, SDL_GameControllerClose) {}

    [[nodiscard]] bool isAttached() const {
        return SDL_GameControllerGetAttached(m_controller.get()) == SDL_TRUE;
    }

    PadState state() {
        PadState state;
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
        state.stickX = axis(SDL_CONTROLLER_AXIS_LEFTX);
        state.stickY = axis(SDL_CONTROLLER_AXIS_LEFTY);
        return state;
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
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // If this fails, SDL reports no pads, and that is all there is to say.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    m_pads.clear();
    SDL_Quit();
    SDL_TLSCleanup(); // SDL does this by itself only on threads that it started.
}

void Gamepads::poll(bool focused, Millis now, EventQueue& events) {
    followPlugs(events);
    for (std::size_t number = 0; number < m_pads.size(); ++number) {
        m_keys[number].setDeadZone(m_deadZone);
        m_keys[number].update(focused && m_pads[number] ? m_pads[number]->state() : PadState{}, now,
                              events);
    }
}

Millis Gamepads::interval(bool focused) const {
    constexpr Millis inUse = 4;
    constexpr Millis idle = 1000;
    return focused && std::ranges::any_of(m_pads, [](const auto& pad) { return pad != nullptr; })
               ? inUse
               : idle;
}

std::vector<std::string> Gamepads::readMappings(const Path& file) try {
    constexpr std::size_t maxMebibytes = 4;
    if (std::error_code missing; !std::filesystem::exists(file, missing)) {
        return {};
    }
    std::string text = readFile(file, maxMebibytes);
    if (text == m_mappings) {
        return {};
    }
    m_mappings = std::move(text);
    m_mustLook = true;
    return addMappings(m_mappings, file);
} catch (const FileError& error) {
    return {error.what()};
}

void Gamepads::followPlugs(EventQueue& events) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_JOYDEVICEADDED) {
            m_mustLook = true;
        }
    }
    for (std::unique_ptr<Pad>& pad : m_pads) {
        if (pad && !pad->isAttached()) {
            pad.reset();
            events.add(PadPlugged{false});
        }
    }
    for (int device = 0; m_mustLook && device < SDL_NumJoysticks(); ++device) {
        if (SDL_IsGameController(device) == SDL_TRUE) {
            open(device, events);
        } else {
            noteUnknown(device);
        }
    }
    m_mustLook = false;
}

void Gamepads::open(int device, EventQueue& events) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != nullptr) {
        return; // It is open already.
    }
    SDL_GameController* const controller = SDL_GameControllerOpen(device);
    if (controller == nullptr) {
        return;
    }
    if (std::ranges::all_of(m_pads, [](const auto& pad) { return pad != nullptr; })) {
        m_keys.emplace_back(static_cast<int>(m_pads.size()));
        m_pads.emplace_back();
    }
    *std::find(m_pads.begin(), m_pads.end(), nullptr) = std::make_unique<Pad>(controller);
    events.add(PadPlugged{true});
}

void Gamepads::noteUnknown(int device) {
    std::array<char, 33> guid{};
    SDL_JoystickGUID id = SDL_JoystickGetDeviceGUID(device);
    // Newer versions of SDL put a checksum of the name here. Published mappings leave it out, and
    // every version matches those.
    id.data[2] = 0;
    id.data[3] = 0;
    SDL_JoystickGetGUIDString(id, guid.data(), int{guid.size()});
    if (m_unknownGuids.insert(guid.data()).second) {
        const char* const name = SDL_JoystickNameForIndex(device);
        m_newlyUnknown.push_back({name == nullptr ? "" : name, guid.data()});
    }
}

} // namespace engine
