#pragma once

#include "rules/board/piece.hpp"

#include <string_view>
#include <vector>

namespace notation {

/// Stands for many queues, as players write it for solution-finder: "I,*p4" is an I followed by
/// every ordered choice of four different pieces, and "[TIJ]p2" chooses two of those three.
class QueuePattern {
public:
    static constexpr std::int64_t mostQueues = 10'000'000;
    static constexpr std::size_t mostPieces = 100;

    /// Throws std::invalid_argument with the cause.
    explicit QueuePattern(std::string_view text);

    [[nodiscard]] std::int64_t count() const { return m_count; }
    /// `index` must be below the count.
    [[nodiscard]] std::vector<rules::PieceKind> queueAt(std::int64_t index) const;

private:
    struct Part {
        std::vector<rules::PieceKind> choices;
        std::size_t taken = 1;
    };

    void add(const Part& part);

    std::vector<Part> m_parts;
    std::size_t m_length = 0;
    std::int64_t m_count = 1;
};

} // namespace notation
