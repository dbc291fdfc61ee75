#pragma once

#include "rules/game/events.hpp"
#include "rules/rule_set/master.hpp"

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
    /// The pieces that have locked since the last I.
    int drought = 0;
    /// Under Master's rules, the game's time at the end of each hundred levels. It is 0 until then.
    std::array<Time, master::sections> sectionEnds{};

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
        drought = lock.piece.kind == PieceKind::I ? 0 : drought + 1;
    }

    /// The sections below the starting level were never played, and get no time.
    void noteSections(int startLevel, int level, Time now) {
        for (int section = master::sectionsDoneAt(startLevel);
             section < master::sectionsDoneAt(level); ++section) {
            if (sectionEnds[section] == 0) {
                sectionEnds[section] = now;
            }
        }
    }

    bool operator==(const Tally&) const = default;
};

} // namespace rules
