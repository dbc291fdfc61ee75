#pragma once

#include "bot/search/situation.hpp"
#include "coach/transcript.hpp"

#include <optional>
#include <vector>

namespace coach {

/// All that comes to a player whatever they do: the pieces and the garbage. It lets a game be
/// played again with other placements.
struct Future {
    /// The garbage that comes while one piece is in play.
    struct Arrival {
        int rows = 0;
        /// So many of the waiting rows are too new to rise under that piece.
        int unready = 0;

        bool operator==(const Arrival&) const = default;
    };

    /// These are in the order dealt.
    std::vector<rules::PieceKind> pieces{};
    /// There is one for each turn, until no more garbage comes.
    std::vector<Arrival> arrivals{};
    /// There is one for each row that rises. Further rows have their hole where the last one did.
    std::vector<int> holes{};
    /// A bag begins with the piece of this number, and with every seventh before and after it.
    int bagStart = 0;

    [[nodiscard]] Arrival arrivalAt(int turn) const {
        return turn < std::ssize(arrivals) ? arrivals[turn] : Arrival{};
    }

    bool operator==(const Future&) const = default;
};

Future futureOf(const Transcript& transcript);

/// A game between two pieces, without keys or a clock. Its counts are its place in a Future.
struct Moment {
    rules::Well well{rules::standardWidth};
    /// There is none once the game is lost, or its pieces have run out.
    std::optional<rules::PieceKind> inPlay{};
    std::optional<rules::PieceKind> hold{};
    rules::Streaks streaks{};
    int waiting = 0;
    int dealt = 0;
    int turn = 0;
    int rowsRisen = 0;

    bool operator==(const Moment&) const = default;
};

/// Returns the moment before the turn with this number or, one past the last, the end of the game.
Moment momentOf(const Transcript& transcript, std::size_t turn);

/// Lists the piece in play, and at most so many of those after it.
std::vector<rules::PieceKind> queueOf(const Moment& moment, const Future& future,
                                      std::size_t previews);

/// Returns what the player sees of the moment.
bot::Situation situationOf(const Moment& moment, const Future& future, const rules::RuleSet& rules);

struct Outcome {
    Moment after;
    rules::Locked lock;
    bool isLost = false;
};

/// Plays a placement, with a hold if its piece is not the one in play. The piece must be at hand,
/// and must fit.
Outcome play(const Moment& moment, const bot::Placement& placement, const Future& future,
             const rules::RuleSet& rules);

} // namespace coach
