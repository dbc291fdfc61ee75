#include "rules/game/gravity.hpp"

#include <algorithm>
#include <utility>

namespace rules {

int Gravity::tick() {
    int beats = 0;
    if (m_interval > 0) {
        for (m_sinceBeat += millisecond; m_sinceBeat >= m_interval; m_sinceBeat -= m_interval) {
            ++beats;
        }
    }
    const bool softIsFaster = isSoftDropping() && (m_interval == 0 || m_softInterval < m_interval);
    if (!softIsFaster) {
        return std::max(beats, std::exchange(m_stepOwed, false) ? 1 : 0);
    }
    *m_sinceSoftStep += millisecond;
    if (*m_sinceSoftStep < m_softInterval) {
        m_stepOwed = m_stepOwed || beats > 0;
        return 0;
    }
    m_sinceSoftStep = 0;
    m_stepOwed = false;
    return 1;
}

FallProgress Gravity::progress() const {
    if (m_stepOwed) {
        return {1, 1};
    }
    const FallProgress own{m_sinceBeat, std::max(m_interval, 1U)};
    const FallProgress soft{m_sinceSoftStep.value_or(0), std::max(m_softInterval, 1U)};
    // The one that is further along, so that pressing soft drop never moves a drawn piece up.
    const bool softLeads =
        std::uint64_t{soft.elapsed} * own.interval > std::uint64_t{own.elapsed} * soft.interval;
    return softLeads ? soft : own;
}

} // namespace rules
