#pragma once

#include "desktop/harness/desktop.hpp"

namespace bench {

struct FrameFigures {
    /// While the cubes of a four-row clear fly.
    double rateInClear;
    double medianInClear;
    /// Over all screens, saves included, after the first picture.
    double longest;
};

/// Plays from the menu through the options, a four-row clear, a pause and a name entry, in a
/// real window inside this process.
FrameFigures measureFrames(const testing::Desktop& desktop);

} // namespace bench
