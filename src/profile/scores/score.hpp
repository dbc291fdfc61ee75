#pragma once

#include "engine/sys/files.hpp"
#include "profile/settings/settings.hpp"
#include "replay/rerun.hpp"

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace profile {

/// How many scores of a ranking are shown.
inline constexpr int tableSize = 5;
inline constexpr std::string_view defaultName = "Player";

/// A name as it is stored and sent: printable, not too long, and "Player" if it is blank.
std::string storedName(std::string_view typed);

/// Games that are alike enough to share a top five.
struct Ranking {
    const rules::Mode* mode = rules::modes::classic;
    bool endless = false;
    /// This is the rules' first level, unless the level multiplies the points.
    int startLevel = mode->rules->levels.first;
    /// Only a custom game has these two: its name, and a short hash of its rules.
    std::string game{};
    std::string rulesId{};

    [[nodiscard]] bool startsHigher() const { return startLevel > mode->rules->levels.first; }

    // The modes are elements of one array, so they sort in the order of that table.
    // NOLINTNEXTLINE(*-use-nullptr,*-bool-conversion): these are in what the compiler generates.
    auto operator<=>(const Ranking&) const = default;
};

/// Leaves out what makes no difference in that mode.
Ranking rankingOf(const rules::GameSpec& spec);
/// Gives a title such as "Sprint" or "Marathon, endless, from level 5".
std::string titleOf(const Ranking& ranking);

/// A score typed by hand needs only a name and points.
struct Score {
    Ranking ranking{};
    std::string name;
    rules::Points points = 0;
    std::optional<int> lines{};
    std::optional<rules::Time> time{};
    /// The date is written as YYYY-MM-DD.
    std::optional<std::string> date{};
    /// This names a file in the replay folder, or is empty.
    std::string replay{};

    bool operator==(const Score&) const = default;
};

/// Compares two scores of one ranking. Where time decides, a score without one comes last.
bool isBetter(const Score& score, const Score& than);
/// Formats the figure that the score is ranked by: "31,200" or "1:02.345".
std::string resultOf(const Score& score);
/// Each table has at most `tableSize` scores, best first. Of equal scores the older comes first.
using ScoreTables = std::map<Ranking, std::vector<Score>>;

/// There is a table for each main mode that is ranked, and for every other ranking with a score.
ScoreTables tablesOf(const std::vector<Score>& scores);

/// Returns the names of the replays that the scores give.
std::set<std::string> replaysOf(const std::vector<Score>& scores);

/// A score names its replay by this. A file's name can hold bytes that config.xml cannot, and
/// findReplay sees through their replacement.
std::string nameOfReplay(const engine::Path& file);

/// The local date, as a Score holds it.
std::string today();

/// The score that a game with this result has, without a name.
Score scoreOf(const rules::GameSpec& spec, const replay::Result& result);
/// A game is ranked if it has its mode's own rules, is no practice, and has ended after a lock. A
/// race, and a game with a deadline, must also have been won.
bool isRanked(const rules::GameSpec& spec, const replay::Result& result);

/// The score of a ranked game, from its sealed replay, played to its end, and that replay's file.
std::optional<Score> scoreProvedBy(const replay::Rerun& rerun, const engine::Path& file);

} // namespace profile
