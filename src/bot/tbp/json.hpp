#pragma once

#include "bot/moves/placements.hpp"
#include "bot/search/situation.hpp"

#include <nlohmann/json.hpp>

/// The values of the Tetris Bot Protocol. Every reader throws std::invalid_argument with the cause.
namespace bot::tbp {

using Json = nlohmann::json;

/// Parses a line, which must be an object with a `type`.
Json messageIn(std::string_view line);
const Json& fieldOf(const Json& object, const char* name);

rules::PieceKind kindIn(const Json& letter);
Json jsonOf(rules::PieceKind kind);

/// Reads a move, and checks that its cells are inside the well.
Placement moveIn(const Json& move);
Json jsonOf(const Placement& placement);

Situation situationIn(const Json& start);
/// A bot that does not know how pieces are dealt cannot look past the queue.
std::string_view randomiserNameOf(const rules::Game& game);
Json randomiserOf(const rules::Game& game);
Json startMessageOf(const rules::Game& game);

} // namespace bot::tbp
