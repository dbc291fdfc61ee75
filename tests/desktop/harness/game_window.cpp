#include "desktop/harness/game_window.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>

namespace testing {
namespace {

Command withDebugLog(Command command, const std::vector<std::string>& environment) {
    command.words.emplace_back("--debug");
    std::ranges::copy(environment, std::back_inserter(command.environment));
    return command;
}

} // namespace

std::vector<std::string> windowEnvironment(const Desktop& desktop) {
    // Mesa never frees some of its memory, and is unloaded before a leak could be traced to it.
    return {"DISPLAY=" + desktop.name(), "ALSOFT_DRIVERS=null", "ASAN_OPTIONS=detect_leaks=0",
            "DBUS_SESSION_BUS_ADDRESS=disabled:", "WAYLAND_DISPLAY"};
}

Command gameCommand(const Desktop& desktop, const engine::Path& home,
                    std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {PROGRAM_FOLDER "/ninewell", "--home", home});
    return {arguments, windowEnvironment(desktop)};
}

GameWindow::GameWindow(const Desktop& desktop, const engine::Path& home,
                       std::vector<std::string> arguments,
                       const std::vector<std::string>& environment)
    : m_desktop(desktop),
      m_process(withDebugLog(gameCommand(desktop, home, std::move(arguments)), environment)) {
    await("size");
    const bool focused = eventually([this] {
        m_id = engine::trimmed(m_desktop.xdotool("getwindowfocus -f"));
        const Outcome name =
            run({{"xdotool", "getwindowname", m_id}, {"DISPLAY=" + m_desktop.name()}});
        return name.output == "Ninewell\n";
    });
    if (!focused) {
        throw std::runtime_error("the window never got the focus");
    }
}

std::vector<std::string> GameWindow::await(std::string_view start) {
    constexpr std::string_view programName = "ninewell: ";
    std::vector<std::string> lines;
    bool found = false;
    eventually([&] {
        const bool ended = m_process.hasEnded();
        const std::string log = m_process.errors();
        const std::vector<std::string_view> all = engine::split(log, '\n');
        while (!found && m_linesRead + 1 < all.size()) {
            const std::string_view line = all[m_linesRead++];
            found = lines
                        .emplace_back(
                            line.substr(line.starts_with(programName) ? programName.size() : 0))
                        .starts_with(start);
        }
        return found || ended;
    });
    if (!found) {
        throw std::runtime_error("no \"" + std::string(start) + "\" in:\n" + m_process.errors());
    }
    return lines;
}

std::vector<std::string> GameWindow::settle() {
    // The second press comes in a later round than everything before the first.
    std::vector<std::string> lines;
    for (int press = 0; press < 2; ++press) {
        m_desktop.xdotool("key Insert");
        std::ranges::move(await("key Insert up"), std::back_inserter(lines));
    }
    return lines;
}

void GameWindow::tap(const Taps& taps) const {
    constexpr std::array keys{" Left", " Right", " Down", " space", " Up"};
    std::string command = "sleep 0.07 key --delay 4";
    for (const rules::Action action : taps) {
        command += keys.at(static_cast<int>(action));
    }
    m_desktop.xdotool(command);
}

long countStarting(const std::vector<std::string>& lines, std::string_view start) {
    return std::ranges::count_if(
        lines, [start](const std::string& line) { return line.starts_with(start); });
}

} // namespace testing
