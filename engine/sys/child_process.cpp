#include "engine/sys/child_process.hpp"

#include "engine/sys/files.hpp"
#include "engine/sys/stop_signal.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace engine {

struct ChildProcess::System {
    /// Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
    std::optional<Descriptor> socket;
    pid_t id = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, std::size_t longestLine)
    : m_system(std::make_unique<System>()), m_longestLine(longestLine) {
    std::array<int, 2> ends{-1, -1};
    int error = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
    m_system->socket.emplace(ends[0]);
    const Descriptor childEnd(ends[1]);

    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, childEnd.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, childEnd.number(), STDOUT_FILENO);
    // In a group of its own, so that whatever it starts ends with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (error == 0) {
        error = ::posix_spawnp(&m_system->id, words.at(0).c_str(), &actions, &attributes,
                               arguments.data(), environ);
    }
    ::posix_spawn_file_actions_destroy(&actions);
    ::posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        throw std::runtime_error("cannot be started (" + std::generic_category().message(error) +
                                 ")");
    }
}

ChildProcess::~ChildProcess() {
    ::kill(-m_system->id, SIGKILL);
    ::kill(m_system->id, SIGKILL);
    ::waitpid(m_system->id, nullptr, 0);
}

void ChildProcess::writeLine(const std::string& line) {
    const std::string bytes = line + '\n';
    if (::send(m_system->socket->number(), bytes.data(), bytes.size(),
               MSG_DONTWAIT | MSG_NOSIGNAL) != std::ssize(bytes)) {
        throw std::runtime_error(errno == EPIPE ? "has ended" : "has stopped reading");
    }
}

std::optional<std::string> ChildProcess::readLine(std::chrono::nanoseconds limit) {
    if (m_unread.find('\n') == std::string::npos) {
        waitForInput(m_system->socket->number(), limit);
        std::array<char, 65536> buffer{};
        const ssize_t count =
            ::recv(m_system->socket->number(), buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN)) {
            throw std::runtime_error("has ended");
        }
        m_unread.append(buffer.data(), std::max<ssize_t>(count, 0));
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
