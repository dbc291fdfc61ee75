#include "profile/history/disk_sync.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <atomic>

using namespace std::chrono_literals;
using profile::DiskSync;

TEST_CASE("a file is synced beside the caller, once in an interval, and once more at the end") {
    std::atomic<int> syncs = 0;
    std::atomic<std::thread::id> thread;
    {
        DiskSync diskSync(1h, [&](const engine::Path& /*file*/) {
            thread = std::this_thread::get_id();
            ++syncs;
        });
        diskSync.request("game");
        REQUIRE(testing::eventually([&syncs] { return syncs == 1; }));
        for (int lock = 0; lock < 100; ++lock) {
            diskSync.request("game");
        }
    }
    CHECK(syncs == 2);
    CHECK(thread != std::this_thread::get_id());
}

TEST_CASE("what is written within an interval is synced when that ends, unasked") {
    std::atomic<int> syncs = 0;
    DiskSync diskSync(50ms, [&syncs](const engine::Path& /*file*/) { ++syncs; });
    for (int expected = 1; expected <= 3; ++expected) {
        diskSync.request("game");
        CHECK(testing::eventually([&] { return syncs == expected; }));
    }
}

TEST_CASE("a file that cannot be synced is reported, unless it has gone") {
    const testing::ScratchFolder folder;
    DiskSync diskSync;
    diskSync.request(folder / "gone");
    std::filesystem::create_directory(folder / "no file");
    diskSync.request(folder / "no file");
    std::vector<std::string> errors;
    REQUIRE(testing::eventually([&] {
        errors = diskSync.takeErrors();
        return !errors.empty();
    }));
    CHECK_THAT(errors.front(), ContainsSubstring("no file: cannot be written"));
}
