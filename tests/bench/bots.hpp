#pragma once

#include "report.hpp"

namespace bench {

void measureBots(Report& report);
/// Each level against the one below. It takes some minutes.
void measureDuels(Report& report);

} // namespace bench
