#pragma once

#include "desktop/harness/desktop.hpp"

namespace bench {

struct FrameFigures {
    /// While the cubes of a four-row clear fly.
    double rateInClear;
    double longestInClear;
    /// Over all screens, saves included, after the first picture.
    double longest;
    /// From R to the picture of the new game.
    double restart;
};

/// Plays from the menu through the options, a four-row clear, a pause, a name entry and a
/// restarted Sprint, in a real window inside this process.
FrameFigures measureFrames(const testing::Desktop& desktop);

double frameRateInMatch(const testing::Desktop& desktop);
double frameRateInStealth(const testing::Desktop& desktop);
double frameRateInBreakout(const testing::Desktop& desktop);
/// In MiB, from the tenth minute of the demo to the sixtieth, on a clock that runs 15 times as
/// fast.
double heapGrowthInAnHour(const testing::Desktop& desktop);

} // namespace bench
