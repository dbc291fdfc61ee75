#pragma once

#include "engine/core/time.hpp"
#include "engine/math/rect.hpp"

#include <array>
#include <vector>

/// The rules, as seen from above: y runs from the far wall toward the player.
namespace breakout {

using engine::Rect;
using engine::Vec2;

inline constexpr engine::Millis stepLength = 8;
inline constexpr Vec2 courtSize{18, 22};
inline constexpr float ballWidth = 0.6F;
inline constexpr int levelCount = 3;
inline constexpr std::array<Rect, 3> walls{
    {{-1, -1, 1, courtSize.y + 1}, {courtSize.x, -1, 1, courtSize.y + 1}, {0, -1, courtSize.x, 1}}};

struct Brick {
    Rect box;
    int row;
    int hitsLeft;
};

/// Speeds are a second.
struct Ball {
    Vec2 position;
    Vec2 velocity;
};

struct Controls {
    /// The held keys push by -1, 0 or 1.
    float push = 0;
    /// The mouse says how much further the player wants the paddle.
    float shift = 0;
    bool serve = false;
};

struct Happening {
    enum class Kind : std::uint8_t { Wall, Paddle, Dent, Break, Miss };

    Kind kind;
    /// This is where the ball was.
    Vec2 position;
    /// This is the brick as it was before the hit.
    Brick brick{};
};

/// One level. A copy is a snapshot, so drawing can go between the last two.
class Court {
public:
    /// Levels count from 0.
    explicit Court(int level = 0, int lives = 3, int score = 0);

    /// Returns what happened, in order.
    std::vector<Happening> step(Controls controls);
    void launch(Ball ball);

    [[nodiscard]] int level() const { return m_level; }
    [[nodiscard]] int lives() const { return m_lives; }
    [[nodiscard]] int score() const { return m_score; }
    [[nodiscard]] const std::vector<Brick>& bricks() const { return m_bricks; }
    [[nodiscard]] const Ball& ball() const { return m_ball; }
    [[nodiscard]] const Rect& paddle() const { return m_paddle; }
    [[nodiscard]] bool isServing() const { return m_isServing; }
    /// The ball is about to break the last brick.
    [[nodiscard]] bool isAtClimax() const;

private:
    [[nodiscard]] Rect ballBox() const { return Rect::around(m_ball.position, Vec2(ballWidth)); }
    void movePaddle(Controls controls);
    void moveBall(std::vector<Happening>& happenings);
    /// Obstacles are numbered: the walls, the paddle, and then the bricks.
    [[nodiscard]] const Rect& obstacle(std::size_t index) const;
    Happening bounceOff(std::size_t index, Vec2 normal);

    int m_level;
    int m_lives;
    int m_score;
    std::vector<Brick> m_bricks;
    Rect m_paddle = Rect::around({courtSize.x / 2, courtSize.y - 1.5F}, {3.4F, 0.7F});
    float m_paddleSpeed = 0;
    /// The paddle has yet to follow this much of the mouse's movement.
    float m_shiftOwed = 0;
    Ball m_ball{m_paddle.at(0.5F, -1), {0, 0}};
    bool m_isServing = true;
};

} // namespace breakout
