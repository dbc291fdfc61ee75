#pragma once

#include "bot/solver/setup.hpp"
#include "bot/solver/solver.hpp"

#include <unordered_map>

namespace bot {

/// Finds out whether a queue can build some setups, one after the other, with no other piece
/// placed. It remembers what can follow each set of parts, which makes the next queue cheap.
class Builder {
public:
    Builder(std::vector<Setup> stages, const SolverRules& rules);

    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;

    /// With a hold, each step may take either of the first two pieces that are left.
    bool builds(std::span<const rules::PieceKind> queue);
    /// Whether any queue at all could.
    bool isPossible();

    /// Returns how the last queue did it. That must have succeeded.
    [[nodiscard]] Line line() const { return {m_lineBackwards.rbegin(), m_lineBackwards.rend()}; }

private:
    struct State;

    struct Step {
        Placement placement;
        State* next;
    };

    struct State {
        std::size_t stage = 0;
        /// Bit n is set once part n of the stage is in its place.
        std::uint32_t placed = 0;
        std::optional<std::vector<Step>> steps{};
        /// This is the number of the last question that found no way on from here.
        std::int64_t failedIn = 0;
    };

    State& stateOf(std::size_t stage, std::uint32_t placed);
    const std::vector<Step>& stepsFrom(State& state);
    /// `first` and `second` are the places in the queue of the first two pieces that are left.
    bool goesOn(State& state, std::size_t first, std::size_t second);
    bool goesOnSomehow(State& state);

    std::vector<Setup> m_stages;
    SolverRules m_rules;
    std::unordered_map<std::uint64_t, State> m_states;
    State* m_start;
    std::span<const rules::PieceKind> m_queue;
    std::int64_t m_question = 0;
    Line m_lineBackwards;
};

} // namespace bot
