#include "rules/game/gravity.hpp"

#include <algorithm>

namespace rules {

int Gravity::tick() {
    int beats = 0;
    if (interval > 0) {
        sinceBeat += oneMillisecond;
        while (sinceBeat >= interval) {
            sinceBeat -= interval;
            ++beats;
        }
    }
    const bool softIsFaster = isSoftDropping() && (interval == 0 || softInterval < interval);
    if (!softIsFaster) {
        const int owed = isStepOwed ? 1 : 0;
        isStepOwed = false;
        return std::max(beats, owed);
    }
    *sinceSoftStep += oneMillisecond;
    if (*sinceSoftStep < softInterval) {
        if (beats > 0) {
            isStepOwed = true;
        }
        return 0;
    }
    sinceSoftStep = 0;
    isStepOwed = false;
    return 1;
}

FallProgress Gravity::progress() const {
    if (isStepOwed) {
        return {1, 1};
    }
    const FallProgress own{sinceBeat, std::max(interval, 1U)};
    const FallProgress soft{sinceSoftStep.value_or(0), std::max(softInterval, 1U)};
    // Whichever is further along counts, so that pressing soft drop never moves a drawn piece up.
    const bool softLeads =
        std::uint64_t{soft.elapsed} * own.interval > std::uint64_t{own.elapsed} * soft.interval;
    return softLeads ? soft : own;
}

} // namespace rules
