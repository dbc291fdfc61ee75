#include "console/terminal/terminal_watch.hpp"

#include "console/terminal/terminal_view.hpp"
#include "engine/sys/stop_signal.hpp"
#include "notation/notation.hpp"
#include "session/viewer.hpp"

#include <fmt/format.h>

namespace console {
namespace {

std::string timeBarOf(const session::Viewer& viewer) {
    constexpr std::uint64_t width = 24;
    const auto slotOf = [&viewer](rules::Time time) {
        return time * (width - 1) / std::max(viewer.playback().length(), 1U);
    };
    std::string bar(width, '-');
    for (const replay::Playback::Mark& lock : viewer.playback().locks()) {
        char& slot = bar[slotOf(lock.time)];
        if (lock.rows > 0) {
            slot = std::max(slot, static_cast<char>('0' + lock.rows));
        }
    }
    bar[slotOf(viewer.now().time())] = '#';
    return fmt::format("[{}] {}  {}x {}", bar, viewer.clockText(), viewer.speed(),
                       viewer.isPlaying() ? "" : "paused");
}

void drawReplay(Terminal& terminal, const session::Viewer& viewer,
                const profile::Settings& settings) {
    const replay::Rerun& now = viewer.now();
    TerminalView view(terminal, now.game().rules());
    view.drawGame(now.timeline(), settings, {.kind = viewer.playback().end().result().kind});
    std::deque<std::string> keys;
    for (int index = 0; index < rules::actionCount; ++index) {
        const auto action = static_cast<rules::Action>(index);
        keys.emplace_back(viewer.showsPressed(action) ? notation::nameOf(action) : "");
    }
    view.drawLog(keys);
    if (now.game().isOver()) {
        view.drawEnd(now.timeline(), {});
    }
    view.drawFooter(timeBarOf(viewer), "Space pause  ← → piece  ↑ ↓ speed  Enter take over  Q quit",
                    ink::quiet);
}

} // namespace

std::optional<replay::Rerun> watchIn(Terminal& terminal, const replay::SharedReplay& replay,
                                     const profile::Settings& settings) {
    constexpr engine::Millis frame = 33;
    session::Viewer viewer(replay, engine::currentTime());
    engine::Millis delay = 0;
    while (terminal.waitForKey(delay) && !engine::isStopRequested()) {
        viewer.advanceTo(engine::currentTime());
        while (const std::optional<Keystroke> typed = terminal.nextKey()) {
            if (typed->key == engine::Key::Enter) {
                return viewer.now();
            }
            if (typed->key == engine::Key::Q || typed->key == engine::Key::Escape) {
                return std::nullopt;
            }
            viewer.press(typed->key);
        }
        terminal.wipe();
        drawReplay(terminal, viewer, settings);
        terminal.show();
        delay = viewer.isPlaying() ? frame : engine::forever;
    }
    return std::nullopt;
}

} // namespace console
