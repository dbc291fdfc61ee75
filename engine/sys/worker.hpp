#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace engine {

/// A thread for calls that may block, such as those to a sound server or a disk. The thread and
/// its owner share one value of type `Shared`, behind a lock, and nothing else.
///
/// A blocked call must not keep the program from ending either. So the destructor waits only a
/// short while for the job to return, and then leaves the thread behind. That is safe because the
/// thread owns its job and has a share in the value.
template <typename Shared>
class Worker {
public:
    using Duration = std::chrono::steady_clock::duration;

    /// The thread's side.
    class Channel {
    public:
        /// Calls `use` with the shared value. It holds the lock, so it must not block.
        template <typename Use>
        auto access(Use use) {
            const std::scoped_lock lock(m_mutex);
            return use(m_shared);
        }

        /// Sleeps until the owner posts something, or until `limit` has passed if there is one.
        /// Returns false once the job should end.
        bool awaitPost(std::optional<Duration> limit = std::nullopt) {
            std::unique_lock lock(m_mutex);
            const auto hasNews = [this] { return m_hasPost || m_mustEnd; };
            if (limit) {
                m_changed.wait_for(lock, *limit, hasNews);
            } else {
                m_changed.wait(lock, hasNews);
            }
            m_hasPost = false;
            return !m_mustEnd;
        }

    private:
        friend Worker;

        std::mutex m_mutex;
        std::condition_variable m_changed;
        Shared m_shared{};
        bool m_hasPost = false;
        bool m_mustEnd = false;
    };

    /// Starts `job` at once. It must not throw.
    explicit Worker(std::function<void(Channel&)> job) {
        std::promise<void> ended;
        m_ended = ended.get_future();
        m_thread = std::thread(
            [channel = m_channel, job = std::move(job), ended = std::move(ended)]() mutable {
                job(*channel);
                ended.set_value();
            });
    }

    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker() {
        access([this](Shared& /*shared*/) { m_channel->m_mustEnd = true; });
        m_channel->m_changed.notify_one();
        if (m_ended.wait_for(m_patience) == std::future_status::ready) {
            m_thread.join();
        } else {
            m_thread.detach();
        }
    }

    /// The destructor will then leave the thread behind at once, if it is still at work.
    void doNotWait() { m_patience = {}; }

    /// Calls `use` with the shared value, and lets the thread sleep on.
    template <typename Use>
    auto access(Use use) {
        return m_channel->access(std::move(use));
    }

    /// Calls `change` with the shared value, and wakes the thread.
    template <typename Change>
    void post(Change change) {
        access([&](Shared& shared) {
            change(shared);
            m_channel->m_hasPost = true;
        });
        m_channel->m_changed.notify_one();
    }

private:
    std::shared_ptr<Channel> m_channel = std::make_shared<Channel>();
    std::chrono::seconds m_patience{3};
    std::future<void> m_ended;
    std::thread m_thread;
};

} // namespace engine
