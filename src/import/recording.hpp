#pragma once

#include "rules/game/timeline.hpp"

#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

/// Reads the replays of other games. Each of those has a folder, whose code simulates it and gives
/// a Recording. `importing` is named so because `import` is a keyword.
namespace importing {

/// Why a file cannot be imported, worded to follow the file's name.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// This many keys and moves take about a day of fast play.
inline constexpr std::size_t mostSteps = 2'000'000;

struct Step {
    rules::Time time;
    std::variant<rules::KeyEvent, rules::Report> what;
};

/// What one player did in one round.
class Side {
public:
    /// A step from the past happens now. Throws Error past `mostSteps`.
    void add(Step step);
    void addEntering(rules::Time time, const rules::report::Enters& enters);
    /// Adds nothing if the piece is where it was.
    void addMove(rules::Time time, const rules::Piece& piece);

    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }

private:
    std::vector<Step> m_steps;
    rules::Piece m_piece;
};

/// A game or a match as it was played, in our terms.
struct Recording {
    rules::GameSpec spec{};
    /// This is in seconds since 1970.
    std::int64_t startedAt = 0;
    /// There is a name for each seat, which may be empty.
    std::vector<std::string> names{};
    /// Each round has a side for each seat.
    std::vector<std::vector<Side>> rounds{};
    /// These are the rounds that each seat of a match won, as its file says.
    std::vector<int> wins{};
    /// Each says why a round is left out.
    std::vector<std::string> omissions{};
    /// This is the name of the game that it was played in.
    std::string source{};
};

} // namespace importing
