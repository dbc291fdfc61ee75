#include "bench/peers/launch.hpp"

#include "bench/peers/pictures.hpp"
#include "bench/peers/usage.hpp"

#include <limits>
#include <thread>

namespace peers {

using namespace std::chrono_literals;
using bench::millisecondsSince;

Stage::Stage() {
    m_bus.emplace(
        testing::Command{{"dbus-daemon", "--session", "--nofork", "--address=" + busAddress()},
                         environmentWith(m_folder.path())});
    if (!testing::eventually([this] { return std::filesystem::exists(m_folder / "bus"); })) {
        throw std::runtime_error("the session bus did not start: " + m_bus->errors());
    }
}

std::vector<std::string> Stage::environmentWith(const engine::Path& home) const {
    return {"DISPLAY=" + m_desktop.name(),
            "DBUS_SESSION_BUS_ADDRESS=" + busAddress(),
            "HOME=" + home.string(),
            "XDG_CACHE_HOME=" + (m_folder / "cache").string(),
            "XDG_RUNTIME_DIR=" + m_folder.path().string(),
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "XDG_STATE_HOME",
            "WAYLAND_DISPLAY",
            "SESSION_MANAGER",
            "LC_ALL=C.UTF-8",
            "GSETTINGS_BACKEND=memory",
            "NO_AT_BRIDGE=1",
            "SDL_AUDIODRIVER=dummy",
            "ALSOFT_DRIVERS=null",
            "CANBERRA_DRIVER=null"};
}

std::string Stage::busAddress() const {
    return "unix:path=" + (m_folder / "bus").string();
}

Launch::Launch(const Stage& stage, const Game& game)
    : m_probe(stage.desktop()), m_command{game.prepare(m_home),
                                          stage.environmentWith(m_home.path())},
      m_process(m_command), m_firstPicture(waitForFirstPicture()) {}

Load Launch::measureLoad() {
    const Screenshot pictureBefore = m_probe.grab();
    const Clock::time_point start = Clock::now();
    const double processorBefore = processorMillisecondsOf(m_process);
    const double wakeUpsBefore = wakeUpsOf(m_process);
    std::this_thread::sleep_for(3s);
    const double span = millisecondsSince(start);
    return {.percentOfCore = 100 * (processorMillisecondsOf(m_process) - processorBefore) / span,
            .wakeUpsASecond = 1000 * (wakeUpsOf(m_process) - wakeUpsBefore) / span,
            .pictureChanged = m_probe.grab().pixels != pictureBefore.pixels};
}

double Launch::timePress(const std::string& key, const Region& well) {
    m_probe.waitForFocus();
    const Screenshot before = m_probe.grab(well);
    const Clock::time_point start = Clock::now();
    double latency = std::numeric_limits<double>::infinity();
    const auto watchUntil = [&](Clock::time_point deadline) {
        while (std::isinf(latency) && m_probe.waitForDrawing(deadline)) {
            const Screenshot after = m_probe.grab(well);
            const double seenAfter = millisecondsSince(start);
            if (showsSidewaysMove(before, after)) {
                latency = seenAfter;
            }
        }
    };

    // The key stays down as long as a person's would, however soon the game answers.
    const Clock::time_point releaseAt = start + 40ms;
    m_probe.setKey(key, true);
    watchUntil(releaseAt);
    std::this_thread::sleep_until(releaseAt);
    m_probe.setKey(key, false);
    watchUntil(start + 200ms);
    return latency;
}

double Launch::waitForFirstPicture() {
    while (Clock::now() < m_startedAt + 30s && !m_process.hasEnded()) {
        if (!m_probe.findWindow()) {
            std::this_thread::sleep_for(1ms);
            continue;
        }
        const Screenshot picture = m_probe.grab();
        const double seenAfter = millisecondsSince(m_startedAt);
        if (showsContent(picture)) {
            return seenAfter;
        }
        m_probe.waitForDrawing(Clock::now() + 50ms);
    }
    throw std::runtime_error(m_command.words.front() + " showed nothing: " + m_process.errors());
}

} // namespace peers
