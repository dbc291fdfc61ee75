#include "engine/sys/child_pipe.hpp"
#include "engine/sys/files.hpp"
#include "engine/sys/posix_wait.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace engine {
namespace {

void throwIfNotStarted(int error) {
    if (error != 0) {
        throw std::runtime_error("cannot be started (" + std::generic_category().message(error) +
                                 ")");
    }
}

pid_t spawn(const std::vector<std::string>& words, const Descriptor& streams) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, streams.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, streams.number(), STDOUT_FILENO);
    // In a group of its own, so that whatever it starts ends with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int error =
        ::posix_spawnp(&id, words.at(0).c_str(), &actions, &attributes, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::posix_spawnattr_destroy(&attributes);
    throwIfNotStarted(error);
    return id;
}

/// Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
class SocketPipe final : public ChildPipe {
public:
    SocketPipe(const std::vector<std::string>& words, std::array<int, 2> ends)
        : m_socket(ends[0]), m_id(spawn(words, Descriptor(ends[1]))) {}

    ~SocketPipe() override {
        ::kill(-m_id, SIGKILL);
        ::kill(m_id, SIGKILL);
        ::waitpid(m_id, nullptr, 0);
    }

    void write(const std::string& bytes) override {
        const ssize_t count =
            ::send(m_socket.number(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count != std::ssize(bytes)) {
            throw std::runtime_error(count < 0 && errno == EPIPE ? "has ended"
                                                                 : "has stopped reading");
        }
    }

    std::string read(std::chrono::nanoseconds limit) override {
        waitForInput(m_socket.number(), limit);
        std::array<char, 65536> buffer{};
        const ssize_t count = ::recv(m_socket.number(), buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count == 0 || (count < 0 && errno != EAGAIN)) {
            throw std::runtime_error("has ended");
        }
        return {buffer.data(), buffer.data() + std::max<ssize_t>(count, 0)};
    }

private:
    Descriptor m_socket;
    pid_t m_id;
};

} // namespace

std::unique_ptr<ChildPipe> ChildPipe::start(const std::vector<std::string>& words) {
    std::array<int, 2> ends{};
    throwIfNotStarted(
        ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno);
    return std::make_unique<SocketPipe>(words, ends);
}

} // namespace engine
