#include "console/terminal/shell.hpp"

#include "console/terminal/terminal_keys.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>

namespace console {

Shell::Shell(Terminal& screen, profile::Profile& player, std::optional<std::uint64_t> seed,
             bool debugs, std::vector<std::string>& messages)
    : terminal(screen), profile(player), settings(withTerminalKeys(player.settings())),
      isDebugging(debugs), keymap(settings, session::FrontEnd::Terminal, debugs),
      launcher(player, {.seed = seed, .countsDown = false}), learner(player), m_messages(messages) {
}

void Shell::run(Page& page) {
    const auto goesOn = [&] {
        return !m_hasQuit && !page.isClosed() && !engine::isStopRequested();
    };
    for (engine::Millis delay = 0; goesOn();) {
        m_hasQuit = !terminal.waitForKey(delay);
        while (const std::optional<Keystroke> stroke =
                   goesOn() ? terminal.nextKey() : std::nullopt) {
            page.handle(*stroke, engine::currentTime());
        }
        if (!goesOn()) {
            break;
        }
        delay = page.update(engine::currentTime());
        delay = std::min(delay, profile.update());
        settings = withTerminalKeys(profile.settings());
        takeMessages();
        terminal.wipe();
        if (isTooSmall()) {
            terminal.write({0, 0}, engine::tr("Paused: too small."), ink::accent);
            terminal.write(
                {0, 1}, engine::tr("Needs {}x{}.", smallestTerminal.column, smallestTerminal.row));
        } else {
            page.draw();
        }
        terminal.show();
    }
    notice.clear();
}

bool Shell::isTooSmall() const {
    return terminal.size().column < smallestTerminal.column ||
           terminal.size().row < smallestTerminal.row;
}

int Shell::footerWidth() const {
    return terminal.size().column - spotOnPage(terminal, 1, 0).column;
}

void Shell::drawFooter(std::string_view first, std::string_view second) const {
    TextColumn footer(terminal, 1, smallestTerminal.row - 2);
    footer.addLine(first);
    footer.addLine(notice.empty() ? second : notice, notice.empty() ? ink::quiet : ink::alarm);
}

void Shell::drawHints(const session::Occasion& occasion) const {
    const int width = footerWidth();
    std::vector<session::KeyHint> hints = keymap.hintsFor(occasion);
    std::vector<std::string> lines = linesOf(hints, width);
    // Where the room is short, the keys for the piece go first, as they are the best known.
    while (lines.size() > 2) {
        hints.erase(hints.begin());
        lines = linesOf(hints, width);
    }
    drawFooter(lines[0], lines[1]);
}

void Shell::takeMessages() {
    for (const profile::PastGame& game : profile.takeLostScores()) {
        profile.report(fmt::format(
            R"(config.xml no longer has your {} in {}; "ninewell-console restore {}" puts it back)",
            game.headline(), titleOf(game.score().ranking),
            engine::printable(game.file.filename().string())));
    }
    for (const std::string& message : profile.takeMessages()) {
        m_messages.push_back(message);
        notice = profile.home().withoutFolders(message);
    }
}

} // namespace console
