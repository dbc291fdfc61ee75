#pragma once

#include "engine/core/keys.hpp"
#include "rules/input.hpp"

#include <optional>
#include <vector>

namespace play {

/// The keys that do `action`; hints show the first.
std::vector<engine::Key> keysOf(rules::Action action);
std::optional<rules::Action> actionOf(engine::Key key);

} // namespace play
