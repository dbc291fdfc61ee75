// How a game gets harder as it goes on: its levels, its gravity, and garbage that comes by itself.

#include "rules/frames/frame_rules.hpp"
#include "rules/game/game.hpp"

#include <algorithm>

namespace rules {

int Game::level() const {
    const Levels& levels = rules().levels;
    const int start = std::max(spec().start.level, levels.first);
    if (countsFrames()) {
        return std::min(rules().frames->levelOf(*this), levels.count);
    }
    if (!flags().levelRises) {
        return std::min(start + hurrySteps(), levels.count);
    }

    const Points reached =
        levels.linesEach > 0 ? start + lines() / levels.linesEach : 1 + score() / levels.pointsEach;
    return static_cast<int>(std::clamp<Points>(reached, start, levels.count));
}

int Game::stage() const {
    return 1 + (level() - rules().levels.first) / std::max(sectionLength(), 1);
}

bool Game::isAtLevelStop() const {
    const int next = level() + 1;
    return sectionLength() > 0 && (next % sectionLength() == 0 || next == rules().levels.count);
}

const Grade* Game::grade() const {
    if (!countsFrames() || rules().frames->grades.empty()) {
        return nullptr;
    }
    const std::span<const Grade> grades = rules().frames->grades;
    const bool hasClimbedAll = spec().start.level == 0 && level() == rules().levels.count;
    return hasClimbedAll && !m_data.frames.missedTopGrade
               ? &grades.back()
               : &grades[rules().frames->gradeFor(score())];
}

FrameGravity Game::frameGravity() const {
    return rules().fixedGravity ? FrameGravity{*rules().fixedGravity, 100}
                                : rules().frames->gravityAt(level());
}

Microseconds Game::gravityInterval() const {
    constexpr Time growthStart = 120'000;
    constexpr Microseconds hundredFrames = 1'666'667;
    if (countsFrames() || !spec().hasGravity()) {
        return 0;
    }
    const Microseconds interval = rules().fixedGravity ? hundredFrames / *rules().fixedGravity
                                                       : rules().levels.gravity[level() - 1];
    const bool grows = flags().contested && rules().attackRule == AttackRule::Multiplied;
    if (!grows || time() <= growthStart) {
        return interval;
    }
    // The speed gains 0.21 rows a second in every second. It is in millionths of a row a second
    // here.
    constexpr std::int64_t millionSquared = 1'000'000'000'000;
    const std::int64_t speed = millionSquared / interval + 210 * std::int64_t{time() - growthStart};
    return static_cast<Microseconds>(millionSquared / speed);
}

int Game::hurrySteps() const {
    if (!flags().contested || rules().attackRule != AttackRule::Added || time() < hurryTime) {
        return 0;
    }
    return 1 + static_cast<int>((time() - hurryTime) / hurryInterval);
}

/// Hurrying sends garbage too, since speed alone never beats a player who copes with the highest
/// gravity.
void Game::addPressure(Events& events) {
    constexpr Time minute = 60'000;
    if (time() % hurryInterval == 0 && hurrySteps() > 0) {
        if (hurrySteps() == 1) {
            events.emplace_back(LevelReached{level()});
        }
        queueGarbage(hurrySteps(), events);
    }
    const Time interval = rules().garbage.riseInterval;
    if (interval > 0 && time() % interval == 0) {
        queueGarbage(1 + static_cast<int>(time() / minute), events);
    }
    if (!spec().hasGravity() && spec().version >= 3) {
        raiseOverdueGarbage(events);
    }
}

/// Garbage usually waits for a lock, which without gravity a player could put off for ever. So here
/// timed garbage rises on time, and an opponent's after a while. It lifts a piece that it meets.
void Game::raiseOverdueGarbage(Events& events) {
    const Time grace = rules().garbage.riseInterval > 0 ? 0 : hurryInterval;
    if (time() < grace) {
        return;
    }
    const GarbageQueue::Rise rise =
        m_data.garbageQueue.raise(m_data.well, time() - grace, rules().garbage.messiness);
    if (rise.rows == 0) {
        return;
    }
    events.emplace_back(GarbageRose{rise.rows});

    Piece lifted = m_data.piece;
    for (int row = 0; row < rise.rows && !well().fits(lifted); ++row) {
        lifted = lifted.moved({0, 1});
    }
    if (!rise.fitted || (hasPiece() && !well().fits(lifted))) {
        end(Ending::PushedOut, events);
    } else if (hasPiece()) {
        m_data.piece = lifted;
        m_data.spin = Spin::None;
    }
}

void Game::queueGarbage(int rows, Events& events) {
    m_data.garbageQueue.add(rows, time() + rules().garbage.delay, spec().start.seed,
                            well().width());
    events.emplace_back(GarbageArrived{rows});
}

} // namespace rules
