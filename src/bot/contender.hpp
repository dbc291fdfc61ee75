#pragma once

#include "bot/levels.hpp"
#include "bot/pilot.hpp"
#include "bot/tbp/outside_bot.hpp"

namespace bot {

/// One of our levels, or an outside bot.
struct Contender {
    int level = defaultLevel;
    /// The command that starts an outside bot. It is empty for ours.
    std::vector<std::string> command{};
    /// This applies only to an outside bot.
    std::chrono::milliseconds thinkingTime = usualThinkingTime;
    /// The time that it takes for a piece. At 0 it has its usual pace.
    rules::Time pace = 0;
    /// This applies only to ours. See Level.
    bool isBlind = false;

    /// Reads "5" or "tbp:COMMAND", which is split at spaces outside quotes. Throws
    /// std::invalid_argument.
    static Contender in(std::string_view text);

    [[nodiscard]] bool isOurs() const { return command.empty(); }
    [[nodiscard]] std::string name() const;
    /// An outside bot has no pace of its own.
    [[nodiscard]] Pilot pilot(std::uint64_t seed, rules::Time outsidePace = 500) const;
};

} // namespace bot
