#pragma once

#include "bot/moves/field.hpp"

namespace bot {

/// The highest of the usual places into which a T can be spun, found by their shapes alone.
std::optional<rules::Piece> findTSlot(const Field& field);

} // namespace bot
