#pragma once

#include "bot/moves/field.hpp"
#include "bot/search/weights.hpp"

namespace bot {

/// Scores how promising a field is. `lift` is the garbage that will push it up, and `spins` the
/// number of T slots that it is worth having.
///
/// The score is a weighted sum of the features in `Term`: the stack's height, its holes, how often
/// filled and empty cells alternate, the shape of its surface, and any T slots. The features are
/// counted a row at a time with bit operations, since the search scores every field that it makes.
int valueOf(const Field& field, int lift, int spins, const Weights& weights);

} // namespace bot
