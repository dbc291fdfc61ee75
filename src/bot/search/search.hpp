#pragma once

#include "bot/moves/placements.hpp"
#include "bot/search/deadline.hpp"
#include "bot/search/situation.hpp"
#include "bot/search/weights.hpp"

#include <limits>

namespace bot {

/// A search's whole budget: it tries every placement from `width` fields, `depth` pieces deep.
struct Effort {
    int depth;
    int width;
};

/// A beam search over the piece in play and the previews.
///
/// Each layer places one more piece. Every field of the beam is expanded by every placement, with
/// and without a hold, and only the `width` best results make up the next beam. The work therefore
/// grows with the depth rather than exponentially. Each node remembers the first placement that led
/// to it, and a first placement ranks by how deep its descendants got, and then by the best of
/// them.
///
/// The budget is a depth and a width rather than a time, so the search can be cut into slices
/// anywhere and always gives the same result.
class Search {
public:
    /// The situation must have a piece in its queue. With `only`, no other first placement is
    /// tried.
    Search(const Situation& situation, const Weights& weights, Effort effort,
           std::optional<Placement> only = std::nullopt);

    /// Returns whether the search has finished. It overruns the deadline by some microseconds at
    /// most.
    bool work(Deadline deadline = noDeadline);

    struct Choice {
        Placement placement;
        /// `depth` is how far its lines of play were followed, and `value` is the best of them
        /// there.
        int depth = 0;
        int value = 0;
        /// This index into the search's trail is where that line ends.
        std::size_t lineEnd = 0;
    }; /// Lists the first placements that do not lose at once, best first.
    [[nodiscard]] std::vector<Choice> choices() const;
    /// Returns the best line of play that begins with this choice.
    [[nodiscard]] Line lineOf(const Choice& choice) const;
    [[nodiscard]] int depth() const { return m_effort.depth; }
    [[nodiscard]] int nodes() const { return m_nodes; }

private:
    struct Node {
        Field field;
        /// Each piece is a choice between this one and the next; the other is then the reserve.
        /// With an empty hold that is the piece in play, which comes to the same thing.
        std::optional<rules::PieceKind> reserve;
        rules::Streaks streaks{};
        /// Incoming garbage may yet be cancelled. Risen garbage is counted, but is not in the
        /// field.
        int incoming = 0;
        int risen = 0;
        int lines = 0;
        /// This index into `m_choices` names the first placement that led here.
        std::size_t choice = 0;
        /// This index into `m_trail` names the last placement.
        std::size_t lastMove = 0;
        /// The reward is what the moves so far have earned. The value adds the field's score to it.
        int reward = 0;
        int value = 0;
    };
    /// A placement of some line that was worth keeping, and the index of the one before it.
    struct Move {
        Placement placement;
        std::size_t before;
    };

    /// An entry of the transposition table.
    struct Visit {
        std::uint32_t key = 0;
        int reward = 0;
    };

    void beginNextLayer();
    void expand(const Node& parent);
    void tryPiece(const Node& parent, rules::PieceKind kind,
                  std::optional<rules::PieceKind> reserve);

    /// Returns false if the placement loses the game.
    bool play(Node& node, const Placement& placement) const;
    [[nodiscard]] int rewardForClear(Node& node, int rows, rules::Spin spin) const;
    bool recordVisit(const Node& node);
    [[nodiscard]] int evaluate(const Node& node) const;
    void consider(Node& node, const Placement& placement);
    void keepBest();

    rules::RuleSet m_rules;
    Freedom m_freedom;
    std::optional<Descent> m_descent;
    /// Bit x is set if some piece spawns in column x.
    unsigned m_spawnColumns;
    Weights m_weights;
    Effort m_effort;
    std::optional<Placement> m_only;
    int m_linesToGo;
    /// Once the hold has been used, the first placement must be of the piece in play.
    bool m_holdUsed;
    std::vector<rules::PieceKind> m_pieces;

    int m_depth = 0;
    int m_nodes = 0;
    std::vector<Node> m_parents;
    std::vector<Node> m_children;
    /// A child that is worth no more than this is out of the beam already.
    int m_cutOff = std::numeric_limits<int>::min();
    std::vector<Visit> m_visits;
    std::vector<Choice> m_choices;
    std::vector<Move> m_trail;
    std::vector<Placement> m_placements;
};

} // namespace bot
