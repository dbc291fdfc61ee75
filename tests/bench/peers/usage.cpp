#include "bench/peers/usage.hpp"

#include <ctime>
#include <fstream>

namespace peers {
namespace {

engine::Path folderOf(const testing::Process& process) {
    return engine::Path("/proc") / std::to_string(process.id());
}

/// Returns the number after the label in a status file, or 0 if its thread has ended meanwhile.
double statusValue(const engine::Path& folder, std::string_view label) {
    std::ifstream status(folder / "status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(label)) {
            return std::stod(line.substr(label.size()));
        }
    }
    return 0;
}

} // namespace

/// The process's own clock is used, because /proc rounds its times to whole ticks.
double processorMillisecondsOf(const testing::Process& process) {
    clockid_t clock = 0;
    timespec time{};
    if (::clock_getcpuclockid(process.id(), &clock) != 0 || ::clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("the game has ended");
    }
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

double wakeUpsOf(const testing::Process& process) {
    double wakeUps = 0;
    for (const auto& thread : std::filesystem::directory_iterator(folderOf(process) / "task")) {
        wakeUps += statusValue(thread.path(), "voluntary_ctxt_switches:");
    }
    return wakeUps;
}

double peakResidentMebibytesOf(const testing::Process& process) {
    return statusValue(folderOf(process), "VmHWM:") / 1024;
}

} // namespace peers
