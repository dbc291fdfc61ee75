#pragma once

#include "report.hpp"

namespace bench {

void measureBots(Report& report);
/// Level 8 under the rules of Master, Retro and League. It takes some minutes.
void measureFrameRules(Report& report);
/// Each level against the one below. It takes some minutes.
void measureDuels(Report& report);

} // namespace bench
