#pragma once

#include "support/scratch_folder.hpp"

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace testing {

struct Command {
    /// The program, found on PATH, and its arguments. No shell sees them.
    std::vector<std::string> words;
    /// Each "NAME=value" is added to the environment, and each "NAME" is taken out of it.
    std::vector<std::string> environment{};
    std::string input{};
};

/// A running program, with its output kept. It is ended when this is.
class Process {
public:
    explicit Process(const Command& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return m_id; }
    void signal(int number) const;
    bool hasEnded();
    /// The exit status, or 128 plus the signal that ended it. Throws if it does not end.
    int wait();

    [[nodiscard]] std::string output() const { return m_streams.read("output"); }
    [[nodiscard]] std::string errors() const { return m_streams.read("errors"); }

private:
    ScratchFolder m_streams;
    pid_t m_id = 0;
    std::optional<int> m_status;
};

struct Outcome {
    int status;
    std::string output;
    std::string errors;
};

/// Runs a program to its end.
Outcome run(const Command& command);

/// Asks until the answer is yes. The time limit is generous: it only keeps a failure from hanging.
bool eventually(const std::function<bool()>& condition);

} // namespace testing
