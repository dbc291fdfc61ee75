#pragma once

#include "import/recording.hpp"
#include "import/tetrio/falling_piece.hpp"
#include "import/tetrio/garbage.hpp"
#include "import/tetrio/scoring.hpp"

#include <array>
#include <optional>

namespace importing::tetrio {

/// A file states these too, which shows whether it was simulated rightly.
struct Totals {
    int pieces = 0;
    int lines = 0;
    int holds = 0;
    int attack = 0;
    int sent = 0;
    int garbageCleared = 0;
    int perfectClears = 0;
    rules::BySpinAndRows<int> locks{};
};

struct Key {
    rules::Action action;
    bool goesDown;
    /// This is how far into its frame it came, from 0 to 1.
    double subframe;
    /// Whether the key was down before the game began.
    bool isCharged;
};

/// One player's game, frame by frame. A frame is cut into slices at its keys, and in each slice the
/// piece first shifts and then falls. The order of every sum is that of the original, since a
/// difference in the last bit can move a piece by a column.
class Simulation {
public:
    /// Nothing is recorded later than `length`.
    Simulation(const Options& options, rules::Time length);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    /// Runs the frames before this one.
    void runTo(int frame);
    // These act in the frame that has been reached.
    void apply(const Key& key);
    void receive(const Attack& attack);
    void confirm(const Attack& attack);
    void setHasOpponent(bool hasOpponent) { m_garbage.setHasOpponent(hasOpponent); }

    [[nodiscard]] const Totals& totals() const { return m_totals; }
    [[nodiscard]] const Board& board() const { return m_board; }
    /// `score` is what the file states. The drops of a piece can be worth a few points more there.
    Side finish(rules::Ending ending, rules::Points score) &&;

private:
    struct Direction {
        int columns;
        bool isHeld = false;
        double charge = 0;
        double counter = 0;
    };

    [[nodiscard]] rules::Time now() const;
    void runSliceTo(double clock);
    void press(const Key& key);
    void release(rules::Action action);

    void autoShift(Direction& direction, double frames);
    void shift(int columns);
    void cutCharges();
    void rotate(int quarters);
    [[nodiscard]] double rowsToFall(double frames) const;
    void fall(double frames);
    bool stepDown(double step, int pointsARow);
    void stickToFloor();

    void hold();
    void lock(bool hardDropped);
    void countLines(int rows);
    void spawn(rules::PieceKind kind, bool isByHold);
    void applyHeldKeys();
    void noteWaiting();

    Options m_options;
    rules::Time m_length;
    Board m_board;
    Dealer m_dealer;
    Garbage m_garbage;
    Scoring m_scoring;
    /// There is none once a spawn has been blocked.
    std::optional<FallingPiece> m_falling;
    std::optional<rules::PieceKind> m_hold;
    bool m_hasHeld = false;
    bool m_hasJustCleared = false;

    int m_frame = 0;
    double m_clock = 0;
    rules::ActionSet m_pressed{};
    /// The left one comes first.
    std::array<Direction, 2> m_directions{{{-1}, {1}}};
    int m_latestColumns = -1;
    bool m_isAtWall = false;
    /// A hard drop is ignored for this many more slices.
    int m_safeLock = 0;

    int m_level = 1;
    int m_linesInLevel = 0;
    rules::Points m_points = 0;
    rules::Points m_dropPoints = 0;
    rules::report::Waits m_waiting;
    Totals m_totals;
    Side m_side;
};

} // namespace importing::tetrio
