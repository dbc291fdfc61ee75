#pragma once

#include "bench/report.hpp"

namespace bench {

/// Measures whether rooms agree on a bad network, and what they cost a server.
void measureRooms(Report& report);

} // namespace bench
