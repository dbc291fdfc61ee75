#pragma once

#include "bot/moves/field.hpp"
#include "bot/search/weights.hpp"

namespace bot {

/// How promising a field is. `lift` is the garbage that will push it up, and `spins` the number of
/// T slots that it is worth having.
int valueOf(const Field& field, int lift, int spins, const Weights& weights);

/// The height of each column.
using Skyline = std::array<int, rules::maxWidth>;
Skyline skylineOf(const Field& field);

/// Empty cells with a block anywhere above them.
int coveredCells(const Field& field);

} // namespace bot
