#pragma once

#include "import/jstris/bits.hpp"
#include "import/jstris/dealer.hpp"
#include "import/recording.hpp"
#include "rules/rule_set/lock_value.hpp"

#include <deque>
#include <optional>

namespace importing::jstris {

/// How a game swaps its first pieces, so that it need not begin with an overhang.
enum class FirstPieces : std::uint8_t { AsDealt, NoSzFirst, NoTwoSzFirst };

struct Options {
    std::string_view seed;
    FirstPieces firstPieces;
    /// A step of gravity falls this far while the soft drop is on.
    int softDropRows;
};

/// Plays the actions of a replay, and makes up the keys that must have been pressed for them.
class Simulation {
public:
    explicit Simulation(const Options& options);

    /// Throws Error.
    void play(Bits actions);

    [[nodiscard]] rules::Time time() const { return m_time; }
    [[nodiscard]] int lines() const { return m_lines; }
    [[nodiscard]] int garbageCleared() const { return m_garbageCleared; }
    [[nodiscard]] bool hasToppedOut() const { return !m_piece; }
    Side finish(rules::Time length, rules::Ending ending) &&;

private:
    void act(std::uint32_t code, Bits& bits);
    void actOnPiece(std::uint32_t code, Bits& bits);
    void tap(rules::Action action);
    void slide(rules::Action direction, int columns, bool isRepeat);
    void move(rules::Cell step, int times);
    void rotate(rules::Action action);
    void hold();
    void lock();
    void raise(int rows, int hole);
    void spawn(rules::PieceKind kind, bool isByHold);
    rules::PieceKind deal();

    Dealer m_dealer;
    int m_softDropRows;
    std::deque<rules::PieceKind> m_queue;
    rules::Well m_well{rules::standardWidth};
    std::optional<rules::Piece> m_piece;
    std::optional<rules::PieceKind> m_hold;
    bool m_hasHeld = false;
    bool m_isSoftDropping = false;
    /// A repeat in the direction that was last pressed for this piece is no new press.
    std::optional<rules::Action> m_lastDirection;
    rules::Spin m_spin = rules::Spin::None;
    rules::Streaks m_streaks;
    rules::Time m_time = 0;
    int m_lines = 0;
    int m_garbageCleared = 0;
    Side m_side;
};

} // namespace importing::jstris
