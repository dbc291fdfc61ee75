#pragma once

#include "bench/report.hpp"

namespace bench {

/// Measures how often the review is right, and how fast it is.
void measureCoach(Report& report);

} // namespace bench
