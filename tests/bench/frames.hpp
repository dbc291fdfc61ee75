#pragma once

#include "bench/report.hpp"
#include "desktop/harness/desktop.hpp"

namespace bench {

/// The times of frames and the gaps between them, in a real window inside this process, at low and
/// at high quality.
void measureFrames(const testing::Desktop& desktop, Report& report);

/// In MiB, from the tenth minute of the demo to the sixtieth, on a clock that runs 15 times as
/// fast.
double heapGrowthInAnHour(const testing::Desktop& desktop);

} // namespace bench
