#include "console/commands/progress_bar.hpp"

#include "engine/sys/stop_signal.hpp"
#include "engine/terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace console {

using namespace std::chrono_literals;

ProgressBar::ProgressBar()
    : m_onTerminal(engine::Terminal::isBehind(2)), m_dueAt(std::chrono::steady_clock::now() + 1s) {
    engine::catchStopSignals();
}

ProgressBar::~ProgressBar() {
    std::fputs(m_shown && m_onTerminal ? "\r\x1B[K" : "", stderr);
}

bool ProgressBar::proceeds(double share) {
    constexpr int width = 40;
    if (const auto now = std::chrono::steady_clock::now(); now >= m_dueAt) {
        const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
        std::fputs(fmt::format("[{:{}}] {:3}%{}", std::string(percent * width / 100, '#'), width,
                               percent, m_onTerminal ? '\r' : '\n')
                       .c_str(),
                   stderr);
        m_shown = true;
        m_dueAt = now + (m_onTerminal ? 100ms : 5s);
    }
    return !engine::isStopRequested();
}

} // namespace console
