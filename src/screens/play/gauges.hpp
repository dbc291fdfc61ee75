#pragma once

#include "profile/profile.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/gauges.hpp"

#include <cstdint>
#include <optional>

namespace screens {

/// How a game stands against the player's best.
struct Rivalry {
    std::optional<profile::Score> best{};
    /// This is in points or, in a race, in milliseconds. It is known once the best game's replay
    /// runs beside this one.
    std::optional<std::int64_t> lead{};
};

/// Returns what matters in the game's mode, the most important first.
view::Gauges goalGaugesOf(const rules::Game& game, const Rivalry& rivalry);
/// Returns how well the game is being played, without the figures that the player has hidden.
view::Gauges skillGaugesOf(const rules::Timeline& timeline, const profile::Settings& settings);
view::Gauges matchGaugesOf(const rules::Timeline& timeline);

} // namespace screens
