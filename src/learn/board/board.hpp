#pragma once

#include "coach/analysis/engine.hpp"
#include "coach/review.hpp"
#include "learn/board/hand.hpp"
#include "learn/board/orders.hpp"
#include "learn/board/study_files.hpp"
#include "learn/exercise/exercise.hpp"
#include "notation/fumen.hpp"
#include "session/launcher.hpp"

namespace learn {

/// The analysis board: all of its screen but the drawing. Whatever the player adds is saved as a
/// study at once. What cannot be done throws std::logic_error, with a sentence for the player.
class Board {
public:
    static constexpr std::size_t longestComment = 200;

    /// The profile must outlive the board. The review is null unless the first line is a game.
    Board(profile::Profile& profile, coach::Study study, StudyFile file,
          std::shared_ptr<coach::Review> review = nullptr);

    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;

    /// The board works only between these two, while it is on screen.
    void open();
    void close();
    /// Returns the longest delay until the next call.
    engine::Millis update(engine::Millis now);

    [[nodiscard]] const std::string& title() const { return m_study.title; }
    [[nodiscard]] const coach::Analysis& analysis() const { return m_study.analysis; }
    /// Returns at most so many rows of the list, with the move on show as near their middle as it
    /// can be.
    [[nodiscard]] std::span<const coach::Analysis::Row> rowsAround(std::ptrdiff_t room) const;
    /// Returns how many of the pieces from the first preview on are in one bag, or 0 without bags.
    [[nodiscard]] int previewsInBag() const;
    /// This is null while the engine is hidden, or has nothing to say.
    [[nodiscard]] const coach::Engine::Findings* findings() const {
        return m_engine ? &m_engine->findings() : nullptr;
    }
    /// Returns a sentence on why that is so.
    [[nodiscard]] std::string whyNoFindings() const;

    [[nodiscard]] PieceInHand& hand() { return m_hand; }
    [[nodiscard]] const PieceInHand& hand() const { return m_hand; }
    /// Plays the placement, if there is one.
    void place(const std::optional<bot::Placement>& placement);
    void goTo(int node);

    /// Returns false for an order that needs the window or the terminal. A figure that is edited
    /// changes by `step`.
    bool obey(BoardOrder order, int step = 1);
    /// Returns the order's label, with the value that it edits if it has one.
    [[nodiscard]] std::string captionOf(BoardOrder order) const;

    void setComment(std::string_view comment);
    /// Adds the pages as a branch. A board that has not been touched becomes them instead.
    void paste(const notation::Fumen& fumen);
    /// These two are of the line that runs through the position on show.
    [[nodiscard]] notation::Fumen fumen() const;
    [[nodiscard]] Exercise exercise() const;
    /// Saves the position on show, and returns what to tell the player.
    [[nodiscard]] std::string saveLesson() const;
    void deleteStudy();

    /// Begins the game that goes on from the position on show, and returns its start.
    rules::Start playOn(session::Launcher& launcher, engine::Millis now) const;

    // These are for editing, in board_edits.cpp.

    [[nodiscard]] bool isEditing() const { return m_isEditing; }
    [[nodiscard]] rules::Cell cursor() const { return m_cursor; }
    [[nodiscard]] rules::Block brush() const { return m_brush; }
    /// The cursor stays in the well.
    void moveCursorTo(rules::Cell cell);
    void setBrush(rules::Block brush) { m_brush = brush; }
    /// A letter that is no piece's changes nothing.
    void chooseBrush(char letter);
    /// A stroke is one step of the undo. It erases if it begins on a block of the brush's colour.
    void beginStroke(rules::Cell cell, bool erases);
    void continueStroke(rules::Cell cell);
    /// Takes pieces or a pattern.
    void typeQueue(std::string_view text);

private:
    /// Call this after any change to the analysis, or to the place in it.
    void noteChange(bool isWorthSaving);
    void rememberForUndo();
    void travel(std::vector<coach::Analysis>& from, std::vector<coach::Analysis>& to, int moves);
    void edit(const std::function<void(coach::Moment&, coach::Future&)>& change);
    void obeyEdit(BoardOrder order, int step);
    void addLine(const bot::Line& line);
    void playCandidate(std::size_t index);
    void addPerfectClears();
    void takeMarks();
    void save();

    profile::Profile& m_profile;
    coach::Study m_study;
    StudyFile m_file;
    std::shared_ptr<coach::Review> m_review;
    bool m_awaitsMarks;
    bool m_isTouched = false;
    bool m_isUnsaved = false;

    std::vector<coach::Analysis::Row> m_rows;
    PieceInHand m_hand;
    bool m_showsEngine = true;
    std::optional<coach::Engine> m_engine;

    /// Edits and deletions can be undone until something else is done.
    std::vector<coach::Analysis> m_past;
    std::vector<coach::Analysis> m_future;
    bool m_isEditing = false;
    rules::Cell m_cursor;
    rules::Block m_brush = rules::Block::Garbage;
    rules::Block m_stroke = rules::Block::Garbage;
};

} // namespace learn
