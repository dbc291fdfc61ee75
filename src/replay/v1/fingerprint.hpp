#pragma once

#include "replay/hash.hpp"
#include "rules/game/game.hpp"

namespace replay::v1 {

/// Adds the fields that version 1 hashed, in its order. Stored replays hold the result, so this
/// list is frozen: if a field moves or changes its form, this must still give the same numbers.
void addFields(Hash& hash, const rules::Game& game);

} // namespace replay::v1
