#pragma once

#include "bench/report.hpp"

namespace bench {

/// Runs the programs at, below and past each stated limit, with 1 GiB of address space and a
/// minute of processor time.
void measureLimits(Report& report);

} // namespace bench
