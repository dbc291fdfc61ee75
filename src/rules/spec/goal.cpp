#include "rules/spec/goal.hpp"

namespace rules {
namespace {

bool isAtLeast(Clear clear, Clear wanted) {
    return clear.rows >= wanted.rows && clear.spin >= wanted.spin &&
           (clear.perfect || !wanted.perfect);
}

} // namespace

std::optional<Ending> Goal::afterLock(const Progress& progress) const {
    const bool hasLines = lines > 0 && progress.lines >= lines;
    const bool hasDugOut = garbageRows > 0 && progress.garbageLeft == 0;
    const bool hasClear = clear != Clear{} && isAtLeast(progress.clear, clear);
    const bool hasLevel = level > 0 && progress.level >= level;
    if (hasLines || hasLevel || hasDugOut || hasClear) {
        return Ending::GoalReached;
    }
    if (!progress.hasPiecesLeft) {
        return Ending::OutOfPieces;
    }
    return std::nullopt;
}

} // namespace rules
