#pragma once

#include "coach/transcript.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace coach {

enum class Skill : std::uint8_t {
    /// Pieces a second.
    Speed,
    /// Rows of attack a piece.
    Efficiency,
    /// The share of the garbage that came that was cancelled.
    Defence,
    /// The share of the garbage that was cleared, without what rose in a round's last seconds.
    Digging,
    /// Rows of attack in a round's first two bags.
    Openers,
};
inline constexpr std::array allSkills{Skill::Speed, Skill::Efficiency, Skill::Defence,
                                      Skill::Digging, Skill::Openers};

/// One side's totals over any number of rounds.
struct Form {
    int rounds = 0;
    std::int64_t time = 0;
    int pieces = 0;
    int attack = 0;
    int cancelled = 0;
    int risen = 0;
    /// These are the rows that rose early enough to be dug out, and those that were.
    int diggable = 0;
    int dug = 0;
    int openingAttack = 0;

    void add(const Transcript& round);
    void add(const Form& more);

    /// More is always better. There is no measure of digging before any garbage has risen.
    [[nodiscard]] std::optional<double> measureOf(Skill skill) const;
};

} // namespace coach
