#pragma once

#include "bot/moves/placements.hpp"
#include "bot/search/situation.hpp"
#include "bot/search/weights.hpp"

#include <chrono>
#include <limits>

namespace bot {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;
inline constexpr Deadline noDeadline = Deadline::max();

/// With what follows a search, a slice stays under 2 ms.
inline constexpr std::chrono::microseconds sliceLength{900};

inline Deadline sliceFromNow() {
    return Clock::now() + sliceLength;
}

/// A search's whole budget: it tries every placement from `width` fields, `depth` pieces deep.
struct Effort {
    int depth;
    int width;
};

/// A beam search. It can be cut into slices anywhere, and the result is always the same.
class Search {
public:
    /// With `only`, no other first placement is tried.
    Search(const Situation& situation, const Weights& weights, Effort effort,
           std::optional<Placement> only = std::nullopt);

    /// Returns whether it has finished. It overruns by some microseconds at most.
    bool work(Deadline deadline = noDeadline);

    struct Choice {
        Placement placement;
        /// How far its lines of play were followed, and the best of them there.
        int depth = 0;
        int value = 0;
    };
    /// The first placements that do not lose at once, best first.
    [[nodiscard]] std::vector<Choice> choices() const;
    [[nodiscard]] int depth() const { return m_effort.depth; }
    [[nodiscard]] int nodes() const { return m_nodes; }

private:
    struct Node {
        Field field;
        /// Each piece is a choice between this one and the next; the other is then the reserve.
        /// With an empty hold that is the piece in play, which comes to the same thing.
        std::optional<rules::PieceKind> reserve;
        rules::Streaks streaks{};
        /// Garbage that may yet be cancelled, and that has risen.
        int incoming = 0;
        int risen = 0;
        int lines = 0;
        std::size_t choice = 0;
        /// Of the moves so far; and with the field.
        int reward = 0;
        int value = 0;
    };
    struct Visit {
        std::uint32_t key = 0;
        int reward = 0;
    };

    void expand(const Node& parent);
    void tryPiece(const Node& parent, rules::PieceKind kind,
                  std::optional<rules::PieceKind> reserve);
    /// False if it loses the game.
    bool play(Node& node, const Placement& placement) const;
    [[nodiscard]] int rewardForClear(Node& node, int rows, rules::Spin spin) const;
    bool isRepeat(const Node& node);
    void consider(Node& node);
    void keepBest();

    rules::RuleSet m_rules;
    Freedom m_freedom;
    /// Bit x is set if some piece spawns in column x.
    unsigned m_spawnColumns;
    Weights m_weights;
    Effort m_effort;
    std::optional<Placement> m_only;
    int m_linesToGo;
    /// The one kind that may be played first, once the hold has been used.
    std::optional<rules::PieceKind> m_forced;
    std::vector<rules::PieceKind> m_pieces;

    int m_depth = 0;
    int m_nodes = 0;
    std::vector<Node> m_parents;
    std::vector<Node> m_children;
    /// A child that is worth no more than this is out of the beam already.
    int m_cutOff = std::numeric_limits<int>::min();
    std::vector<Visit> m_visits;
    std::vector<Choice> m_choices;
    std::vector<Placement> m_placements;
};

} // namespace bot
