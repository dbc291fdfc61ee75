#pragma once

#include "console/terminal/shell.hpp"
#include "learn/menus.hpp"

#include <functional>

namespace coach {
class Retry;
} // namespace coach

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
};

/// The list is made again after each choice, and while the learner is working.
void showList(Shell& shell, const std::function<List()>& make);

void showMainMenu(Shell& shell);
void showLearn(Shell& shell, const learn::Subject& subject = {});
void showExercises(Shell& shell, const learn::SeriesMaker& series);
void showFumen(Shell& shell, const notation::Fumen& fumen);
void askForFumen(Shell& shell);
void showReview(Shell& shell, const replay::SharedReplay& replay);

/// Plays the solo game that the launcher has begun, and then stores it. Returns whether the
/// player has asked for the menu. `retry` is null unless the game is a second try.
bool play(Shell& shell, coach::Retry* retry = nullptr);

/// Throws std::invalid_argument with a sentence if the bot cannot play by the chosen rules.
void playMatch(Shell& shell, const bot::Contender& opponent);

/// Returns the replay as it stood at that moment, if the viewer takes the game over.
std::optional<replay::Rerun> watch(Shell& shell, const replay::SharedReplay& replay);

} // namespace console
