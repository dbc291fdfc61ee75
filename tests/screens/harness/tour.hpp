#pragma once

#include "screens/harness/app_driver.hpp"

#include <array>

namespace testing {

/// These are 4:3, 16:9, 21:9 and portrait.
inline constexpr std::array windowShapes{engine::Resized{960, 720}, engine::Resized{1280, 720},
                                         engine::Resized{1680, 720}, engine::Resized{720, 1280}};

/// A state of one screen, and the way there from the menu of a fresh game.
struct Stop {
    /// The contact sheet's pictures have this name.
    std::string name;
    /// This is the screen's name in the debug log.
    std::string screen;
    std::function<void(AppDriver&)> reach;
};

/// Every screen, in any language.
std::vector<Stop> tourStops();

/// The game is at its menu, and hosts on loopback only. `language` is the value of that setting.
std::unique_ptr<AppDriver> driverForTour(int language = 1);

} // namespace testing
