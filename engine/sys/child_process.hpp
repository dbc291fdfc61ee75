#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace engine {

class ChildPipe;

/// Another program, talked to a line at a time. No shell sees its words, and it is ended when
/// this is. Every failure is a std::runtime_error whose message follows the program's name.
class ChildProcess {
public:
    /// The first word is the program, found on PATH.
    ChildProcess(const std::vector<std::string>& words, std::size_t longestLine);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// This never waits, so a program that has stopped reading is a failure.
    void writeLine(const std::string& line);
    /// Returns nothing if no whole line has come within `limit`.
    std::optional<std::string> readLine(std::chrono::nanoseconds limit);

private:
    std::unique_ptr<ChildPipe> m_pipe;
    std::size_t m_longestLine;
    std::string m_unread;
};

} // namespace engine
