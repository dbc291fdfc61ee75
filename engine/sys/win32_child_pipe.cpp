#include "engine/sys/child_pipe.hpp"
#include "engine/sys/files.hpp"

#include <windows.h>

#include <thread>

namespace engine {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Backslashes are special only before a quote, where they are doubled.
std::string commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char letter : word) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += "\" ";
    }
    return line;
}

struct Pipe {
    Pipe() {
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        CreatePipe(&from, &to, nullptr, 1 << 16);
        output.reset(from);
        input.reset(to);
    }

    Handle input{nullptr, CloseHandle};
    Handle output{nullptr, CloseHandle};
};

class JobPipe final : public ChildPipe {
public:
    explicit JobPipe(const std::vector<std::string>& words) {
        STARTUPINFOW startup{};
        startup.cb = sizeof startup;
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdInput = m_toChild.output.get();
        startup.hStdOutput = m_fromChild.input.get();
        startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
        for (const HANDLE childEnd : {startup.hStdInput, startup.hStdOutput}) {
            SetHandleInformation(childEnd, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        }
        DWORD neverWait = PIPE_NOWAIT;
        SetNamedPipeHandleState(m_toChild.input.get(), &neverWait, nullptr, nullptr);

        std::wstring line = pathOf(commandLineOf(words)).native();
        PROCESS_INFORMATION child{};
        if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                            CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr, &startup,
                            &child)) {
            throw std::runtime_error(
                "cannot be started (" +
                std::system_category().message(static_cast<int>(GetLastError())) + ")");
        }
        const Handle process(child.hProcess, CloseHandle);
        const Handle thread(child.hThread, CloseHandle);
        AssignProcessToJobObject(m_job.get(), process.get());
        ResumeThread(thread.get());
        m_toChild.output.reset();
        m_fromChild.input.reset();
    }

    ~JobPipe() override { TerminateJobObject(m_job.get(), 1); }

    void write(const std::string& bytes) override {
        DWORD count = 0;
        if (!WriteFile(m_toChild.input.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
                       &count, nullptr)) {
            throw std::runtime_error("has ended");
        }
        if (count != bytes.size()) {
            throw std::runtime_error("has stopped reading");
        }
    }

    /// An anonymous pipe cannot be waited on.
    std::string read(std::chrono::nanoseconds limit) override {
        using namespace std::chrono_literals;
        DWORD count = 0;
        if (!PeekNamedPipe(m_fromChild.output.get(), nullptr, 0, nullptr, &count, nullptr)) {
            throw std::runtime_error("has ended");
        }
        std::string bytes(count, '\0');
        if (count > 0) {
            ReadFile(m_fromChild.output.get(), bytes.data(), count, &count, nullptr);
        } else if (limit >= 1ms) {
            std::this_thread::sleep_for(1ms);
        }
        return bytes.substr(0, count);
    }

private:
    Pipe m_toChild;
    Pipe m_fromChild;
    Handle m_job{CreateJobObjectW(nullptr, nullptr), CloseHandle};
};

} // namespace

std::unique_ptr<ChildPipe> ChildPipe::start(const std::vector<std::string>& words) {
    return std::make_unique<JobPipe>(words);
}

} // namespace engine
