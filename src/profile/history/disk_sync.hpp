#pragma once

#include "engine/sys/files.hpp"
#include "engine/sys/worker.hpp"

#include <chrono>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace profile {

/// Makes what has been written to files outlast a power cut. That means waiting for the disk, so it
/// is done on a thread of its own, and at most once in each interval however often a file grows.
class DiskSync {
public:
    /// It may throw FileError.
    using Sync = std::function<void(const engine::Path&)>;

    /// What is still to do when it is destroyed is done then.
    explicit DiskSync(std::chrono::milliseconds interval = std::chrono::seconds(1),
                      Sync sync = engine::syncFile);

    void request(const engine::Path& file);
    std::vector<std::string> takeErrors();

private:
    struct Mailbox {
        std::set<engine::Path> files;
        std::vector<std::string> errors;
    };
    using Channel = engine::Worker<Mailbox>::Channel;

    static void serve(Channel& channel, std::chrono::milliseconds interval, const Sync& sync);
    static void syncRequested(Channel& channel, const Sync& sync);

    engine::Worker<Mailbox> m_thread;
};

} // namespace profile
