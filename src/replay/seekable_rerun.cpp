#include "replay/seekable_rerun.hpp"

#include <algorithm>

namespace replay {
namespace {

/// A snapshot is kept after this much of either, which bounds the work of a seek.
constexpr rules::Time timeBetweenSnapshots = 20'000;
constexpr std::size_t bytesBetweenSnapshots = 2048;

} // namespace

SeekableRerun::SeekableRerun(SharedReplay replay) : m_now(std::move(replay)), m_snapshots{m_now} {
    Rerun rerun = m_now;
    rules::Events events;
    while (!rerun.isAtEnd()) {
        events.clear();
        rerun.step(events);
        for (const rules::Event& event : events) {
            if (const auto* const lock = std::get_if<rules::Locked>(&event)) {
                m_locks.push_back({rerun.time(), lock->cleared.count});
            }
        }
        const Rerun& last = m_snapshots.back();
        if (rerun.isAtEnd() || rerun.time() >= last.time() + timeBetweenSnapshots ||
            rerun.played().size() >= last.played().size() + bytesBetweenSnapshots) {
            m_snapshots.push_back(rerun);
        }
    }
}

void SeekableRerun::seek(rules::Time time) {
    m_now = *std::prev(std::ranges::upper_bound(m_snapshots, time, {}, &Rerun::time));
    rules::Events unheard;
    m_now.advanceTo(time, unheard);
}

void SeekableRerun::seekNextPiece() {
    const auto next = std::ranges::upper_bound(m_locks, m_now.time(), {}, &Mark::time);
    seek(next == m_locks.end() ? length() : next->time);
}

void SeekableRerun::seekPreviousPiece() {
    const auto next = std::ranges::lower_bound(m_locks, m_now.time(), {}, &Mark::time);
    seek(next == m_locks.begin() ? 0 : std::prev(next)->time);
}

} // namespace replay
