#pragma once

#include "coach/standing.hpp"
#include "replay/rerun.hpp"

#include <string>
#include <vector>

namespace coach {

/// What became of one piece.
struct Turn {
    /// This is the game as the piece came into play. Wherever it was played, our own rules can go
    /// on from it.
    rules::Game before;
    rules::Locked lock;
    /// The game's time at the lock, and how long the piece was in play.
    rules::Time time = 0;
    rules::Time duration = 0;
    int finesseFaults = 0;
    bool hasHeld = false;
    /// So many rows of garbage were waiting just before the lock.
    int waiting = 0;
    /// This has the hole of each row of garbage that came up after the lock, in their order.
    std::vector<int> holes{};
    /// So many rows had risen in all before this turn.
    int risenBefore = 0;
    Standing standing{};

    [[nodiscard]] int rowsRisen() const { return static_cast<int>(holes.size()); }
    /// Four rows and spins are the clears that keep back-to-back going.
    [[nodiscard]] bool isDifficultClear() const {
        return lock.cleared.count == 4 ||
               (lock.cleared.count > 0 && lock.spin != rules::Spin::None);
    }
};

/// One player's game, piece by piece, without the pieces that were undone. It is a plain value, and
/// all study of a game works on it: nothing here knows of keys, or of where the game was played.
struct Transcript {
    replay::Header header{};
    std::vector<Turn> turns{};
    rules::Game last{};
    rules::Tally tally{};

    [[nodiscard]] int rowsRisen() const {
        return turns.empty() ? 0 : turns.back().risenBefore + turns.back().rowsRisen();
    }
    /// Turns count from 0. Before the one past the last, the game stands at its end.
    [[nodiscard]] const rules::Game& before(std::size_t turn) const {
        return turn < turns.size() ? turns[turn].before : last;
    }
    [[nodiscard]] const rules::Game& after(std::size_t turn) const { return before(turn + 1); }
};

/// Makes the transcript of a replay a part at a time, since one of an hour takes several frames.
class Transcriber {
public:
    explicit Transcriber(replay::SharedReplay replay);

    /// Returns whether there is more to read. Throws replay::Error.
    bool readMore();
    /// This is whole only once there is no more to read.
    [[nodiscard]] const Transcript& transcript() const& { return m_transcript; }
    [[nodiscard]] Transcript transcript() && { return std::move(m_transcript); }

private:
    void step();
    void addTurn(const rules::Locked& lock, int waiting, int faults);
    void noteRise(int rows);

    replay::Rerun m_rerun;
    Transcript m_transcript;
    /// This is the turn of the piece in play, as far as it is known.
    Turn m_open;
    rules::Time m_enteredAt = 0;
    rules::Events m_events;
    bool m_isWhole = false;
};

/// Throws replay::Error.
Transcript transcriptOf(replay::SharedReplay replay);

/// Writes a game with one piece on each page. Throws std::invalid_argument.
std::string fumenOf(const Transcript& transcript);

} // namespace coach
