#pragma once

#include "console/terminal/shell.hpp"
#include "learn/menus.hpp"

#include <functional>

namespace console {

/// Each page is private to its own file. These functions show one until it is left.

struct ListItem {
    std::string title;
    std::string standing;
    std::string summary;
    std::function<void()> choose;
};

struct List {
    std::string title;
    std::string text{};
    std::vector<ListItem> items{};
    std::size_t suggested = 0;
    bool closesOnChoice = false;
};

/// The list is made again after each choice, and while the learner is working.
void showList(Shell& shell, const std::function<List()>& make);

void showMainMenu(Shell& shell);
void showLearn(Shell& shell, const learn::Subject& subject = {});
void showLearnMenu(Shell& shell, const learn::MenuMaker& maker);
void showExercises(Shell& shell, const learn::SeriesMaker& series);
/// Returns whether the player has played on from the board, which ends any game before it.
bool showBoard(Shell& shell, const learn::BoardMaker& board);
/// Returns the line that was typed or pasted, unless the player has turned back.
std::optional<std::string> askForText(Shell& shell, const std::string& title,
                                      const std::string& text = "");
/// Asks for its name, and stores it. Throws std::invalid_argument with a sentence.
void addOpener(Shell& shell, const notation::Fumen& fumen);
void showReview(Shell& shell, const replay::SharedReplay& replay);

/// Plays the solo game that the launcher has begun, and then stores it. Returns whether the
/// player has asked for the menu.
bool play(Shell& shell);

/// Throws std::invalid_argument with a sentence if the bot cannot play by the chosen rules.
void playMatch(Shell& shell, const bot::Contender& opponent);

/// Plays the match that the launcher has begun. Returns whether the player wants another.
bool playBegunMatch(Shell& shell);

void watch(Shell& shell, const replay::SharedReplay& replay);

} // namespace console
