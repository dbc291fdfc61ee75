#pragma once

#include "coach/adviser.hpp"
#include "rules/game/timeline.hpp"

namespace coach {

/// Where to put the falling piece, or the one that a hold gives.
class Hint {
public:
    enum class Question : std::uint8_t {
        BestPlacement,
        /// Is there a perfect clear with the pieces in view?
        PerfectClear,
    };

    /// The game must have a piece in play, and be one that the bot can judge.
    explicit Hint(const rules::Game& game, Question question = Question::BestPlacement);

    void work(bot::Deadline deadline = bot::noDeadline);

    [[nodiscard]] bool isReady() const { return m_isReady; }
    [[nodiscard]] Question question() const {
        return m_adviser ? Question::BestPlacement : Question::PerfectClear;
    }
    /// There is no piece until the hint is ready, nor if the answer is that there is none.
    [[nodiscard]] std::optional<rules::Piece> piece() const;
    /// Returns a heading and its explanation. The hint must be ready, and apply to the game.
    [[nodiscard]] std::pair<std::string, std::string> wordsFor(const rules::Game& game) const;

    /// A hint applies until a lock or an undo. The hold that it asks for changes nothing.
    [[nodiscard]] bool appliesTo(const rules::Game& game) const;
    /// Whether the game has just taken this hint's step towards a perfect clear that needs more.
    [[nodiscard]] bool leadsOnTo(const rules::Game& game) const;

private:
    void takeAdvice();

    rules::Game m_game;
    /// Which of these two there is depends on the question.
    std::optional<Adviser> m_adviser;
    std::optional<bot::PerfectClearSearch> m_solver;
    bool m_isReady = false;
    bot::Line m_line;
    bool m_isPerfectClear = false;
};

/// Gives the hints of one game. A hint goes with its piece, but that of a perfect clear leads on to
/// the next.
class HintGiver {
public:
    /// Only practice gets a hint. Returns a sentence for the player if the bot cannot judge the
    /// game, and otherwise an empty text.
    [[nodiscard]] std::string ask(const rules::Timeline& timeline, Hint::Question question);
    void follow(const rules::Game& game, bot::Deadline deadline);
    void drop() { m_hint.reset(); }

    [[nodiscard]] const std::optional<Hint>& hint() const { return m_hint; }
    [[nodiscard]] bool isThinking() const { return m_hint && !m_hint->isReady(); }

private:
    std::optional<Hint> m_hint;
};

} // namespace coach
