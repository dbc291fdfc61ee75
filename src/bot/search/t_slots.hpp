#pragma once

#include "bot/moves/field.hpp"

namespace bot {

/// Finds the highest of the usual places into which a T can be spun, by their shapes alone.
std::optional<rules::Piece> findTSlot(const Field& field);

} // namespace bot
