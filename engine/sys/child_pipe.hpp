#pragma once

#include "engine/sys/child_process.hpp"

namespace engine {

/// The system's part of a ChildProcess: the process, and bytes to and from it.
class ChildPipe {
public:
    static std::unique_ptr<ChildPipe> start(const std::vector<std::string>& words);

    ChildPipe() = default;
    ChildPipe(const ChildPipe&) = delete;
    ChildPipe& operator=(const ChildPipe&) = delete;
    /// Ends the process, and whatever that has started.
    virtual ~ChildPipe() = default;

    virtual void write(const std::string& bytes) = 0;
    /// Returns whatever comes first within `limit`, which may be nothing.
    virtual std::string read(std::chrono::nanoseconds limit) = 0;
};

} // namespace engine
