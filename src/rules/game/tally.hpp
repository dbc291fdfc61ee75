#pragma once

#include "rules/frames/frame_rules.hpp"
#include "rules/game/events.hpp"
#include "rules/spec/game_spec.hpp"

#include <algorithm>

namespace rules {

/// Totals of a game that its rules have no need of.
struct Tally {
    int presses = 0;
    int finesseFaults = 0;
    BySpinAndRows<int> locks{};
    /// The locks of other pieces than a T count there as no spins, and their spins count here.
    int otherSpins = 0;
    int backToBacks = 0;
    int perfectClears = 0;
    int longestCombo = 0;
    int attack = 0;
    int garbageCleared = 0;
    /// The pieces that have locked since the last I.
    int drought = 0;
    /// Under rules with sections, the game's time at the end of each. It is 0 until then.
    std::array<Time, 10> sectionEnds{};

    void add(const Locked& lock, int faults) {
        presses += lock.keys.presses;
        finesseFaults += faults;
        const Spin spinOfT = lock.piece.kind == PieceKind::T ? lock.spin : Spin::None;
        ++locks[static_cast<int>(spinOfT)][lock.cleared.count];
        otherSpins += lock.spin != spinOfT ? 1 : 0;
        backToBacks += lock.backToBack ? 1 : 0;
        perfectClears += lock.perfect ? 1 : 0;
        longestCombo = std::max(longestCombo, lock.combo);
        attack += lock.attack;
        garbageCleared += lock.cleared.garbageRows();
        drought = lock.piece.kind == PieceKind::I ? 0 : drought + 1;
    }

    /// The sections below the starting level were never played, and get no time. The rules must
    /// have sections.
    void noteSections(const GameSpec& spec, int level, Time now) {
        const int length = spec.rules.frames->sectionLength;
        // The last section ends at the highest level, which may be short of a whole one.
        const int done = (level == spec.rules.levels.count ? level + length - 1 : level) / length;
        for (int section = spec.start.level / length; section < done; ++section) {
            if (sectionEnds.at(section) == 0 && level > spec.start.level) {
                sectionEnds.at(section) = now;
            }
        }
    }

    bool operator==(const Tally&) const = default;
};

} // namespace rules
