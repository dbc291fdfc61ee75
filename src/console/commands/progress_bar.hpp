#pragma once

#include <chrono>

namespace console {

/// Shows the progress of a long job on standard error after a second, and listens for Ctrl+C.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `share` runs from 0 to 1. Returns whether to go on.
    bool proceeds(double share);

private:
    bool m_onTerminal;
    bool m_shown = false;
    std::chrono::steady_clock::time_point m_dueAt;
};

/// Ends a command that Ctrl+C has cut short.
void throwIfStopped();

} // namespace console
