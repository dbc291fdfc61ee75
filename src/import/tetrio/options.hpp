#pragma once

#include "import/json.hpp"

#include <cstdint>

namespace importing::tetrio {

inline constexpr int framesASecond = 60;
inline constexpr int mostFrames = 24 * 60 * 60 * framesASecond;

/// Times are in frames, with fractions.
struct Handling {
    double das;
    double arr;
    double dcd;
    /// The soft drop is this many times as fast as gravity.
    double sdf;
    /// Whether a hard drop is ignored for a moment after a piece has locked by itself.
    bool safeLock;
    /// Whether releasing one direction empties the other's charge.
    bool cancels;
    bool sticksWithSoftDrop;
    /// Whether these keys act on a new piece if they are down already.
    bool rotatesOnSpawn;
    bool holdsOnSpawn;

    [[nodiscard]] bool dropsInstantly() const { return sdf >= 41; }
};

/// A value that grows in each frame after its margin.
struct Growing {
    double value;
    double margin;
    double gainASecond;

    void passFrame(int frame) {
        if (frame + 1 > margin) {
            value += gainASecond / framesASecond;
        }
    }
};

struct AttackOptions {
    Growing multiplier;
    /// The bonus for back-to-back grows in steps, as in the old League.
    bool chains;
    /// The end of a chain releases a surge, of this many rows more than usual.
    bool charges;
    int surgeBase;
    int perfectAttack;
    int perfectChain;
    bool rewardsDigging;
};

struct GarbageOptions {
    int openerPieces;
    /// Garbage waits this many frames after it is confirmed.
    int delay;
    int mostRowsALock;
    bool cancelsInFlight;
    bool redrawsOnCancel;
};

struct Options {
    int version;
    std::int64_t seed;
    int width;
    int height;
    Handling handling;
    /// This is in rows a frame.
    Growing gravity;
    bool sticksAt20G;
    double lockTime;
    int lockResets;
    bool hasEndlessResets;
    bool allowsHalfTurn;
    bool everyPieceSpins;
    bool avoidsSzoFirst;
    bool hasLevels;
    double levelSpeed;
    double levelBase;
    AttackOptions attack;
    GarbageOptions garbage;
    /// A solo game has no attack.
    bool isMatch = false;
};

/// Two rules changed without a new version, so the game's date matters, in seconds since 1970.
/// Throws Error, which names any rule that is not simulated.
Options optionsIn(const Json& json, std::int64_t playedAt);

} // namespace importing::tetrio
