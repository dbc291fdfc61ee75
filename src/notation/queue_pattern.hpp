#pragma once

#include "rules/board/piece.hpp"

#include <string_view>
#include <vector>

namespace notation {

/// Stands for many queues, as players write it for solution-finder: "I,*p4" is an I followed by
/// every ordered choice of four different pieces, and "[TIJ]p2" chooses two of those three.
/// Semicolons or lines set several patterns apart, "#" begins a comment, and a quiz is its pieces.
class QueuePattern {
public:
    static constexpr std::int64_t mostQueues = 10'000'000;
    /// Several patterns are listed in full, so that a queue which two of them share counts once.
    static constexpr std::int64_t mostQueuesOfSeveral = 1'000'000;
    static constexpr std::size_t mostPieces = 100;

    /// Throws std::invalid_argument with the cause.
    explicit QueuePattern(std::string_view text);

    [[nodiscard]] std::int64_t count() const;
    /// `index` must be below the count.
    [[nodiscard]] std::vector<rules::PieceKind> queueAt(std::int64_t index) const;

private:
    struct Part {
        std::vector<rules::PieceKind> choices;
        std::size_t taken = 1;
    };

    /// One pattern, without its alternatives.
    struct Sequence {
        explicit Sequence(std::string_view text);
        void add(const Part& part);
        [[nodiscard]] std::vector<rules::PieceKind> queueAt(std::int64_t index) const;

        std::vector<Part> parts;
        std::size_t length = 0;
        std::int64_t count = 1;
    };

    void listQueues();

    std::vector<Sequence> m_sequences;
    /// This is empty unless there are several sequences.
    std::vector<std::vector<rules::PieceKind>> m_queues;
};

} // namespace notation
