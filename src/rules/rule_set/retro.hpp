#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <algorithm>
#include <array>

/// The numbers of Timing::Retro. All its times are in frames.
namespace rules::retro {

/// A held direction shifts when its counter reaches the first, and the counter then falls back to
/// the second. So the piece waits 16 frames, and then moves every sixth.
inline constexpr int dasLimit = 16;
inline constexpr int dasRestart = 10;
/// The first piece does not fall for this long, unless Down is pressed.
inline constexpr int firstWait = 96;
/// The score stopped here until version 3 of the rules.
inline constexpr Points highestScore = 999'999;

constexpr int framesARow(int level) {
    constexpr std::array slowLevels{48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
                                    5,  5,  5,  4,  4,  4,  3,  3,  3};
    constexpr int fastestLevel = 29;
    if (level < std::ssize(slowLevels)) {
        return slowLevels[level];
    }
    return level < fastestLevel ? 2 : 1;
}

/// The original compares the level with the tens of lines written in decimal digits, as though
/// those were hexadecimal ones. That is why the starting levels 9 to 15 all last for 100 lines.
constexpr int linesToFirstRise(int startLevel) {
    return 10 * (startLevel / 16 * 10 + std::min(startLevel % 16 + 1, 10));
}

constexpr int levelAt(int startLevel, int lines) {
    const int beyond = lines - linesToFirstRise(startLevel);
    return beyond < 0 ? startLevel : startLevel + 1 + beyond / 10;
}

/// The higher a piece locks, the longer the next one waits.
constexpr int entryDelayAfter(const Piece& piece) {
    const PieceCells cells = piece.cells();
    // The pivot is in the second row of a piece, unless three cells lie flat in its first.
    const int pivotRow = cells[0].y + (cells[0].y == cells[2].y ? 0 : 1);
    return 10 + 2 * std::min((pivotRow + 2) / 4, 4);
}

/// A clear is drawn only on every fourth frame, so its length depends on when the next piece would
/// have come without it.
constexpr int clearDelayFrom(int frame) {
    return (4 - frame % 4) % 4 + 17;
}

} // namespace rules::retro
