#include "matches.hpp"

#include "desktop/harness/game_window.hpp"
#include "support/relay.hpp"

namespace bench {

/// Ten seconds in which the guest presses 12 keys a second, and the host as many.
void measureTraffic(const testing::Desktop& desktop, Report& report) {
    using namespace testing;
    const Desktop other;
    const std::array<ScratchFolder, 2> homes;
    const std::uint16_t port = freePort();
    const Relay relay(port);
    GameWindow host(
        desktop, homes[0].path(),
        {"host", "--bind", "127.0.0.1", "--port", std::to_string(port), "--name", "Ana"});

    GameWindow guest(other, homes[1].path(),
                     {"join", fmt::format("127.0.0.1:{}", relay.port()), "--name", "Bo"});
    guest.await("members 2");
    desktop.xdotool("key Return");
    other.xdotool("key Return");
    guest.await("screen match");
    const std::array before = relay.bytesSent();
    const Clock::time_point start = Clock::now();
    const auto play = [](const Desktop& on) {
        on.xdotool("key --delay 80 --repeat 40 Left x Right");
    };
    std::thread hands(play, std::cref(other));
    play(desktop);
    hands.join();
    const std::array after = relay.bytesSent();
    const double span = millisecondsSince(start);
    const std::size_t most = std::max(after[0] - before[0], after[1] - before[1]);
    if (countStarting(host.settle(), "winner ") > 0) {
        throw std::runtime_error("the match ended while its traffic was measured");
    }
    report.atMost(5, "Sent by the busier side of a network match, KiB a second",
                  static_cast<double>(most) / 1.024 / span);
}

} // namespace bench
