#pragma once

#include "desktop/harness/desktop.hpp"
#include "report.hpp"

namespace bench {

void measureTraffic(const testing::Desktop& desktop, Report& report);

} // namespace bench
