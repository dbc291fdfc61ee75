#pragma once

#include "bot/moves/placements.hpp"
#include "rules/rule_set/lock_value.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace learn {

/// One thing that an exercise asks for.
struct Demand {
    enum class Kind : std::uint8_t {
        // There must be at least so many of these.
        Lines,
        Quad,
        MiniSpin,
        SpinSingle,
        SpinDouble,
        SpinTriple,
        PerfectClear,
        /// The pieces in a row that each clear something.
        Combo,
        BackToBack,
        Attack,

        // There may be at most so many of these.

        /// The rows that still hold garbage.
        Dig,
        /// The empty cells with a block above them.
        Holes,
        Height,
        /// The clears of fewer than four rows that were no spins.
        Burns,
        /// The presses beyond the fewest.
        Finesse,
        /// The pieces that are not where the solution has them.
        Outline,
        /// The pieces whose shape the coach would fault beside the solution's.
        Sound,
    };

    static constexpr int kindCount = static_cast<int>(Kind::Sound) + 1;

    Kind kind{};
    int amount = 0;

    /// Returns the kind of a full T-spin that clears one to three rows.
    static Kind spinClearing(int rows) {
        return std::array{Kind::SpinSingle, Kind::SpinDouble, Kind::SpinTriple}.at(rows - 1);
    }

    [[nodiscard]] bool isLimit() const { return kind >= Kind::Dig; }

    /// Whether it is judged only once every piece has been placed.
    [[nodiscard]] bool lastsToEnd() const { return kind >= Kind::Holes; }

    /// Whether no later piece can make up for a breach.
    [[nodiscard]] bool isFinal() const { return kind >= Kind::Burns; }

    [[nodiscard]] bool needsT() const { return kind >= Kind::MiniSpin && kind <= Kind::SpinTriple; }

    bool operator==(const Demand&) const = default;
};

/// All of its demands must be met.
using Goal = std::vector<Demand>;

/// Reads "t-spin-double 2, holes 0". Throws std::invalid_argument with the cause.
Goal goalIn(std::string_view text);

std::string textOf(const Goal& goal);

/// What some placements have come to, in the figures that goals are about.
class Achievement {
public:
    explicit Achievement(const rules::Well& well);

    void play(const bot::Placement& placement, const rules::RuleSet& rules);

    /// The last three kinds depend on more than the placements, so the caller counts them.
    void add(Demand::Kind kind, int amount) { m_counts.at(static_cast<int>(kind)) += amount; }

    [[nodiscard]] int figureOf(Demand::Kind kind) const;
    [[nodiscard]] bool meets(const Demand& demand) const;
    [[nodiscard]] bool meets(const Goal& goal) const;

    [[nodiscard]] const bot::Field& field() const { return m_field; }
    [[nodiscard]] int clearsInARow() const { return m_streaks.clearsInARow; }

private:
    void removeGarbageClearedBy(const rules::Piece& piece);

    bot::Field m_field;

    /// Bit y is set if row y holds garbage.
    std::uint64_t m_garbageRows = 0;

    rules::Streaks m_streaks;
    std::array<int, Demand::kindCount> m_counts{};
};

} // namespace learn
