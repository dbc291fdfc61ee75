#pragma once

#include "coach/retry.hpp"
#include "screens/shell/screen.hpp"

namespace screens {

/// What a game carries along if it is a second try at a turning point of a review. Routes share it,
/// so that it lasts through a visit to the options or the editor.
struct SecondTry {
    coach::Retry retry;
    /// This leads back to the review, as it was left.
    Route review;
};

} // namespace screens
