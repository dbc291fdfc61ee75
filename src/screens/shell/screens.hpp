#pragma once

#include "screens/shell/context.hpp"

#include <memory>

/// Each screen is private to the file of its name; this is all that there is to know of it.
namespace screens {

using ScreenPointer = std::unique_ptr<Screen>;

ScreenPointer menuScreen(Context& context);
ScreenPointer modesScreen(Context& context);
/// The choices to make before a game. A mode that has none needs no setup screen.
std::vector<Setting> settingsBefore(const rules::Mode* mode);
ScreenPointer setupScreen(Context& context);
ScreenPointer optionsScreen(Context& context);
ScreenPointer handlingScreen(Context& context, Millis now);
ScreenPointer bindingsScreen(Context& context, profile::Device device, Millis now);
ScreenPointer helpScreen(Context& context);
/// After a game it marks that game's score, and offers another.
ScreenPointer scoresScreen(Context& context, bool afterGame);

ScreenPointer historyScreen(Context& context);
ScreenPointer pastGameScreen(Context& context, bool confirmsDelete);
ScreenPointer watchScreen(Context& context);
ScreenPointer reviewScreen(Context& context);
ScreenPointer demoScreen(Context& context);

ScreenPointer versusScreen(Context& context);
ScreenPointer ladderScreen(Context& context);
ScreenPointer networkScreen(Context& context);
/// It needs a peer, and the other two a match.
ScreenPointer lobbyScreen(Context& context);
ScreenPointer matchScreen(Context& context);
ScreenPointer matchResultScreen(Context& context);

// These need a current game.
ScreenPointer playScreen(Context& context, Millis now);
ScreenPointer pauseScreen(Context& context, Millis now);
/// Asks before a long game is given up.
ScreenPointer confirmScreen(Context& context, bool restarts, Millis now);
ScreenPointer gameOverScreen(Context& context, Millis now);
ScreenPointer summaryScreen(Context& context);
ScreenPointer editorScreen(Context& context);
ScreenPointer spellingScreen(Context& context);

} // namespace screens
