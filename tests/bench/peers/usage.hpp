#pragma once

#include "support/process.hpp"

namespace peers {

/// Returns the processor time of all its threads so far.
double processorMillisecondsOf(const testing::Process& process);

/// Returns how often its threads have gone to sleep so far, and so how often they were woken.
double wakeUpsOf(const testing::Process& process);

double peakResidentMebibytesOf(const testing::Process& process);

} // namespace peers
