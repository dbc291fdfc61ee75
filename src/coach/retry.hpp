#pragma once

#include "coach/review.hpp"

namespace coach {

/// Practice from a turning point, compared with the game itself a few pieces on.
class Retry {
public:
    enum class Verdict : std::uint8_t { Better, Same, Worse };

    Retry(const Review& review, const TurningPoint& point);

    /// Call this after each change to the game. An undo to before the comparison takes the verdict
    /// back.
    void follow(const rules::Game& game);

    [[nodiscard]] const replay::Rerun& start() const { return m_start; }
    [[nodiscard]] std::optional<Verdict> verdict() const;
    /// Returns a heading and its explanation: the pieces still to place, or the verdict.
    [[nodiscard]] std::pair<std::string, std::string> words() const;

private:
    replay::Rerun m_start;
    int m_comparedAt;
    Standing m_original;
    int m_piecesLeft;
    std::optional<Standing> m_retried;
};

} // namespace coach
