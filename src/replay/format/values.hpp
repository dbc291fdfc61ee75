#pragma once

#include "rules/board/position.hpp"
#include "rules/game/handling.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The values that both a header and a log can hold. Every reader throws Error.
namespace replay {

std::string bytesOf(const rules::Handling& handling);
std::string bytesOf(const rules::Position& position);
std::string bytesOf(std::span<const rules::PieceKind> pieces);

rules::Handling handlingIn(std::string_view bytes);
rules::Position positionIn(std::string_view bytes);
std::vector<rules::PieceKind> piecesIn(std::string_view bytes, std::size_t most);

} // namespace replay
