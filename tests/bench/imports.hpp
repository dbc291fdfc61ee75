#pragma once

#include "bench/report.hpp"

namespace bench {

void measureImports(Report& report);

} // namespace bench
