#pragma once

#include "engine/ui/widget.hpp"
#include "view/sound/sounds.hpp"

namespace screens {

/// Plays the sound for what an event did to a form.
inline void playFeedback(view::Sounds& sounds, engine::Feedback feedback) {
    switch (feedback) {
    case engine::Feedback::None: break;
    case engine::Feedback::Refused: sounds.play(view::Effect::MenuBack); break;
    case engine::Feedback::Moved:
    case engine::Feedback::Changed: sounds.play(view::Effect::MenuMove); break;
    case engine::Feedback::Pressed: sounds.play(view::Effect::MenuAccept); break;
    }
}

} // namespace screens
