// A path is only a forecast, so the real piece may fall or be kicked off it. Steering presses the
// path's keys in a rehearsal, finds a new path whenever the piece strays, and succeeds only if the
// piece then locks on the target.

#include "bot/moves/steering.hpp"

#include "bot/moves/path.hpp"
#include "bot/moves/rehearsal.hpp"

#include <algorithm>

namespace bot {

namespace {

using rules::Action;

enum class Attempt : std::uint8_t { Arrived, Strayed, NoPath };

Attempt followPath(Rehearsal& rehearsal, const Placement& target, rules::Time gap,
                   Shifting shifting) {
    const rules::Game& game = rehearsal.game();
    const std::optional<Path> path =
        findPath(game.well(), rehearsal.piece(), target, game.rules(), shifting);
    if (!path) {
        return Attempt::NoPath;
    }
    for (const PathStep& step : *path) {
        if (step.action == Action::SoftDrop) {
            rehearsal.softDropTo(step.to.box.y);
        } else if (step.slides) {
            rehearsal.slide(step.action);
        } else {
            rehearsal.tap(step.action);
        }
        rehearsal.wait(gap);
        if (rehearsal.piece() != step.to) {
            return Attempt::Strayed;
        }
    }
    return Attempt::Arrived;
}

/// A soft drop that reaches the stack would lock the piece, so gravity does the last row.
void waitForLanding(Rehearsal& rehearsal, const rules::Piece& landing) {
    const rules::FrameGravity gravity = rehearsal.game().frameGravity();
    if (4 * gravity.gain <= gravity.threshold && rehearsal.piece().box.y > landing.box.y + 1) {
        rehearsal.softDropTo(landing.box.y + 1);
    }
    while (rehearsal.isFalling() && rehearsal.game().canFall()) {
        rehearsal.wait(1);
    }
}

Attempt followFrameMoves(Rehearsal& rehearsal, const Placement& target, rules::Time gap) {
    const rules::Game& game = rehearsal.game();
    const Descent descent = descentIn(game, gap);
    const FallingReach reach(Field(game.well()), game.rules(), descent, rehearsal.piece(),
                             game.data().frames.fall);
    const std::optional<std::vector<FrameMove>> path = reach.pathTo(target.piece);
    if (!path) {
        return Attempt::NoPath;
    }
    for (const FrameMove& move : *path) {
        for (const std::optional<Action> key : {move.shift, move.rotation}) {
            if (key) {
                rehearsal.tap(*key);
            }
        }
        if (move.shift || move.rotation) {
            rehearsal.waitUntil(game.timeAfterFrames(descent.framesAMove));
        } else {
            waitForLanding(rehearsal, move.to);
        }
        if (rehearsal.piece() != move.to) {
            return Attempt::Strayed;
        }
    }
    return Attempt::Arrived;
}

std::optional<Steering> steerWith(Shifting shifting, const rules::Game& game,
                                  const Placement& target, Tempo tempo) {
    constexpr int mostDetours = 8;
    const bool countsFrames = game.countsFrames();
    Rehearsal rehearsal(game);
    // Rules that count in frames give the time to react before the piece comes, in its entry delay.
    rehearsal.wait(countsFrames ? 0 : tempo.beforeFirstKey);
    if (target.piece.kind != rehearsal.piece().kind) {
        rehearsal.tap(Action::Hold);
        rehearsal.waitUntil(countsFrames ? game.timeAfterFrames(1)
                                         : rehearsal.game().time() + tempo.betweenKeys);
    }
    if (target.piece.kind != rehearsal.piece().kind) {
        return std::nullopt;
    }

    Attempt attempt = Attempt::Strayed;
    for (int detours = 0;
         detours < mostDetours && attempt == Attempt::Strayed && rehearsal.isFalling(); ++detours) {
        attempt = countsFrames ? followFrameMoves(rehearsal, target, tempo.betweenKeys)
                               : followPath(rehearsal, target, tempo.betweenKeys, shifting);
    }
    if (attempt == Attempt::NoPath) {
        return std::nullopt;
    }
    rehearsal.waitUntil(game.time() + tempo.beforeDrop);
    rehearsal.drop();

    std::optional<Placement> placement = rehearsal.placement();
    if (placement && countsFrames) {
        // The search under these rules does not tell spins apart.
        placement->spin = target.spin;
    }
    return placement == target ? std::optional(rehearsal.steering()) : std::nullopt;
}

} // namespace

Descent descentIn(const rules::Game& game, rules::Time betweenKeys) {
    const int frames = std::max(rules::framesIn(betweenKeys), 1);
    return {game.frameGravity(),
            std::min(frames, game.rules().frames->mostFramesAMove.value_or(frames))};
}

std::optional<Steering> steer(const rules::Game& game, const Placement& target, Tempo tempo) {
    std::optional<Steering> steering = steerWith(Shifting::WithDas, game, target, tempo);
    if (!steering && !game.countsFrames()) {
        steering = steerWith(Shifting::TapsOnly, game, target, tempo);
    }
    return steering;
}

Steering dropWhereItIs(const rules::Game& game) {
    Rehearsal rehearsal(game);
    rehearsal.wait(1);
    rehearsal.drop();
    return rehearsal.steering();
}

} // namespace bot
