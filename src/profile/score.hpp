#pragma once

#include "rules/mode.hpp"

#include <optional>
#include <string>
#include <vector>

namespace profile {

/// How many scores of a mode are shown.
inline constexpr int tableSize = 5;
/// In characters. A longer name that is typed into config.xml is kept whole.
inline constexpr int maxNameLength = 16;
inline constexpr std::string_view defaultName = "Player";

/// A score typed by hand needs only a name and points.
struct Score {
    rules::Mode mode = rules::Mode::Classic;
    std::string name;
    rules::Points points = 0;
    std::optional<int> lines{};
    std::optional<rules::Time> time{};
    /// YYYY-MM-DD.
    std::optional<std::string> date{};

    bool operator==(const Score&) const = default;
};

/// At most `tableSize`, best first; of equal scores the earlier in `scores` comes first.
std::vector<Score> bestOf(std::vector<Score> scores, rules::Mode mode);

/// The local date, as a Score holds it.
std::string today();
/// "12:34", or "1:02:03" from an hour on.
std::string clockText(rules::Time time);

} // namespace profile
