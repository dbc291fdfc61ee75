#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace testing {
namespace {

void redirect(int stream, const engine::Path& file) {
    ::dup2(::open(file.c_str(), O_RDWR | O_CLOEXEC), stream);
}

[[noreturn]] void become(Command command, const ScratchFolder& streams) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL); // A test that crashes must leave nothing running.
    redirect(STDIN_FILENO, streams / "input");
    redirect(STDOUT_FILENO, streams / "output");
    redirect(STDERR_FILENO, streams / "errors");
    for (std::string& change : command.environment) {
        ::putenv(change.data());
    }
    std::vector<char*> arguments;
    arguments.reserve(command.words.size() + 1);
    for (std::string& word : command.words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    ::execvp(arguments.front(), arguments.data());
    ::perror(arguments.front());
    ::_exit(127);
}

} // namespace

Process::Process(const Command& command) {
    m_streams.write("input", command.input);
    m_streams.write("output", "");
    m_streams.write("errors", "");
    m_id = ::fork();
    if (m_id < 0) {
        throw std::runtime_error("cannot start " + command.words.front());
    }
    if (m_id == 0) {
        become(command, m_streams);
    }
}

Process::~Process() {
    signal(SIGTERM);
    signal(SIGCONT);
    if (!eventually([this] { return hasEnded(); })) {
        signal(SIGKILL);
        ::waitpid(m_id, nullptr, 0);
    }
    // A sanitizer exits with 1, as the programs do for bad input, so a test could overlook it.
    const std::string said = errors();
    if (said.find("Sanitizer:") != std::string::npos ||
        said.find(": runtime error: ") != std::string::npos) {
        std::fputs(said.c_str(), stderr);
        std::abort();
    }
}

void Process::signal(int number) const {
    if (!m_status) {
        ::kill(m_id, number);
    }
}

bool Process::hasEnded() {
    if (int status = 0; !m_status && ::waitpid(m_id, &status, WNOHANG) == m_id) {
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return m_status.has_value();
}

int Process::wait() {
    if (!eventually([this] { return hasEnded(); })) {
        throw std::runtime_error("the program did not end; it said: " + errors());
    }
    return *m_status;
}

Outcome run(const Command& command) {
    Process process(command);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto giveUpAt = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > giveUpAt) {
            return false;
        }
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

} // namespace testing
