#pragma once

#include "profile/profile.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <vector>

namespace screens {

/// Draws five rows that fill `area`. Where they are tall enough they also give lines, time and
/// date.
void drawScoreTable(engine::Canvas& canvas, const view::Art& art, const engine::Rect& area,
                    const profile::Profile& profile, const profile::Ranking& ranking,
                    std::optional<int> marked = std::nullopt);

} // namespace screens
