#pragma once

#include "bot/search/situation.hpp"
#include "bot/solver/solutions.hpp"

#include <functional>

namespace coach {

/// Whether a perfect clear is in reach.
struct Outlook {
    static constexpr int mostRows = 6;

    /// One way for the pieces to come, from the one in play on.
    struct Case {
        bot::Queue queue;
        /// This is empty for a queue that fails.
        bot::Line line{};
        /// The same places solve so many of the queues.
        std::int64_t covers = 0;
    };

    /// Whether the pieces in view make one, whatever follows them.
    bool isCertain = false;
    /// So many ways for the pieces to come were tried, and so many of them make one.
    int queues = 0;
    int solved = 0;
    /// Whether there were too many to try them all, so that these are a random sample.
    bool isSample = false;
    /// These are a few of the solutions, the most useful first, and then a few failures.
    std::vector<Case> cases{};
};

/// `restOfBag` has the pieces that are still to come before the next bag, in any order. Without it,
/// only the pieces in view count. The result means nothing if `proceeds` has said no.
Outlook outlookOf(const bot::Situation& situation, const std::optional<bot::Queue>& restOfBag,
                  const std::function<bool()>& proceeds);

} // namespace coach
