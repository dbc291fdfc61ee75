#pragma once

#include "rules/game/events.hpp"

#include <string>

namespace session {

/// One line for a debug log, such as "locked T east 4,0 4,1 5,1 4,2 rows 2".
std::string describe(const rules::Event& event);

} // namespace session
