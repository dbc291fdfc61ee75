#pragma once

#include "screens/context.hpp"

#include <memory>

/// Each screen is private to the file of its name; this is all that there is to know of it.
namespace screens {

using ScreenPointer = std::unique_ptr<Screen>;

ScreenPointer menuScreen(Context& context);
/// The choices to make before a game.
ScreenPointer setupScreen(Context& context);
ScreenPointer optionsScreen(Context& context, Next back);
ScreenPointer helpScreen(Context& context);
/// After a game it marks that game's score, and offers another.
ScreenPointer scoresScreen(Context& context, bool afterGame);

// These need a current game.
ScreenPointer playScreen(Context& context, Millis now);
ScreenPointer pauseScreen(Context& context, Millis now);
/// Asks before a long game is given up for `ifSure`.
ScreenPointer confirmScreen(Context& context, std::string verb, Next ifSure, Millis now);
ScreenPointer gameOverScreen(Context& context, Millis now);

} // namespace screens
