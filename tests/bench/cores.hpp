#pragma once

#include <sched.h>

namespace bench {

/// While this lives, the calling thread stays on one core. So do, for good, the threads and
/// programs that it starts in that time. This stands in for machines of their own.
class OnCore {
public:
    /// The cores that the benchmark may use are counted from 0.
    explicit OnCore(int number) {
        ::sched_getaffinity(0, sizeof m_allowed, &m_allowed);
        int toSkip = number % CPU_COUNT(&m_allowed);
        int core = 0;
        for (; !CPU_ISSET(core, &m_allowed) || toSkip > 0; ++core) {
            toSkip -= CPU_ISSET(core, &m_allowed) ? 1 : 0;
        }
        cpu_set_t one{};
        CPU_SET(core, &one);
        ::sched_setaffinity(0, sizeof one, &one);
    }
    OnCore(const OnCore&) = delete;
    OnCore& operator=(const OnCore&) = delete;
    ~OnCore() { ::sched_setaffinity(0, sizeof m_allowed, &m_allowed); }

private:
    cpu_set_t m_allowed{};
};

} // namespace bench
