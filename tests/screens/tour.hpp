#pragma once

#include "screens/app_driver.hpp"

namespace testing {

/// A state of one screen, and the way there from the menu of a fresh game.
struct Stop {
    /// As the debug log names it.
    std::string screen;
    std::function<void(AppDriver&)> reach;
};

/// Every screen, in any language.
std::vector<Stop> tourStops();

/// At the menu, and set to host on loopback only.
std::unique_ptr<AppDriver> driverForTour();

} // namespace testing
