#pragma once

#include "bot/competence.hpp"
#include "engine/sys/language.hpp"
#include "replay/header.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace room {

inline constexpr int mostSpectators = 16;
inline constexpr std::size_t longestName = 16;
inline constexpr std::size_t longestChat = 100;

/// No two members of a room ever have the same.
using MemberId = std::uint32_t;

/// Matches have random ids, so that one of another room is never taken for this one's. 0 is none.
using MatchId = std::uint64_t;

struct Member {
    MemberId id = 0;

    /// The name is printable.
    std::string name{};

    /// This is 0 for a person, or for a program that has joined as one.
    int botLevel = 0;

    bool isSeated = true;
    bool isReady = false;

    /// The connection is lost, and the seat is being kept.
    bool isAway = false;

    /// This is 1 or 2. It counts only while the room plays in teams.
    int team = 1;

    int handicap = 0;
    int wins = 0;
    int ping = 0;
    rules::Targeting targeting = rules::Targeting::InTurn;

    /// This is made from the key, so a person has the same face in every room.
    std::uint32_t face = 0;

    [[nodiscard]] bool isPlayer() const { return isSeated && !isAway; }

    bool operator==(const Member&) const = default;
};

struct Rules {
    rules::GameSpec spec{.mode = rules::modes::versus};
    int roundsToWin = 1;

    bool operator==(const Rules&) const = default;
};

/// All that the members of a room are told about it.
struct Lobby {
    /// This names a room on a server, or is the secret of a hosted one.
    std::string code{};
    bool isOnServer = false;

    Rules rules{};
    bool hasTeams = false;
    bool isLocked = false;
    MemberId owner = 0;

    /// This is the match that is being played, or else the last one if that has a result.
    MatchId match = 0;
    bool isPlaying = false;
    /// Between two rounds, the match waits so much longer for those who are away.
    int secondsToWait = 0;

    std::vector<Member> members{};

    /// The result is null if there is no such member.
    [[nodiscard]] const Member* find(MemberId id) const {
        const auto found = std::ranges::find(members, id, &Member::id);
        return found == members.end() ? nullptr : &*found;
    }

    [[nodiscard]] int seatsTaken() const {
        return static_cast<int>(std::ranges::count(members, true, &Member::isSeated));
    }
    [[nodiscard]] int spectators() const { return static_cast<int>(members.size()) - seatsTaken(); }
    [[nodiscard]] int players() const {
        return static_cast<int>(std::ranges::count_if(members, &Member::isPlayer));
    }

    [[nodiscard]] int playersIn(int team) const {
        return static_cast<int>(std::ranges::count_if(members, [team](const Member& member) {
            return member.isPlayer() && member.team == team;
        }));
    }

    /// Returns a sentence for the player if no bot can be added, and otherwise an empty text.
    [[nodiscard]] std::string whyNoBot() const {
        if (const std::string_view obstacle = bot::whyCannotPlay(rules.spec); !obstacle.empty()) {
            return engine::tr(obstacle);
        }
        return seatsTaken() < rules::mostSeats ? "" : engine::tr("That room is full.");
    }
    /// Whether those who are ready could play without the others.
    [[nodiscard]] bool canStartAtOnce() const {
        Lobby ofReady = *this;
        std::erase_if(ofReady.members, [](const Member& member) { return !member.isReady; });
        return ofReady.hasOpponents() &&
               std::ranges::count(ofReady.members, 0, &Member::botLevel) > 0;
    }

    [[nodiscard]] bool hasOpponents() const {
        return hasTeams ? playersIn(1) > 0 && playersIn(2) > 0 : players() >= 2;
    }

    bool operator==(const Lobby&) const = default;
};

} // namespace room
