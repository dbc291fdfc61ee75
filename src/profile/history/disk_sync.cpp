#include "profile/history/disk_sync.hpp"

#include <utility>

namespace profile {

DiskSync::DiskSync(std::chrono::milliseconds interval, Sync sync)
    : m_thread([interval, sync = std::move(sync)](Channel& channel) {
          serve(channel, interval, sync);
      }) {}

void DiskSync::request(const engine::Path& file) {
    m_thread.post([&file](Mailbox& mailbox) { mailbox.files.insert(file); });
}

std::vector<std::string> DiskSync::takeErrors() {
    return m_thread.access([](Mailbox& mailbox) { return std::exchange(mailbox.errors, {}); });
}

void DiskSync::serve(Channel& channel, std::chrono::milliseconds interval, const Sync& sync) {
    using Clock = std::chrono::steady_clock;
    Clock::time_point nextPass = Clock::now();
    for (bool goesOn = true; goesOn;) {
        if (channel.access([](const Mailbox& mailbox) { return mailbox.files.empty(); })) {
            goesOn = channel.awaitPost();
        } else if (Clock::now() < nextPass) {
            goesOn = channel.awaitPost(nextPass - Clock::now());
        } else {
            nextPass = Clock::now() + interval;
            syncRequested(channel, sync);
        }
    }
    syncRequested(channel, sync);
}

void DiskSync::syncRequested(Channel& channel, const Sync& sync) {
    const std::set<engine::Path> files =
        channel.access([](Mailbox& mailbox) { return std::exchange(mailbox.files, {}); });
    for (const engine::Path& file : files) {
        try {
            sync(file);
        } catch (const engine::FileError& error) {
            channel.access(
                [&error](Mailbox& mailbox) { mailbox.errors.emplace_back(error.what()); });
        }
    }
}

} // namespace profile
