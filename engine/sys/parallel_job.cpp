#include "engine/sys/parallel_job.hpp"

#include "engine/sys/os.hpp"

#include <algorithm>
#include <utility>

namespace engine {

int coreCount() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

ParallelJob::ParallelJob(std::size_t count, Task task, int threads)
    : m_count(count), m_task(std::move(task)) {
    for (int thread = 0; thread < threads && std::cmp_less(thread, count); ++thread) {
        m_threads.emplace_back([this, thread] { serve(thread); });
    }
}

std::vector<std::size_t> ParallelJob::takeFinished(std::chrono::steady_clock::time_point deadline) {
    std::unique_lock lock(m_mutex);
    m_allFinished.wait_until(lock, deadline,
                             [this] { return m_taken + m_finished.size() == m_count; });
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    m_taken += m_finished.size();
    return std::exchange(m_finished, {});
}

void ParallelJob::serve(int thread) {
    os::lowerThreadPriority();
    for (std::size_t task = m_next++; task < m_count; task = m_next++) {
        std::exception_ptr failure;
        try {
            m_task(task, thread);
        } catch (...) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(m_mutex);
        m_failure = m_failure ? m_failure : failure;
        m_finished.push_back(task);
        if (m_taken + m_finished.size() == m_count) {
            m_allFinished.notify_one();
        }
    }
}

} // namespace engine
