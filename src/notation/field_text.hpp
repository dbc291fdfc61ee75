#pragma once

#include "rules/board/well.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace notation {

/// A board to solve as solution-finder takes it, with the options that can come along.
struct FieldText {
    rules::Well well{rules::standardWidth};
    /// These are the rows to clear.
    std::optional<int> rows{};
    /// This is a queue pattern.
    std::optional<std::string> queue{};
    /// This says what the text had besides, if anything.
    std::string warning{};
};

/// Reads rows from the top, perhaps after the number to clear, or a fumen code. Of that it takes
/// the first page with its piece, and the options in its comment, such as "4 --patterns *p4".
/// "# " begins a comment. Throws std::invalid_argument with the cause.
FieldText fieldIn(std::string_view text, int width = rules::standardWidth);

} // namespace notation
