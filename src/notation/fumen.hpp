#pragma once

#include "rules/board/position.hpp"

#include <string>
#include <string_view>

/// Fumen v115, the code in which players share positions. Both functions throw
/// std::invalid_argument with the cause.
namespace notation {

/// Reads the first page of a code, or of a link that holds one. Hold and queue come from a quiz
/// comment or, without one, the page's own piece is the one in play.
rules::Position positionInFumen(std::string_view text);

/// Writes one page, with the hold and the queue as a quiz.
std::string fumenOf(const rules::Position& position);

} // namespace notation
