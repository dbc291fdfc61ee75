#include "replay/match_replay.hpp"

#include "replay/checked_entry.hpp"
#include "replay/format/log.hpp"

#include <optional>
#include <utility>

namespace replay {
namespace {

/// Checks a match's log, and deals its entries out to the sides of the rounds.
class MatchReader {
public:
    explicit MatchReader(const Header& header)
        : m_replay{header, rules::Match(header.matchSpec())} {
        addRound();
    }

    void read(Entry entry) {
        rules::Match& match = m_replay.match;
        rules::Events unheard;
        applyChecked(match, entry, unheard);
        if (entry.isInGame()) {
            const std::vector<rules::Match::Shot>& shots = match.shotsOf(entry.seat);
            std::vector<rules::Match::Shot>& kept = m_replay.rounds.back().shots.at(entry.seat);
            kept.insert(kept.end(), shots.begin() + std::ssize(kept), shots.end());
            Replay& side = *m_sides.at(entry.seat);
            entry.seat = 0;
            putEntry(side.log, entry);
            side.length += entry.wait;
        }
        if (match.round() < std::ssize(m_replay.rounds)) {
            for (const rules::Seat seat : match.seats()) {
                m_replay.rounds.back().isLostBy.at(seat) = match.hasLostRound(seat);
            }
        }
        if (match.round() == std::ssize(m_replay.rounds)) {
            addRound();
        }
    }

    MatchReplay finish() && { return std::move(m_replay); }

private:
    void addRound() {
        if (std::ssize(m_replay.rounds) == mostRounds) {
            throw Error("has over 999 rounds");
        }
        const rules::Match& match = m_replay.match;
        MatchReplay::Round& round = m_replay.rounds.emplace_back();
        m_sides.clear();
        for (const rules::Seat seat : match.seats()) {
            m_sides.push_back(
                std::make_shared<Replay>(Replay{m_replay.header.sideOf(match.round(), seat)}));
            round.sides.push_back(m_sides.back());
            round.winsBefore.push_back(match.totals(seat).wins);
            round.shots.emplace_back();
            round.isLostBy.push_back(false);
        }
    }

    MatchReplay m_replay;
    /// These are the sides of the last round, which are still growing.
    std::vector<std::shared_ptr<Replay>> m_sides;
};

} // namespace

std::shared_ptr<const MatchReplay> playThrough(const Replay& file) {
    MatchReader matchReader(file.header);
    ByteReader log(file.log);
    while (!log.isAtEnd()) {
        matchReader.read(takeEntry(log));
    }
    MatchReplay replay = std::move(matchReader).finish();
    if (file.seal && file.seal->result != resultOf(replay.match, file.header.own)) {
        throw Error("does not play as it was recorded: the result differs");
    }
    return std::make_shared<const MatchReplay>(std::move(replay));
}

int MatchReplay::tellingRoundOf(rules::Seat seat) const {
    for (int round = match.round(); round >= 0; --round) {
        if (rounds.at(round).isLostBy.at(seat)) {
            return round;
        }
    }
    return match.round();
}

SharedReplay sideOf(const std::shared_ptr<const MatchReplay>& match, int round, rules::Seat seat) {
    Replay side = *match->rounds.at(round).sides.at(seat);
    side.match = match;
    side.round = round;
    side.seat = seat;
    return std::make_shared<const Replay>(std::move(side));
}

} // namespace replay
