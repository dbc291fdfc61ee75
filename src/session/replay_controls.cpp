#include "session/replay_controls.hpp"

#include "engine/sys/language.hpp"

#include <algorithm>

namespace session {

ReplayControls::ReplayControls(replay::SharedReplay replay, engine::Millis now)
    : m_seekable(std::move(replay)), m_clock(1, now) {}

rules::Events ReplayControls::advanceTo(engine::Millis now) {
    const std::uint32_t steps = m_clock.advanceTo(now).steps;
    rules::Events events;
    if (isPlaying()) {
        m_owed += steps * m_quarters;
        m_seekable.advanceTo(this->now().time() + m_owed / 4, events);
        m_owed %= 4;
    }
    return events;
}

void ReplayControls::press(engine::Key key) {
    using engine::Key;
    constexpr rules::Time skip = 10'000;
    constexpr std::uint32_t fastest = 16 * 4;
    const rules::Time time = now().time();
    switch (key) {
    case Key::Space:
        m_paused = isPlaying();
        if (now().isAtEnd()) {
            seek(0);
        }
        break;
    case Key::Left:
        m_seekable.seekPreviousPiece();
        pauseAfterSeek();
        break;
    case Key::Right:
        m_seekable.seekNextPiece();
        pauseAfterSeek();
        break;
    case Key::Up: m_quarters = std::min(m_quarters * 2, fastest); break;
    case Key::Down: m_quarters = std::max(m_quarters / 2, 1U); break;
    case Key::PageUp: seek(time - std::min(time, skip)); break;
    case Key::PageDown: seek(time + skip); break;
    case Key::Home: seek(0); break;
    case Key::End: seek(m_seekable.length()); break;
    default: break;
    }
}

void ReplayControls::seek(rules::Time time) {
    m_seekable.seek(time);
    ++m_seeks;
}

void ReplayControls::pauseAfterSeek() {
    m_paused = true;
    ++m_seeks;
}

std::string ReplayControls::clockText() const {
    return engine::clockText(now().time(), 1) + " / " + engine::clockText(m_seekable.length(), 1);
}

bool ReplayControls::showsPressed(rules::Action action) const {
    constexpr rules::Time afterglow = 60;
    return now().wasPressed(action, afterglow);
}

} // namespace session
