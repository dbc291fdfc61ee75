#pragma once

#include "rules/input.hpp"

#include <algorithm>
#include <array>

/// The arithmetic of AttackRule::Multiplied. It is in fixed point, as the rules have no floats.
namespace rules::multiplied {

/// This stands for 1.
inline constexpr std::int64_t unit = 10'000;

inline constexpr int perfectAttack = 5;
/// A chain of back-to-backs must be this long for its end to release a surge.
inline constexpr int shortestSurge = 4;

/// A combo of c sends at least ln(1 + 1.25 c) rows. The compiler works these out, by the series for
/// the inverse hyperbolic tangent, and the last one holds from there on.
inline constexpr auto leastForCombo = [] {
    std::array<std::int64_t, 64> table{};
    for (std::size_t combo = 2; combo < table.size(); ++combo) {
        const double growth = 1.25 * static_cast<double>(combo);
        const double ratio = growth / (growth + 2);
        double power = ratio;
        double sum = 0;
        for (int divisor = 1; power > 1e-9; divisor += 2) {
            sum += power / divisor;
            power *= ratio * ratio;
        }
        table[combo] = static_cast<std::int64_t>(2 * sum * unit);
    }
    return table;
}();

/// From three minutes on, every attack grows by 0.8% a second, so that a match must end.
constexpr std::int64_t marginAt(Time time) {
    constexpr Time start = 180'000;
    return unit + std::int64_t{std::max(time, start) - start} * 80 / 1000;
}

/// Each step of a combo adds a quarter of the clear's own rows.
constexpr int withCombo(int rows, int combo, std::int64_t margin) {
    const std::int64_t least =
        leastForCombo[std::min<std::size_t>(combo, leastForCombo.size() - 1)];
    const std::int64_t attack = std::max(rows * unit * (4 + std::int64_t{combo}) / 4, least);
    return static_cast<int>(attack * margin / (unit * unit));
}

} // namespace rules::multiplied
