#pragma once

#include "learn/board/boards.hpp"
#include "learn/series/series.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace learn {

// The menus of Learn are data, so that the window and the terminal offer the same.

/// This does something, after which the same menu is shown again.
struct Act {
    std::function<void(Learner&)> perform;
};

struct CopyText {
    std::string text;
};

/// A fumen opens on the analysis board, unless it is to be an opener.
struct PasteFumen {
    bool isOpener = false;
};

struct MenuEntry {
    /// Rows of blocks from the top, with a space between them. A small letter is an outline.
    std::string picture;

    std::string title;
    std::string summary;

    /// This is how far the player has come with it.
    std::string standing;

    /// A GameSpec is a game to begin.
    std::variant<MenuMaker, SeriesMaker, BoardMaker, rules::GameSpec, Act, CopyText, PasteFumen>
        destination;
};

struct Menu {
    std::string title;
    std::string text{};
    std::vector<MenuEntry> entries{};

    /// The cursor begins on the entry that is next to do.
    std::size_t suggested = 0;
    /// This is what a paste does here.
    PasteFumen pasting{};

    /// A menu is left at once when all that it was about has been deleted.
    [[nodiscard]] bool isEmpty() const { return text.empty() && entries.empty(); }
};

Menu learnMenu(Learner& learner);
/// The first course ends with this menu, which explains a real game and offers a slow one.
Menu firstGameMenu(Learner& learner);
/// Notes how that game has ended, and returns the menu of what to try next.
MenuMaker afterFirstGame(Learner& learner, const rules::Game& game);

/// Says in a few words what is due today.
std::string whatIsDue(Learner& learner);

/// What `learn` or `analyse` was given on the command line.
using Subject = std::variant<std::monostate, Exercise, BoardMaker>;

/// Reads a lesson's id, the path of its file, or a fumen code. Throws with the cause.
Subject subjectIn(const std::string& argument, const profile::Home& home);

/// This is for play that takes only the first page. It says what that leaves out, and if the stack
/// covers the spawn.
std::string remarkOnFirstPage(const notation::Fumen& fumen);

} // namespace learn
