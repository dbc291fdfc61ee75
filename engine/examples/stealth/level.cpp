#include "stealth/level.hpp"

#include "engine/math/sweep.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace stealth {
namespace {

// These times are in steps.
constexpr int heroinePace = 8;
constexpr int guardPace = 22;
constexpr int pauseAtCorner = 30;
constexpr int listeningTime = 150;
constexpr int shoutLength = 60;

float angleOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

/// Returns the angle the short way round.
float turnBetween(float from, float to) {
    return std::remainder(to - from, 2 * std::numbers::pi_v<float>);
}

Cell longestWayFrom(Cell start, const Map& map) {
    return std::ranges::max(std::array<Cell, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, {},
                            [&](Cell heading) {
                                int cells = 1;
                                while (!map.isWall(start + heading * cells)) {
                                    ++cells;
                                }
                                return cells;
                            });
}

} // namespace

Vec2 Walker::place(float fraction) const {
    const float behind =
        std::max(static_cast<float>(stepsToGo) - fraction, 0.0F) / static_cast<float>(stepsACell);
    return Vec2(cell) + 0.5F - Vec2(heading) * behind;
}

Level::Level(const Map& map)
    : m_map(&map), m_heroine{.cell = map.heroine, .stepsACell = heroinePace} {
    for (const Cell post : map.guards) {
        const Cell heading = longestWayFrom(post, map);
        m_guards.push_back({{post, heading, guardPace}, angleOf(heading)});
    }
}

void Level::step(Orders orders) {
    if (state() != State::Playing) {
        return;
    }
    if (m_heroine.stepsToGo == 0 && orders.walk) {
        m_heroine.heading = *orders.walk;
        if (!m_map->isWall(m_heroine.cell + m_heroine.heading)) {
            m_heroine.setOff();
        }
    }
    m_heroine.stepsToGo = std::max(m_heroine.stepsToGo - 1, 0);

    if (m_shout && ++m_shout->age == shoutLength) {
        m_shout.reset();
    } else if (!m_shout && orders.shout) {
        m_shout = Shout{m_heroine.place(), 0};
    }
    for (Guard& guard : m_guards) {
        if (m_shout && m_shout->age == 0 &&
            glm::distance(guard.place(), m_shout->place) <= earshot) {
            guard.sound = m_shout->place;
            guard.stepsToWait = listeningTime;
        }
        patrol(guard);
    }
    m_isSeen = std::ranges::any_of(m_guards, [this](const Guard& guard) { return sees(guard); });
    m_points = std::max(m_points - (m_isSeen ? 2 : 0), 0);
}

Level::State Level::state() const {
    if (m_points == 0) {
        return State::Lost;
    }
    return m_heroine.stepsToGo == 0 && m_map->at(m_heroine.cell) == 'E' ? State::Won
                                                                        : State::Playing;
}

bool Level::sees(const Guard& guard) const {
    constexpr float armsLength = 0.7F;
    const Vec2 target = m_heroine.place();
    const float distance = glm::distance(guard.place(), target);
    return distance < armsLength ||
           (distance <= sightRange &&
            std::abs(turnBetween(guard.gaze, angleOf(target - guard.place()))) <= sightAngle &&
            endOfSight(guard.place(), target) == target);
}

Vec2 Level::endOfSight(Vec2 eye, Vec2 target) const {
    const Cell first(glm::floor(glm::min(eye, target)));
    const Cell last(glm::floor(glm::max(eye, target)));
    float share = 1;
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
        for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
            const auto contact =
                m_map->isWall(cell) ? engine::sweep(engine::Rect::around(eye, {0, 0}), target - eye,
                                                    engine::Rect::around(Vec2(cell) + 0.5F, {1, 1}))
                                    : std::nullopt;
            share = std::min(share, contact ? contact->share : 1);
        }
    }
    return share == 1 ? target : glm::mix(eye, target, share);
}

/// A guard walks straight on as far as he can. Then he turns right, or else left, or else back.
void Level::patrol(Guard& guard) const {
    constexpr float turnAStep = 0.14F;
    const float wanted = angleOf(guard.sound ? *guard.sound - guard.place() : Vec2(guard.heading));
    guard.gaze += std::clamp(turnBetween(guard.gaze, wanted), -turnAStep, turnAStep);
    if (guard.stepsToWait > 0) {
        --guard.stepsToWait;
        if (guard.stepsToWait == 0) {
            guard.sound.reset();
        }
    } else if (guard.stepsToGo > 0 || !m_map->isWall(guard.cell + guard.heading)) {
        if (guard.stepsToGo == 0) {
            guard.setOff();
        }
        --guard.stepsToGo;
    } else {
        const Cell right(-guard.heading.y, guard.heading.x);
        const std::array ways{right, -right, -guard.heading};
        guard.heading = *std::find_if(ways.begin(), ways.end() - 1,
                                      [&](Cell way) { return !m_map->isWall(guard.cell + way); });
        guard.stepsToWait = pauseAtCorner;
    }
}

} // namespace stealth
