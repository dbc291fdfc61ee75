#pragma once

#include "rules/game/game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The words and letters that stand for pieces, wells and actions in scripts, JSON and logs.
namespace notation {

/// Both lists are in the order of their enums.
inline constexpr std::array<std::string_view, 4> facingNames{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, rules::actionCount> actionNames{
    "left", "right", "soft", "hard", "cw", "ccw", "half", "hold"};

std::string_view nameOf(rules::Facing facing);
std::string_view nameOf(rules::Action action);
std::string_view nameOf(rules::State state);
std::string_view nameOf(rules::Spin spin);
/// Gives a name such as "Double", "T-spin" or "Mini T-spin single".
std::string nameOfClear(rules::Spin spin, int rows);
/// Explains an ending in a sentence for the player.
std::string_view reasonFor(rules::Ending ending);
std::vector<std::string_view> soloModeNames();
/// The result is null unless a mode of that name is played alone.
const rules::Mode* soloModeNamed(std::string_view name);

char letterOf(rules::Block block);
char letterOf(rules::PieceKind kind);
/// An empty hold is written as a dash.
char letterOf(std::optional<rules::PieceKind> kind);
std::string lettersOf(std::span<const rules::PieceKind> kinds);
/// The letter may be in either case.
std::optional<rules::PieceKind> pieceKindOf(char letter);

/// Writes a piece as a script places it: "T east 4,0 4,1 5,1 4,2".
std::string textOf(const rules::Piece& piece);

/// Writes the lowest `rows` rows, top first: `.` where empty, otherwise a piece letter or `#`.
std::vector<std::string> rowsOf(const rules::Well& well, int rows = rules::visibleRows);

/// Reads what rowsOf writes. Throws std::invalid_argument, saying what was expected.
rules::Well wellFromRows(const std::vector<std::string_view>& rows, int width);

} // namespace notation
