#pragma once

#include "desktop/harness/desktop.hpp"
#include "support/planner.hpp"

namespace testing {

/// For a program with a window on `desktop`, and a sound device that plays nowhere.
std::vector<std::string> windowEnvironment(const Desktop& desktop);
/// The command that starts the real game there.
Command gameCommand(const Desktop& desktop, const engine::Path& home,
                    std::vector<std::string> arguments);

/// The running game, followed through its debug log.
class GameWindow {
public:
    /// Returns once the window has the focus. `environment` is as in Command.
    GameWindow(const Desktop& desktop, const engine::Path& home, std::vector<std::string> arguments,
               const std::vector<std::string>& environment = {});

    [[nodiscard]] Process& process() { return m_process; }
    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] Screenshot screenshot() const { return m_desktop.screenshotOf(std::stoul(m_id)); }

    /// Waits for a new line of the log that starts with `start`, and returns the lines that are
    /// new up to and including it. Throws if none comes.
    std::vector<std::string> await(std::string_view start);
    /// The new lines, once the game has dealt with all the input so far.
    std::vector<std::string> settle();
    void tap(const Taps& taps) const;

private:
    const Desktop& m_desktop;
    Process m_process;
    std::string m_id;
    std::size_t m_linesRead = 0;
};

long countStarting(const std::vector<std::string>& lines, std::string_view start);

} // namespace testing
