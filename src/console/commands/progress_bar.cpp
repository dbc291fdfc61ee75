#include "console/commands/progress_bar.hpp"

#include "engine/sys/stop_signal.hpp"
#include "engine/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace console {

using namespace std::chrono_literals;

ProgressBar::ProgressBar()
    : m_onTerminal(engine::Terminal::isBehind(2)), m_dueAt(std::chrono::steady_clock::now() + 1s) {
    engine::catchStopSignals();
}

ProgressBar::~ProgressBar() {
    if (m_shown && m_onTerminal) {
        std::fputs("\r\x1B[K", stderr); // This erases the bar's line.
    }
}

bool ProgressBar::proceeds(double share) {
    constexpr int width = 40;
    if (const auto now = std::chrono::steady_clock::now(); now >= m_dueAt) {
        const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
        const std::string filled(percent * width / 100, '#');
        const char lineEnd = m_onTerminal ? '\r' : '\n';
        const std::string line = fmt::format("[{:{}}] {:3}%{}", filled, width, percent, lineEnd);
        std::fputs(line.c_str(), stderr);
        m_shown = true;
        m_dueAt = now + (m_onTerminal ? 100ms : 5s);
    }
    return !engine::isStopRequested();
}

void throwIfStopped() {
    if (engine::isStopRequested()) {
        throw std::runtime_error("stopped before the end");
    }
}

} // namespace console
