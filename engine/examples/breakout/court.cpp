#include "breakout/court.hpp"

#include "engine/math/sweep.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <string_view>

namespace breakout {
namespace {

constexpr float stepSeconds = stepLength / 1000.0F;
constexpr std::size_t paddleIndex = walls.size();

/// The hits that each brick takes.
// clang-format off
constexpr std::array<std::array<std::string_view, 6>, levelCount> layouts{{
    {".........",
     ".1111111.",
     ".1111111.",
     ".1111111.",
     ".........",
     "........."},
    {"....2....",
     "...212...",
     "..21112..",
     ".2111112.",
     "111111111",
     "........."},
    {"2.2.2.2.2",
     "121212121",
     "1.1.3.1.1",
     "111333111",
     ".1.....1.",
     "22.222.22"},
}};
// clang-format on

} // namespace

Court::Court(int level, int lives, int score) : m_level(level), m_lives(lives), m_score(score) {
    for (int row = 0; row < std::ssize(layouts.at(level)); ++row) {
        for (int column = 0; column < std::ssize(layouts.at(level)[row]); ++column) {
            if (const char hits = layouts.at(level)[row][column]; hits != '.') {
                m_bricks.push_back(
                    {Rect::around({2 * column + 1, 3 + 1.2 * row}, {1.8F, 1}), row, hits - '0'});
            }
        }
    }
}

std::vector<Happening> Court::step(Controls controls) {
    std::vector<Happening> happenings;
    if (m_lives == 0 || m_bricks.empty()) {
        return happenings;
    }
    movePaddle(controls);
    if (!m_isServing) {
        moveBall(happenings);
    } else if (m_ball.position = m_paddle.at(0.5F, -1); controls.serve) {
        launch({m_ball.position, glm::normalize(Vec2(m_paddleSpeed < 0 ? -0.4F : 0.4F, -1)) *
                                     (12 + 2.0F * static_cast<float>(m_level))});
    }
    if (m_ball.position.y > courtSize.y) {
        happenings.push_back({Happening::Kind::Miss, m_ball.position});
        m_ball = {m_paddle.at(0.5F, -1), {0, 0}};
        m_isServing = true;
        --m_lives;
    }
    return happenings;
}

void Court::launch(Ball ball) {
    m_ball = ball;
    m_isServing = false;
}

bool Court::isAtClimax() const {
    constexpr float secondsAhead = 0.25F;
    return m_bricks.size() == 1 && m_bricks[0].hitsLeft == 1 &&
           engine::sweep(ballBox(), m_ball.velocity * secondsAhead, m_bricks[0].box);
}

void Court::movePaddle(Controls controls) {
    constexpr float keySpeed = 20;
    constexpr float mouseStiffness = 28;
    const float acceleration = controls.push != 0 ? 130 : 900;
    m_shiftOwed = controls.push != 0 ? 0 : m_shiftOwed + controls.shift;
    const float wanted = controls.push * keySpeed + m_shiftOwed * mouseStiffness;
    m_paddleSpeed +=
        std::clamp(wanted - m_paddleSpeed, -acceleration * stepSeconds, acceleration * stepSeconds);

    // It stops at the walls, and at the ball rather than run it over.
    Vec2 move(m_paddleSpeed * stepSeconds, 0);
    for (const Rect& box : {walls[0], walls[1], ballBox()}) {
        if (const std::optional<engine::Contact> contact = engine::sweep(m_paddle, move, box)) {
            move *= contact->share;
            m_paddleSpeed = m_shiftOwed = 0;
        }
    }
    m_paddle = m_paddle.moved(move);
    m_shiftOwed -= m_shiftOwed == 0 ? 0 : move.x;
}

/// The ball goes from one contact to the next, so that no speed can carry it through anything.
void Court::moveBall(std::vector<Happening>& happenings) {
    constexpr std::size_t mostBounces = 16;
    for (float seconds = stepSeconds; happenings.size() < mostBounces;) {
        const Vec2 move = m_ball.velocity * seconds;
        engine::Contact first{1, {0, 0}};
        std::optional<std::size_t> hit;
        for (std::size_t index = 0; index <= paddleIndex + m_bricks.size(); ++index) {
            if (const auto contact = engine::sweep(ballBox(), move, obstacle(index));
                contact && contact->share < first.share) {
                first = *contact;
                hit = index;
            }
        }
        m_ball.position += move * first.share;
        seconds *= 1 - first.share;
        if (!hit) {
            return;
        }
        happenings.push_back(bounceOff(*hit, first.normal));
    }
}

const Rect& Court::obstacle(std::size_t index) const {
    if (index < paddleIndex) {
        return walls.at(index);
    }
    return index == paddleIndex ? m_paddle : m_bricks[index - paddleIndex - 1].box;
}

Happening Court::bounceOff(std::size_t index, Vec2 normal) {
    m_ball.velocity = glm::reflect(m_ball.velocity, normal);
    if (index == paddleIndex && normal.y < 0) {
        // The further out it lands, the flatter it leaves; and a rally grows a little faster.
        constexpr float fastestRally = 24;
        const float speed = glm::length(m_ball.velocity);
        const float offCentre = (m_ball.position.x - m_paddle.centre().x) / m_paddle.width;
        m_ball.velocity = glm::normalize(Vec2(2.6F * offCentre, -1)) *
                          (speed < fastestRally ? speed + 0.25F : speed);
    }
    if (index <= paddleIndex) {
        return {index == paddleIndex ? Happening::Kind::Paddle : Happening::Kind::Wall,
                m_ball.position};
    }
    const auto brick = m_bricks.begin() + static_cast<std::ptrdiff_t>(index - paddleIndex - 1);
    const Happening happening{brick->hitsLeft == 1 ? Happening::Kind::Break : Happening::Kind::Dent,
                              m_ball.position, *brick};
    m_score += 10;
    if (--brick->hitsLeft == 0) {
        m_bricks.erase(brick);
    }
    return happening;
}

} // namespace breakout
