#pragma once

#include "view/sound/sounds.hpp"

namespace screens {

/// Sounds each beat of a countdown once, and then its end. A beat is the number on show, or 0.
class CountdownSound {
public:
    void follow(int beat, view::Sounds& sounds) {
        if (beat != m_beat) {
            m_beat = beat;
            sounds.play(beat == 0 ? view::Effect::Go : view::Effect::Count);
        }
    }

    /// A countdown that is cut short must not sound as if it had ended.
    void skipTo(int beat) { m_beat = beat; }

private:
    int m_beat = 0;
};

} // namespace screens
