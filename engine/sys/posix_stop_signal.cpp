#include "engine/sys/posix_wait.hpp"
#include "engine/sys/stop_signal.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>

namespace engine {
namespace {

std::atomic<bool> stopRequested = false;
/// Wakes a sleeper even if the signal came just before its sleep, or to another thread.
std::atomic<int> wakeUp = -1;

extern "C" void requestStop(int /*signal*/) {
    stopRequested = true;
    const std::uint64_t one = 1;
    [[maybe_unused]] const ssize_t written = ::write(wakeUp, &one, sizeof one);
}

} // namespace

void catchStopSignals() {
    if (wakeUp < 0) {
        wakeUp = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    }
    struct sigaction action {};
    action.sa_handler = requestStop;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGQUIT}) {
        ::sigaction(signal, &action, nullptr);
    }
    // A log or a connection whose reader has gone, or a quota, is a failed write, not a reason to
    // die.
    action.sa_handler = SIG_IGN;
    ::sigaction(SIGPIPE, &action, nullptr);
    ::sigaction(SIGXFSZ, &action, nullptr);
}

bool isStopRequested() {
    return stopRequested;
}

WakeUpCall::WakeUpCall() : m_counter(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void WakeUpCall::ring() const {
    ::eventfd_write(descriptor(), 1);
}

bool WakeUpCall::take() const {
    eventfd_t rings = 0;
    return ::eventfd_read(descriptor(), &rings) == 0;
}

bool waitForInput(int descriptor, std::optional<std::chrono::nanoseconds> limit,
                  const WakeUpCall* call) {
    // A negative descriptor is passed over.
    std::array<pollfd, 3> watched{{{descriptor, POLLIN, 0},
                                   {wakeUp, POLLIN, 0},
                                   {call == nullptr ? -1 : call->descriptor(), POLLIN, 0}}};
    timespec timeout{};
    if (limit && limit->count() > 0) {
        timeout = {limit->count() / std::nano::den, limit->count() % std::nano::den};
    }
    ::ppoll(watched.data(), watched.size(), limit ? &timeout : nullptr, nullptr);
    return (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

} // namespace engine
