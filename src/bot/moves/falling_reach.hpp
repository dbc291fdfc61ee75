#pragma once

#include "bot/moves/placements.hpp"
#include "rules/frames/frame_rules.hpp"

#include <bitset>
#include <optional>
#include <vector>

namespace bot {

/// How fast a piece comes down under rules that count in frames, and how fast it can be moved.
struct Descent {
    rules::FrameGravity gravity;
    int framesAMove = 1;
};

/// The keys of one frame, and where the piece is once it can be moved again. A move without keys
/// waits for the piece to land.
struct FrameMove {
    std::optional<rules::Action> shift;
    std::optional<rules::Action> rotation;
    rules::Piece to;
};

/// Finds where a piece can go while it falls, under rules that count in frames.
///
/// At their speeds a piece cannot wait in the air, so the flood fill of reach.hpp would promise far
/// too much. This is a breadth-first search in which every move takes time, and gravity acts after
/// it. Of all the positions in the air above one landing place it keeps only the first, which is
/// the highest. That leaves about eighty positions, and misses only moves into a wall in mid-fall.
class FallingReach {
public:
    /// `gained` is how far the piece has come toward its next row.
    FallingReach(const Field& field, const rules::RuleSet& rules, Descent descent,
                 const rules::Piece& start, int gained);

    void addPlacements(std::vector<Placement>& placements) const;
    /// Returns the moves after which the piece falls onto these cells, if there are any.
    [[nodiscard]] std::optional<std::vector<FrameMove>> pathTo(const rules::Piece& target) const;

private:
    struct Node {
        FrameMove move;
        std::size_t parent = 0;
        int gained = 0;
        int framesRested = 0;
        /// The piece has locked by the end of the move.
        bool isLast = false;
        int rowsToLanding = 0;
        /// Whether no earlier node has the same landing place.
        bool isNewPlace = false;

        [[nodiscard]] rules::Piece landing() const { return move.to.moved({0, -rowsToLanding}); }
    };

    void expand(std::size_t parent);
    [[nodiscard]] std::optional<rules::Piece> after(std::optional<rules::Action> action,
                                                    const std::optional<rules::Piece>& piece) const;
    void letFall(Node node);
    void visit(Node node);
    [[nodiscard]] int rowsBelow(const rules::Piece& piece) const;

    using Places = std::bitset<rules::facingCount * rules::standardWidth * rules::wellRows>;

    const rules::RuleSet& m_rules;
    Descent m_descent;
    rules::Well m_well;
    Skyline m_skyline;
    std::vector<Node> m_nodes;
    /// The landing places that have been seen from the air, and those that have been rested on.
    Places m_seenFromAir;
    Places m_restedOn;
};

} // namespace bot
