#pragma once

#include "rules/board/well.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <span>

namespace rules {

/// A modern position as players set one up and share it.
struct Position {
    Well well{standardWidth};
    std::optional<PieceKind> hold{};
    /// The piece in play, then those that follow. Past `queueLength` the randomiser decides.
    std::array<PieceKind, 1 + maxPreviews> queue{};
    int queueLength = 0;

    [[nodiscard]] std::span<const PieceKind> pieces() const {
        return std::span(queue).first(queueLength);
    }

    /// A full queue ignores the piece.
    void addToQueue(PieceKind kind) {
        if (queueLength < std::ssize(queue)) {
            queue[queueLength] = kind;
            ++queueLength;
        }
    }

    bool operator==(const Position&) const = default;
};

} // namespace rules
