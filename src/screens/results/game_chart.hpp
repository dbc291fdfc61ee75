#pragma once

#include "coach/transcript.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/chart.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <string>
#include <vector>

namespace screens {

/// How a game stood after one piece.
struct Milestone {
    float seconds = 0;
    rules::Points score = 0;
    /// This counts the lines or rows of a race.
    int progress = 0;
};

/// A game's milestones, from a transcript that is made a slice at a time.
class Trace {
public:
    /// The replay must have been verified.
    explicit Trace(replay::SharedReplay replay) : m_transcriber(std::move(replay)) {}

    /// Returns whether there is more to read.
    bool readMore();
    [[nodiscard]] bool isDone() const { return !m_milestones.empty(); }
    [[nodiscard]] const coach::Transcript& transcript() const { return m_transcriber.transcript(); }
    /// The first is the start of the game, and the one with index n follows the nth piece.
    [[nodiscard]] const std::vector<Milestone>& milestones() const { return m_milestones; }

private:
    coach::Transcriber m_transcriber;
    std::vector<Milestone> m_milestones;
};

/// The card that shows how a game went: against the player's best game if there is one, and
/// otherwise by itself.
class GameChart {
public:
    /// `best` may be null.
    GameChart(const replay::SharedReplay& game, const replay::SharedReplay& best);

    /// Returns whether there is more to read.
    bool readMore();
    /// A dot marks the piece with this number, counted from 0.
    void draw(Canvas& canvas, const view::Art& art, const Rect& card,
              std::optional<int> markedPiece) const;

    [[nodiscard]] std::string title() const;
    /// Returns a point for each milestone, without repeats. All must have been read.
    [[nodiscard]] std::vector<Vec2> points() const;

private:
    [[nodiscard]] const rules::Game& game() const { return m_game.transcript().last; }
    [[nodiscard]] Vec2 pointAt(std::size_t index) const;
    [[nodiscard]] view::Chart axes() const;

    Trace m_game;
    std::optional<Trace> m_best;
};

} // namespace screens
