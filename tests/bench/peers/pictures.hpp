#pragma once

#include "desktop/harness/desktop.hpp"

namespace peers {

using testing::Screenshot;

/// Returns whether 0.2% of the picture differs from its main colour, as no blank window does.
bool showsContent(const Screenshot& picture);

/// Returns whether something has moved sideways, which gravity alone never makes it do.
///
/// The change in brightness is summed down each column of pixels. A fall cancels out within its
/// columns, and a fade or a new piece changes all of them the same way. Only a move makes some
/// columns gain and others lose.
bool showsSidewaysMove(const Screenshot& before, const Screenshot& after);

} // namespace peers
