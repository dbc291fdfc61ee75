#pragma once

#include "engine/ui/widget.hpp"

#include <set>

/// Reads a canvas as a person would see it.
namespace testing {

struct Lettering {
    std::string text;
    /// In pixels, from the baseline to the height of a capital.
    engine::Rect box;
    float size;
    /// Of its first glyph.
    std::size_t quad;
};

std::vector<Lettering> letteringOn(const engine::Canvas& canvas, const engine::Theme& theme);

/// Leaves out the text that is under an opaque box, or under the veil of an overlay.
std::vector<Lettering> visibleLetteringOn(const engine::Canvas& canvas, const engine::Theme& theme);

/// Returns the visible text that leaves the window or the box that it is in, runs into other text,
/// or is smaller than `leastSize` pixels.
std::set<std::string> overflowsOn(const engine::Canvas& canvas, const engine::Theme& theme,
                                  float leastSize);

} // namespace testing
