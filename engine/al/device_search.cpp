#include "engine/al/device_search.hpp"

#include <chrono>

namespace engine {
namespace {

constexpr Millis betweenAttempts = 2000;
constexpr Millis betweenPolls = 100;

} // namespace

void DeviceSearch::request(Millis now) {
    if (!m_dueAt && !m_attempt.valid()) {
        m_dueAt = now + betweenAttempts;
    }
}

std::unique_ptr<Device> DeviceSearch::poll(Millis now) {
    if (m_dueAt && !isBefore(now, *m_dueAt)) {
        m_dueAt.reset();
        m_attempt = std::async(std::launch::async, Device::open);
    }
    const bool hasAnswer = m_attempt.valid() &&
                           m_attempt.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return hasAnswer ? m_attempt.get() : nullptr;
}

Millis DeviceSearch::delay(Millis now) const {
    if (m_attempt.valid()) {
        return betweenPolls;
    }
    return m_dueAt ? elapsed(now, *m_dueAt) : forever;
}

} // namespace engine
