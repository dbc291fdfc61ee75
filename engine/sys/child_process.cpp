#include "engine/sys/child_process.hpp"

#include "engine/sys/child_pipe.hpp"

#include <stdexcept>

namespace engine {

ChildProcess::ChildProcess(const std::vector<std::string>& words, std::size_t longestLine)
    : m_pipe(ChildPipe::start(words)), m_longestLine(longestLine) {}

ChildProcess::~ChildProcess() = default;

void ChildProcess::writeLine(const std::string& line) {
    m_pipe->write(line + '\n');
}

std::optional<std::string> ChildProcess::readLine(std::chrono::nanoseconds limit) {
    if (m_unread.find('\n') == std::string::npos) {
        m_unread += m_pipe->read(limit);
    }
    const std::size_t end = m_unread.find('\n');
    if (std::min(end, m_unread.size()) > m_longestLine) {
        throw std::runtime_error("wrote a line that is too long");
    }
    if (end == std::string::npos) {
        return std::nullopt;
    }
    std::string line = m_unread.substr(0, end);
    m_unread.erase(0, end + 1);
    return line;
}

} // namespace engine
