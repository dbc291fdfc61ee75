#pragma once

#include "learn/series/series.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace learn {

/// The menus of Learn, as data, so that the window and the terminal offer the same.

struct Menu;

/// A menu is made again whenever it is shown, since it tells how the player stands.
using MenuMaker = std::function<Menu(Learner&)>;

/// This does something, after which the same menu is shown again.
struct Act {
    std::function<void(Learner&)> perform;
};

struct CopyText {
    std::string text;
};

struct PasteFumen {};

struct MenuEntry {
    /// Rows of blocks from the top, with a space between them. A small letter is an outline.
    std::string picture;

    std::string title;
    std::string summary;

    /// This is how far the player has come with it.
    std::string standing;

    /// A GameSpec is a game to begin.
    std::variant<MenuMaker, SeriesMaker, rules::GameSpec, Act, CopyText, PasteFumen> destination;
};

struct Menu {
    std::string title;
    std::string text{};
    std::vector<MenuEntry> entries{};

    /// The cursor begins on the entry that is next to do.
    std::size_t suggested = 0;
};

Menu learnMenu(Learner& learner);

/// Says in a few words what is due today.
std::string whatIsDue(Learner& learner);

/// What `learn` was given on the command line.
using Subject = std::variant<std::monostate, Exercise, notation::Fumen>;

/// Reads a lesson's id, the path of its file, or a fumen code. Throws with the cause.
Subject subjectIn(const std::string& argument, const profile::Home& home);

/// Says what the player should know of a page, such as that its stack covers the spawn.
std::string remarkOn(const notation::Fumen& fumen, std::size_t number);

/// This is for play that takes only the first page, and so also says if there are others.
std::string remarkOnFirstPage(const notation::Fumen& fumen);

} // namespace learn
