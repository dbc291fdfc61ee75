#pragma once

#include "import/tetrio/dealer.hpp"
#include "import/tetrio/options.hpp"
#include "rules/game/report.hpp"

#include <deque>
#include <optional>
#include <vector>

namespace importing::tetrio {

/// What the server tells of an opponent's attack: once when it is made, and again to confirm it.
struct Attack {
    int id = 0;
    int rows = 0;
    /// The opponent had heard of this player's attacks up to this number.
    int heardUpTo = 0;
    /// Only the oldest files give the hole.
    std::optional<int> hole{};
};

/// One player's garbage, from the network to the floor of the well.
class Garbage {
public:
    explicit Garbage(const Options& options)
        : m_options(options.garbage), m_width(options.width), m_random(options.seed) {}

    void setHasOpponent(bool hasOpponent) { m_hasOpponent = hasOpponent; }
    /// Throws Error if too much is waiting.
    void receive(Attack attack);
    void confirm(int id, int frame);
    /// Cancels what is waiting with an attack of the piece with this number, from 0. Returns the
    /// rows that are left to send.
    int send(int rows, int piece);
    /// Takes the rows that rise under a lock that clears nothing.
    std::vector<rules::report::Rises> takeReady(int frame);

    [[nodiscard]] rules::report::Waits waiting(int frame) const;

private:
    struct Incoming {
        Attack attack;
        std::optional<int> readyAt{};

        [[nodiscard]] bool isReadyAt(int frame) const { return readyAt && *readyAt <= frame; }
    };

    /// Returns the rows that are left over.
    int cancel(int rows);
    int drawHole();
    void changeHole();

    GarbageOptions m_options;
    int m_width;
    Lehmer m_random;
    std::optional<int> m_hole;
    std::deque<Incoming> m_incoming;
    /// These are this player's attacks that the opponent may not have heard of yet.
    std::deque<Attack> m_inFlight;
    bool m_hasOpponent = false;
    int m_attacksSent = 0;
    int m_rowsSent = 0;
};

} // namespace importing::tetrio
