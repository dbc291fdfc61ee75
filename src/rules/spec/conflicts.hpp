#pragma once

#include <array>
#include <string_view>

/// Why rules cannot go together. Each ends the sentence "This game would have …".
namespace rules::conflicts {

inline constexpr std::string_view levelsStandStill =
    "a level as its goal, but levels that do not rise";
inline constexpr std::string_view noSuchGoalLevel =
    "a level as its goal that its rules do not have";
inline constexpr std::string_view noSpins = "a spin as its goal, but rules without spins";
inline constexpr std::string_view noSuchStart = "a starting level that its rules do not have";
inline constexpr std::string_view wrongWidth = "a position that is not as wide as its well";
inline constexpr std::string_view beginsAtGoal = "a level as its goal that it begins with already";
inline constexpr std::string_view neverLocks =
    "no gravity, no hard drop and no lock delay, so a piece might never lock";
inline constexpr std::string_view blocksStay =
    "a perfect clear as its goal, but blocks to begin with that can never all be cleared";
inline constexpr std::string_view noQuadSpin =
    "a spin of four rows as its goal, but only the T can spin";

/// Translations need the whole list.
inline constexpr std::array all{levelsStandStill, noSuchGoalLevel, noSpins,
                                noSuchStart,      wrongWidth,      beginsAtGoal,
                                neverLocks,       blocksStay,      noQuadSpin};

} // namespace rules::conflicts
