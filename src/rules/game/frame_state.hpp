#pragma once

#include "rules/game/handling.hpp"
#include "rules/input.hpp"

#include <cstdint>
#include <optional>

namespace rules {

/// The counters of the rules that count in frames. They are small, as undo keeps many copies.
struct FrameState {
    void beginPiece() {
        fall = 0;
        softBeat = 0;
        softCount = 0;
        rested = 0;
        isToppedOut = false;
    }

    void releaseKeys() {
        newKeys = ActionSet();
        side.reset();
        softBeat = 0;
    }

    bool operator==(const FrameState&) const = default;

    /// The keys that have gone down since the last frame, even if they have come up again.
    ActionSet newKeys{};
    /// What the piece has gained toward its next row. See FrameGravity.
    std::uint16_t fall = 0;
    /// Retro counts the steps of an unbroken soft drop, and Master the frames in which it was held.
    std::uint16_t softCount = 0;
    /// The frames that the piece has rested since it last fell a row.
    std::uint16_t rested = 0;
    /// The counter of a held direction.
    std::uint8_t das = 0;

    /// Only Retro uses these three. The beat is 0 while there is no soft drop.
    std::uint8_t softBeat = 0;
    bool waitIsOver = false;
    /// The piece could not fall while it overlapped the stack, and the next frame ends the game.
    bool isToppedOut = false;

    /// Only Master uses the rest. The side is the one that its DAS is charging for.
    std::optional<Side> side{};
    std::uint16_t level = 0;
    std::uint16_t combo = 1;
    bool missedGrandMaster = false;
};

} // namespace rules
