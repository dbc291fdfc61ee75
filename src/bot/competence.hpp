#pragma once

#include "rules/spec/game_spec.hpp"

#include <string_view>

/// What the bot can do with a game's rules. A reason is a sentence for the player, and is empty if
/// there is none.
namespace bot {

inline constexpr std::string_view tooWide = "The bot knows only wells of up to ten columns.";
inline constexpr std::string_view hiddenStack =
    "The bot cannot judge what a player remembers of a hidden stack.";
inline constexpr std::string_view strangeGoal = "The bot does not play for one particular clear.";

inline std::string_view whyCannotPlay(const rules::GameSpec& spec) {
    return spec.rules.width > rules::standardWidth ? tooWide : "";
}

/// Advice must serve the game's goal, and may use only what the player could see.
inline std::string_view whyCannotJudge(const rules::GameSpec& spec) {
    if (spec.rules.stack != rules::Visibility::Visible) {
        return hiddenStack;
    }
    if (spec.goal.clear != rules::Clear{}) {
        return strangeGoal;
    }
    return whyCannotPlay(spec);
}

} // namespace bot
