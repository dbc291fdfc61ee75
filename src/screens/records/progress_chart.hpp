#pragma once

#include "learn/progress/review_ledger.hpp"
#include "profile/history/history.hpp"
#include "replay/rerun.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/chart.hpp"
#include "view/theme/theme.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace screens {

/// What the chart of a mode's games shows.
enum class Measure : std::uint8_t { Result, Speed, Finesse, Accuracy };

/// The finesse of past games. A replay's seal does not hold it, so each is played once to find out.
class FinesseLedger {
public:
    /// Plays a slice of the games that are not known yet, from the first on. Returns how many are
    /// known then before one that is not, so that the next call can begin there.
    std::size_t readMore(std::span<const profile::PastGame* const> games);
    /// This is empty for a game that has not been read, or could not be.
    [[nodiscard]] std::optional<float> finesseOf(const profile::PastGame& game) const;

private:
    void readSliceOf(const engine::Path& file);

    std::map<engine::Path, std::optional<float>> m_known;
    engine::Path m_file;
    std::optional<replay::Rerun> m_rerun;
};

/// Returns the mean of each value and up to `length` - 1 before it.
std::vector<float> movingAverageOf(std::span<const float> values, std::size_t length);

/// Returns every game as a dot, with their moving average and the line of bests. The games must be
/// of one mode, oldest first, and there must be at least one.
view::Chart progressChartOf(std::span<const profile::PastGame* const> games, Measure measure,
                            const FinesseLedger& finesse, const learn::ReviewLedger& reviews,
                            const view::Theme& theme);
/// Says what the values of that chart are.
std::string titleOf(Measure measure, const rules::Mode& mode);

} // namespace screens
