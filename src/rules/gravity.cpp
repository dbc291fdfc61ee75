#include "rules/gravity.hpp"

namespace rules {

bool Gravity::tick() {
    if (++m_sinceBeat == m_interval) {
        m_sinceBeat = 0;
        m_stepOwed = true;
    }
    const bool steps = m_sinceSoftStep ? ++*m_sinceSoftStep == m_softInterval : m_stepOwed;
    if (steps) {
        m_stepOwed = false;
        if (m_sinceSoftStep) {
            m_sinceSoftStep = 0;
        }
    }
    return steps;
}

FallProgress Gravity::progress() const {
    if (m_stepOwed) {
        return {m_interval, m_interval};
    }
    // The beat that is further along, so that pressing soft drop never moves a drawn piece up.
    const bool softLeads =
        m_sinceSoftStep && *m_sinceSoftStep * m_interval > m_sinceBeat * m_softInterval;
    return softLeads ? FallProgress{*m_sinceSoftStep, m_softInterval}
                     : FallProgress{m_sinceBeat, m_interval};
}

} // namespace rules
