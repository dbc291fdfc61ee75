#pragma once

#include "replay/format/bytes.hpp"
#include "rules/game/report.hpp"

#include <string>

namespace replay {

/// A report can state no larger attack than this, and no more rows that wait.
inline constexpr int mostReportedRows = 1000;
inline constexpr rules::Points mostReportedPoints = 1'000'000;

void putReport(std::string& bytes, const rules::Report& report);
/// Throws Error.
rules::Report takeReport(ByteReader& reader);

} // namespace replay
