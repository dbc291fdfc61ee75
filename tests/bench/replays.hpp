#pragma once

#include "bench/report.hpp"
#include "support/scratch_folder.hpp"

namespace bench {

void measureLongReplay(Report& report);
/// Leaves 10,000 games in `home`.
void measureLongHistory(testing::ScratchFolder& home, Report& report);

} // namespace bench
