#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_view.hpp"
#include "engine/sys/language.hpp"
#include "notation/notation.hpp"
#include "session/replay_controls.hpp"

#include <fmt/format.h>

namespace console {
namespace {

std::string timeBarOf(const session::ReplayControls& controls) {
    constexpr std::uint64_t width = 24;
    const auto slotOf = [&controls](rules::Time time) {
        return time * (width - 1) / std::max(controls.seekable().length(), 1U);
    };
    std::string bar(width, '-');
    for (const replay::SeekableRerun::Mark& lock : controls.seekable().locks()) {
        char& slot = bar[slotOf(lock.time)];
        if (lock.rows > 0) {
            slot = std::max(slot, static_cast<char>('0' + lock.rows));
        }
    }
    bar[slotOf(controls.now().time())] = '#';
    return fmt::format("[{}] {}  {}x {}", bar, controls.clockText(), controls.speed(),
                       controls.isPlaying() ? "" : engine::tr("Paused"));
}

void drawReplay(Terminal& terminal, const session::ReplayControls& controls,
                const profile::Settings& settings) {
    const replay::Rerun& now = controls.now();
    TerminalView view(terminal, now.game().rules());
    view.drawGame(now.timeline(), settings, {.kind = controls.seekable().end().result().kind});
    std::deque<std::string> keys;
    for (int index = 0; index < rules::actionCount; ++index) {
        const auto action = static_cast<rules::Action>(index);
        keys.emplace_back(controls.showsPressed(action) ? notation::nameOf(action) : "");
    }
    view.drawLog(keys);
    if (now.game().isOver()) {
        view.drawEnd(now.timeline(), {});
    }
}

class WatchPage final : public Page {
public:
    WatchPage(Shell& shell, const replay::SharedReplay& replay)
        : m_shell(shell), m_controls(replay, engine::currentTime()) {}

    void handle(Keystroke stroke, engine::Millis now) override {
        m_controls.advanceTo(now);
        if (stroke.presses(engine::Key::B)) {
            if (m_controls.isPlaying()) {
                m_controls.press(engine::Key::Space);
            }
            showBoard(m_shell, learn::boardOfReplay(m_controls.now().replay(),
                                                    m_controls.now().game().piecesLocked()));
        } else if (stroke.presses(engine::Key::Q) || stroke.presses(engine::Key::Escape)) {
            close();
        } else if (stroke.types(stroke.key)) {
            m_controls.press(stroke.key);
        }
    }

    engine::Millis update(engine::Millis now) override {
        m_controls.advanceTo(now);
        return m_controls.isPlaying() ? shortestDelay : engine::forever;
    }

    void draw() override {
        drawReplay(m_shell.terminal, m_controls, m_shell.profile.settings());
        m_shell.drawFooter(timeBarOf(m_controls),
                           engine::tr("Space pause  ← → piece  ↑ ↓ speed  B analyse  Q quit"));
    }

private:
    Shell& m_shell;
    session::ReplayControls m_controls;
};

} // namespace

void watch(Shell& shell, const replay::SharedReplay& replay) {
    WatchPage page(shell, replay);
    shell.run(page);
}

} // namespace console
