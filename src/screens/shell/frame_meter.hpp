#pragma once

#include "engine/core/time.hpp"
#include "engine/core/window.hpp"
#include "view/theme/art.hpp"

#include <string>
#include <vector>

namespace screens {

/// What F3 shows: frames a second and the time that they took, the time from a key to the screen,
/// and what the game is drawn with and on. Only a changed picture is drawn, so a still screen has a
/// low rate.
class FrameMeter {
public:
    explicit FrameMeter(engine::Millis now) : m_periodStart(now) {}

    /// Returns the delay until the figures are next worked out.
    engine::Millis update(const engine::Window& window, engine::Millis now);
    void draw(engine::Canvas& canvas, const view::Art& art) const;
    /// `visible` is the whole window, in the units of the page.
    [[nodiscard]] engine::Rect boxIn(const engine::Rect& visible, const view::Art& art) const;

private:
    /// A wider box would cover the next piece.
    static constexpr float textWidth = 152;
    static constexpr float linePitch = 18;
    static constexpr float padding = 8;

    [[nodiscard]] std::vector<std::string> wrappedLines(const view::Art& art) const;

    engine::Millis m_periodStart;
    std::chrono::steady_clock::time_point m_lastCounted;
    /// These are the lengths of this period's frames, in milliseconds.
    std::vector<float> m_lengths;
    std::string m_frameFigures = "– fps";
    /// The lines are empty until the first update.
    std::vector<std::string> m_displayLines;
};

} // namespace screens
