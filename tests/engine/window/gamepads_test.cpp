#include "engine/sys/text.hpp"
#include "engine/window/pads/gamepads.hpp"
#include "engine/window/pads/pad_thread.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <SDL.h>

#include <atomic>

using namespace engine;

namespace {

/// On a desktop SDL would join the session bus, and that library never frees all of its memory.
const int withoutSessionBus = ::setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);

/// SDL's virtual gamepad, seen through the engine.
class VirtualPad {
public:
    VirtualPad() { plugIn(); }

    std::string plugIn() {
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = SDL_JoystickOpen(m_index);
        REQUIRE(m_joystick != nullptr);
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                                   SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   SDL_JOYSTICK_AXIS_MIN);
        return wait(1);
    }
    std::string unplug() {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
        return wait(1);
    }
    std::string set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        return wait(1);
    }
    std::string tilt(double x, double y) {
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(m_joystick, SDL_CONTROLLER_AXIS_LEFTY,
                                   static_cast<Sint16>(y * SDL_JOYSTICK_AXIS_MAX));
        return wait(1);
    }

    /// The events, as "+PadA" for a press, "*PadA" for a repeat and "-PadA" for a release.
    std::string wait(Millis span) {
        EventQueue queue(m_now);
        pads.poll(focused, m_now += span, queue);
        std::string text;
        for (const Event& event : queue.take(m_now)) {
            if (const auto* down = event.as<KeyDown>()) {
                text.append(down->repeat ? "*" : "+").append(nameOf(down->key));
            } else if (const auto* up = event.as<KeyUp>()) {
                text.append("-").append(nameOf(up->key));
            } else {
                text += event.as<PadPlugged>()->plugged ? "in" : "out";
            }
        }
        return text;
    }

    Gamepads pads;
    bool focused = true;

private:
    int m_index = -1;
    SDL_Joystick* m_joystick = nullptr;
    Millis m_now = 0;
};

} // namespace

TEST_CASE_METHOD(VirtualPad, "after five reconnections, one press is still one press") {
    for (int round = 0; round < 5; ++round) {
        CHECK(unplug() == "out");
        CHECK(plugIn() == "in");
    }
    CHECK(set(SDL_CONTROLLER_BUTTON_A, true) == "+PadA");
    CHECK(wait(1000).empty());
    CHECK(set(SDL_CONTROLLER_BUTTON_A, false) == "-PadA");
}

TEST_CASE_METHOD(VirtualPad, "unplugging or losing the focus releases a held button") {
    set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    SECTION("unplugging") {
        CHECK(unplug() == "out-PadLeft");
    }
    SECTION("losing the focus") {
        focused = false;
        CHECK(wait(1) == "-PadLeft");
        CHECK(set(SDL_CONTROLLER_BUTTON_A, true).empty());
    }
}

TEST_CASE_METHOD(VirtualPad, "rolling over a diagonal never presses up") {
    set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    CHECK(set(SDL_CONTROLLER_BUTTON_DPAD_UP, true).empty());
    CHECK(set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false) == "-PadLeft");
    set(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    CHECK(set(SDL_CONTROLLER_BUTTON_DPAD_UP, true) == "+PadUp");

    CHECK(tilt(0.7, -0.7) == "+PadStickRight");
    CHECK(tilt(0, -1) == "-PadStickRight");
}

TEST_CASE_METHOD(VirtualPad,
                 "the stick has a dead zone, does not flutter on its edge, and repeats") {
    pads.setDeadZone(0.5F);
    CHECK(tilt(-0.45, 0).empty());
    CHECK(tilt(-0.55, 0) == "+PadStickLeft");
    CHECK(tilt(-0.45, 0).empty());
    CHECK(wait(400) == "*PadStickLeft");
    CHECK(tilt(-0.3, 0) == "-PadStickLeft");
}

TEST_CASE("a device without a mapping is named once, and works as soon as it has one") {
    Gamepads pads;
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 4, 0);
    SDL_Joystick* const joystick = SDL_JoystickOpen(device);
    EventQueue queue(0);
    pads.poll(true, 0, queue);
    CHECK(queue.isEmpty());
    const std::vector<UnknownPad> unknown = pads.takeUnknown();
    REQUIRE(unknown.size() == 1);

    testing::ScratchFolder folder;
    const std::string guid = unknown[0].guid;
    const std::string text = GENERATE_COPY(
        guid + ",Stick,a:b2,platform:Linux,\n" + guid + ",Stick,a:b0,platform:Windows,\n",
        "\uFEFF# Mine\r\n\r\n " + upperCased(guid) + ",Stick, a:b2\r\n");
    CHECK(pads.readMappings(folder.write("gamecontrollerdb.txt", text)).empty());
    pads.poll(true, 1, queue);
    SDL_JoystickSetVirtualButton(joystick, 2, SDL_PRESSED);
    pads.poll(true, 2, queue);
    const std::vector<Event> events = queue.take(2);
    REQUIRE(events.size() == 2);
    CHECK(events[0].as<PadPlugged>() != nullptr);
    CHECK(events[1].isPress(Key::PadA));
    CHECK(pads.takeUnknown().empty());
}

TEST_CASE("a wrong mapping is reported with its line, and a missing file is no error") {
    Gamepads pads;
    testing::ScratchFolder folder;
    CHECK(pads.readMappings(folder / "none.txt").empty());
    const std::string guid(32, 'a');
    const std::string line = guid + GENERATE("", ",Pad", " Pad a:b0");
    const std::vector<std::string> messages =
        pads.readMappings(folder.write("db.txt", "#\n" + line));
    REQUIRE(messages.size() == 1);
    CHECK_THAT(messages[0], ContainsSubstring("db.txt:2: expected a GUID"));
}

TEST_CASE("gamepads are served on a thread of their own, which wakes the loop") {
    testing::ScratchFolder folder;
    std::atomic<std::thread::id> waker;
    PadThread pads([&waker] { waker = std::this_thread::get_id(); });
    pads.readMappings(folder.write("db.txt", "nonsense"));
    pads.start();
    REQUIRE(testing::eventually([&waker] { return waker != std::thread::id(); }));
    CHECK(waker != std::this_thread::get_id());
    CHECK_THAT(pads.takeNotices().at(0), ContainsSubstring("db.txt:1"));
}
