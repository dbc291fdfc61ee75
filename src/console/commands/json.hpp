#pragma once

#include "rules/board/piece.hpp"

#include <nlohmann/json.hpp>

#include <optional>

/// What the reports in JSON share.
namespace console {

using Json = nlohmann::ordered_json;

/// The line is all ASCII, so that no name can steer a terminal. A path need not be UTF-8.
std::string lineOf(const Json& json);

/// This is the piece's letter, or null.
Json jsonOfKind(std::optional<rules::PieceKind> kind);
Json jsonOfPiece(const rules::Piece& piece);

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

} // namespace console
