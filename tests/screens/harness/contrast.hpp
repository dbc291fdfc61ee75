#pragma once

#include "screens/harness/lettering.hpp"

namespace testing {

/// Returns the ratio of the lighter colour's luminance to the darker's, as WCAG 2 defines it.
float contrastBetween(engine::Colour one, engine::Colour other);

/// Returns the lowest contrast, along a line of text, between it and what is really behind it.
float contrastOf(const Lettering& line, const engine::Canvas& canvas);

} // namespace testing
