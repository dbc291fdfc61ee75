#pragma once

#include "screens/harness/app_driver.hpp"

namespace testing {

/// Gives the player the replays and scores of someone who has been getting better for a while: 6
/// Sprints and 3 games of Classic.
void addPastGames(AppDriver& game);

} // namespace testing
