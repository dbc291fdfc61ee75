#pragma once

#include "coach/form.hpp"
#include "profile/history/history.hpp"

#include <optional>
#include <string>
#include <vector>

namespace learn {

/// How the player has done in their last matches, beside their opponents in those.
class MatchReport {
public:
    static constexpr int usualMatches = 20;

    enum class Trend : std::uint8_t { Unknown, Falling, Steady, Rising };

    struct Line {
        coach::Skill skill;
        std::optional<double> own;
        std::optional<double> opponents;
        /// This compares the later half of the matches with the earlier half.
        Trend trend;
    };

    /// The history must have been read to its end.
    explicit MatchReport(const profile::History& history, int mostMatches = usualMatches);

    /// Reads one match, and returns whether there is more to read.
    bool readMore();

    [[nodiscard]] int matches() const { return static_cast<int>(m_matches.size()); }
    /// There is a message for each match that could not be read.
    [[nodiscard]] const std::vector<std::string>& problems() const { return m_problems; }
    [[nodiscard]] std::vector<Line> lines() const;
    /// Returns the skill in which the player is furthest behind, or least ahead.
    [[nodiscard]] std::optional<coach::Skill> weakestSkill() const;

private:
    struct Sides {
        coach::Form own;
        coach::Form opponents;
    };

    [[nodiscard]] Sides sumOf(std::size_t first, std::size_t end) const;

    /// Both have the newest first.
    std::vector<engine::Path> m_files;
    std::vector<Sides> m_matches;
    std::vector<std::string> m_problems;
};

/// These names stand in JSON, and are never translated.
std::string_view nameOf(coach::Skill skill);
std::string_view nameOf(MatchReport::Trend trend);

std::string titleOf(coach::Skill skill);
/// Words a line's figures with their unit: "Pieces a second: you 1.42, opponents 1.80".
std::string textOf(const MatchReport::Line& line);
std::string textOf(MatchReport::Trend trend);
/// Says what to practise next, and how.
std::string adviceOf(const MatchReport& report);

} // namespace learn
