#include "console/terminal/terminal_play.hpp"

#include "console/commands/commands.hpp"
#include "console/terminal/pages.hpp"
#include "profile/settings/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace console {
namespace {

std::optional<std::string> complaintAbout(Spot size) {
    if (size.column >= smallestTerminal.column && size.row >= smallestTerminal.row) {
        return std::nullopt;
    }
    return fmt::format("the terminal is too small: it is {}x{}, and the game needs {}x{}",
                       size.column, size.row, smallestTerminal.column, smallestTerminal.row);
}

std::unique_ptr<Terminal> openTerminal() {
    if (!Terminal::isBehind(0) || !Terminal::isBehind(1)) {
        throw std::runtime_error("playing needs a terminal, and the input or the output is not "
                                 "one; \"ninewell-console run\" plays a script");
    }
    return Terminal::open();
}

/// Returns whether there is a game to play.
bool beginGame(Shell& shell, const Opening& opening) {
    session::Launcher& launcher = shell.launcher;
    if (opening.replay) {
        watch(shell, opening.replay);
        return false;
    }
    if (opening.customGame) {
        launcher.choice().chooseCustomGame(*opening.customGame);
    }
    if (opening.fumen) {
        shell.notice = learn::remarkOnFirstPage(*opening.fumen);
        launcher.beginGame(opening.mode, engine::currentTime(),
                           opening.fumen->pages.front().position());
    } else if (opening.mode != nullptr) {
        launcher.beginGame(opening.mode, engine::currentTime());
    } else if (const std::vector saved = launcher.current().saved();
               saved.empty() || !launcher.resume(saved.front(), engine::currentTime())) {
        launcher.beginGame(rules::modes::classic, engine::currentTime());
    }
    return true;
}

void open(Shell& shell, const Opening& opening) {
    if (opening.subject) {
        showLearn(shell, *opening.subject);
        showMainMenu(shell);
    } else if (opening.showsMenu || (beginGame(shell, opening) && play(shell))) {
        showMainMenu(shell);
    }
}

} // namespace

void playInTerminal(const profile::Home& home, const Opening& opening) {
    std::vector<std::string> messages;
    {
        const std::unique_ptr<Terminal> terminal = openTerminal();
        if (const auto complaint = complaintAbout(terminal->size())) {
            throw std::runtime_error(*complaint);
        }
        profile::Profile profile(home);
        useLanguageOf(profile.settings());
        Shell shell(*terminal, profile, opening.seed, opening.debugs, messages);
        open(shell, opening);
        shell.launcher.close();
        std::ranges::move(profile.takeMessages(), std::back_inserter(messages));
    }
    std::ranges::for_each(messages, complain);
}

} // namespace console
