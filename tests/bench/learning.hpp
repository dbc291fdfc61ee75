#pragma once

#include "bench/report.hpp"

namespace bench {

/// Measures how long puzzles take to make, and how their ratings spread.
void measurePuzzles(Report& report);

} // namespace bench
