#pragma once

#include "engine/core/time.hpp"
#include "engine/math/rect.hpp"
#include "stealth/map.hpp"

#include <optional>

/// The rules. They know nothing of windows, and a cell is one unit wide.
namespace stealth {

using engine::Vec2;

inline constexpr engine::Millis stepLength = 20;
inline constexpr int fullPoints = 100;
inline constexpr float sightRange = 4.5F;
/// A guard sees this many radians to either side.
inline constexpr float sightAngle = 0.6F;
inline constexpr float earshot = 6;

/// Someone who walks from cell to cell.
struct Walker {
    /// Where she is, or is going.
    Cell cell;
    Cell heading{1, 0};
    int stepsACell;
    int stepsToGo = 0;

    /// Returns where her middle will be, `fraction` of a step from now.
    [[nodiscard]] Vec2 place(float fraction = 0) const;
    void setOff() {
        cell += heading;
        stepsToGo = stepsACell;
    }
};

struct Guard : Walker {
    /// The angle that he looks at, which swings round to his heading or to a sound.
    float gaze = 0;
    int stepsToWait = 0;
    std::optional<Vec2> sound{};
};

struct Orders {
    std::optional<Cell> walk{};
    bool shout = false;
};

class Level {
public:
    enum class State : std::uint8_t { Playing, Won, Lost };
    struct Shout {
        Vec2 place;
        int age;
    };

    /// The map must outlive it.
    explicit Level(const Map& map);

    void step(Orders orders);

    [[nodiscard]] const Map& map() const { return *m_map; }
    [[nodiscard]] State state() const;
    [[nodiscard]] int points() const { return m_points; }
    [[nodiscard]] const Walker& heroine() const { return m_heroine; }
    [[nodiscard]] const std::vector<Guard>& guards() const { return m_guards; }
    /// While it rings, she cannot shout again.
    [[nodiscard]] const std::optional<Shout>& shout() const { return m_shout; }
    [[nodiscard]] bool isSeen() const { return m_isSeen; }
    [[nodiscard]] bool sees(const Guard& guard) const;
    /// How far an eye can see toward `target`: there, or to the first wall.
    [[nodiscard]] Vec2 endOfSight(Vec2 eye, Vec2 target) const;

private:
    void patrol(Guard& guard) const;

    const Map* m_map;
    Walker m_heroine;
    std::vector<Guard> m_guards;
    std::optional<Shout> m_shout;
    int m_points = fullPoints;
    bool m_isSeen = false;
};

} // namespace stealth
