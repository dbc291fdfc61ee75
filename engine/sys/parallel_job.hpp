#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace engine {

int coreCount();

/// Runs numbered tasks in their order, on several threads. Those give way to the rest of the
/// program, so that using every core costs it no frame.
class ParallelJob {
public:
    /// It is given the number of the task and of the thread that runs it, both from 0.
    using Task = std::function<void(std::size_t task, int thread)>;

    ParallelJob(std::size_t count, Task task, int threads = coreCount());
    ParallelJob(const ParallelJob&) = delete;
    ParallelJob& operator=(const ParallelJob&) = delete;
    /// Waits for the tasks that have begun, and drops the others.
    ~ParallelJob() { m_next = m_count; }

    /// Waits until all tasks have finished, or until the deadline. Returns those that have finished
    /// since the last call, and throws what any of them threw.
    std::vector<std::size_t> takeFinished(std::chrono::steady_clock::time_point deadline);
    /// Whether `takeFinished` has returned every task.
    [[nodiscard]] bool isDone() const { return m_taken == m_count; }
    /// This runs from 0 to 1.
    [[nodiscard]] double progress() const {
        return isDone() ? 1 : static_cast<double>(m_taken) / static_cast<double>(m_count);
    }

private:
    void serve(int thread);

    std::size_t m_count;
    Task m_task;
    std::atomic<std::size_t> m_next = 0;
    std::size_t m_taken = 0;
    std::mutex m_mutex;
    std::condition_variable m_allFinished;
    std::vector<std::size_t> m_finished;
    std::exception_ptr m_failure;
    /// These come last, so that they end before anything that they use is destroyed.
    std::vector<std::jthread> m_threads;
};

} // namespace engine
