#pragma once

#include "rules/frames/frame_rules.hpp"
#include "rules/game/game_data.hpp"
#include "rules/game/report.hpp"
#include "rules/spec/game_spec.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>

namespace rules {

/// From this time on a contested game speeds up, and gets ever more garbage, at each interval.
inline constexpr Time hurryTime = 180'000;
inline constexpr Time hurryInterval = 10'000;

enum class State : std::uint8_t { Playing, Won, Lost };

/// One game, as one value: a copy is a complete snapshot, and shares only the spec, which never
/// changes. A game has no clock of its own. The same spec and inputs always give the same game,
/// however the time between them is cut up.
class Game {
public:
    /// The game begins at time 0, with the first piece in play. The spec must have no conflict.
    explicit Game(const GameSpec& spec = {}, const Handling& handling = {});

    /// Lets time pass up to `time`. It stands still once the game is over.
    void advanceTo(Time time, Events& events);
    /// Lets at most `span` pass, and stops at the first event. Returns the time that passed.
    Time advanceToEvent(Time span, Events& events);
    /// Advances to the input's time, and then acts on it. An input from the past acts now.
    void apply(const Input& input, Events& events);
    /// This is false for a key event that would do nothing at all.
    [[nodiscard]] bool respondsTo(Action action, KeyChange change) const;
    void resign(Events& events);
    /// A game that is not contested ignores it.
    void receiveGarbage(int rows, Events& events);
    void setHandling(const Handling& handling);

    /// Whether the game follows reports. Its keys and its clock then move nothing.
    [[nodiscard]] bool isReported() const { return m_data.isReported; }
    /// Whether what the report says could happen now. Any other report is ignored.
    [[nodiscard]] bool canFollow(const Report& report) const;
    void follow(const Report& report, Events& events);
    /// Returns a copy to play on with: no key is down, and our own rules move its pieces.
    [[nodiscard]] Game takenOver() const;

    [[nodiscard]] const GameSpec& spec() const { return *m_spec; }
    [[nodiscard]] const Mode& mode() const { return *m_spec->mode; }
    [[nodiscard]] const RuleSet& rules() const { return m_spec->rules; }
    [[nodiscard]] const Goal& goal() const { return m_spec->goal; }
    [[nodiscard]] const Flags& flags() const { return m_spec->flags; }
    [[nodiscard]] const Handling& handling() const { return m_data.handling; }
    [[nodiscard]] const GameData& data() const { return m_data; }

    [[nodiscard]] std::optional<Ending> ending() const { return m_data.ending; }
    [[nodiscard]] State state() const;
    [[nodiscard]] bool isOver() const { return m_data.ending.has_value(); }
    [[nodiscard]] Time time() const { return m_data.time; }
    [[nodiscard]] bool countsFrames() const { return rules().frames != nullptr; }
    /// The frames that have passed. It stays 0 unless the rules count them.
    [[nodiscard]] int frame() const { return countsFrames() ? rules().frames->frameAt(time()) : 0; }
    /// The time at which so many more frames will have passed. The rules must count frames.
    [[nodiscard]] Time timeAfterFrames(int frames) const {
        return std::max(rules().frames->timeOfFrame(frame() + frames), time());
    }
    [[nodiscard]] Phase phase() const { return m_data.phase; }

    [[nodiscard]] const Well& well() const { return m_data.well; }
    /// There is no falling piece during a delay, nor once the game is over.
    [[nodiscard]] std::optional<Piece> piece() const {
        return hasPiece() ? std::optional(m_data.piece) : std::nullopt;
    }
    /// The piece that was last in play, which shows where a lost game ended.
    [[nodiscard]] const Piece& lastPiece() const { return m_data.piece; }
    /// Returns as many of the next pieces as the rules show.
    [[nodiscard]] std::span<const PieceKind> previews() const;
    [[nodiscard]] std::optional<PieceKind> hold() const { return m_data.hold; }
    [[nodiscard]] bool hasUsedHold() const { return m_data.holdUsed; }
    /// Whether there is a piece with room to fall.
    [[nodiscard]] bool canFall() const { return hasPiece() && !isResting(); }
    /// Whether the stack is within a piece's length of where pieces spawn.
    [[nodiscard]] bool isInDanger() const { return well().stackHeight() > rules().spawnRow - 4; }
    [[nodiscard]] FallProgress fallProgress() const { return m_data.gravity.progress(); }
    [[nodiscard]] Time softDropInterval() const;
    [[nodiscard]] bool isPressed(Action action) const { return m_data.pressed.contains(action); }
    /// Of two held directions, this is the one in force.
    [[nodiscard]] Side shiftingSide() const { return m_data.autoShift.newest; }

    [[nodiscard]] Points score() const { return m_data.score; }
    [[nodiscard]] int level() const;
    /// This counts from 1, and rises with each level or, where there are sections, with each of
    /// those.
    [[nodiscard]] int stage() const;
    /// The levels of a section, or 0 under rules that have none.
    [[nodiscard]] int sectionLength() const {
        return countsFrames() ? rules().frames->sectionLength : 0;
    }
    /// Whether this is the last level of a section or of all, from which only a clear leads on.
    [[nodiscard]] bool isAtLevelStop() const;
    /// This is null under rules that have no grades.
    [[nodiscard]] const Grade* grade() const;
    /// How often a long contested game has been sped up.
    [[nodiscard]] int hurrySteps() const;
    /// How much of the stack the rules let the player see, from 0 to 100.
    [[nodiscard]] int stackVisibility() const;
    /// Whether the rules let the player see where the piece will land.
    [[nodiscard]] bool allowsGhost() const;
    /// The rules must count frames.
    [[nodiscard]] FrameGravity frameGravity() const;
    [[nodiscard]] int lines() const { return m_data.lines; }
    [[nodiscard]] Streaks streaks() const { return m_data.streaks; }
    [[nodiscard]] const GarbageQueue& garbageQueue() const { return m_data.garbageQueue; }
    [[nodiscard]] int garbageLeft() const { return m_data.garbageSupply.rowsLeft; }
    [[nodiscard]] int piecesLocked() const { return m_data.piecesLocked; }
    [[nodiscard]] int piecesDealt() const { return m_data.queue.dealt; }
    [[nodiscard]] const std::optional<Locked>& lastLock() const { return m_data.lastLock; }

    // Edits set up a position. One that makes room for a blocked piece revives the game. They are
    // in game_edits.cpp.

    /// A falling piece that the new stack covers spawns again.
    void replaceStack(const Well& well);
    void replacePiece(const Piece& piece);
    void respawnAs(PieceKind kind);
    /// `place` must be below maxPreviews, even if the rules show fewer.
    void replaceNext(int place, PieceKind kind) { m_data.queue.next.at(place) = kind; }
    /// The position's full rows are left out.
    void replaceAll(const Position& position);
    [[nodiscard]] Position position() const;
    /// A copy in which it is as if no key had ever been down.
    [[nodiscard]] Game withKeysUp() const;
    /// Forgets every key, and starts the falling piece again.
    void letGoAndRespawn();

    bool operator==(const Game& other) const {
        return m_data == other.m_data && spec() == other.spec();
    }

private:
    friend class Frame;

    [[nodiscard]] bool hasPiece() const { return phase() == Phase::Falling && !isOver(); }
    [[nodiscard]] bool isResting() const { return !well().fits(m_data.piece.moved(oneDown)); }
    [[nodiscard]] bool dropsInstantly() const {
        return m_data.gravity.isSoftDropping() && softDropInterval() == 0;
    }
    [[nodiscard]] bool acceptsEdits() const { return !isOver() || ending() == Ending::BlockedOut; }

    void noteTallSetup();

    // These move the falling piece, in game_moves.cpp.
    void step(Events& events);
    void press(const Input& input, Events& events);
    void pressDirection(Side side, KeyChange change, Events& events);
    void release(Action action);
    bool shift(Side side, Events& events);
    bool repeatShift(Events& events);
    void rotatePiece(int quarters, Events& events);
    void applyInitialActions(Events& events);
    int fall(int rows);
    void hardDrop(Events& events);
    void settle(Events& events);

    // These lead from one piece to the next, in game.cpp.
    [[nodiscard]] bool isQueueEmpty() const { return m_data.queue.knownCount(spec()) == 0; }
    [[nodiscard]] bool canHold() const {
        return rules().hasHold() && !m_data.holdUsed && (m_data.hold || !isQueueEmpty());
    }
    void swapWithHold(Events& events);
    void lockByItself(Events& events);
    void lock(Locked lock, Events& events);
    void addToStack(Locked& lock);
    void score(Locked& lock, Events& events);
    void count(const Locked& lock, Events& events);
    int cancelGarbage(int attack);
    [[nodiscard]] std::optional<Ending> endingAfter(const Locked& lock, Events& events);
    [[nodiscard]] Time delayOf(Phase phase) const;
    void beginDelay(Phase phase, Time length);
    void endDelay(Events& events);

    void spawnNext(Events& events);
    void spawn(PieceKind kind, Events& events);

    void bringIntoPlay(const Piece& piece);
    void end(Ending ending, Events& events);

    // These follow reports, in game_reports.cpp.
    void followOne(const report::Enters& enters, Events& events);
    void followOne(const report::MovesTo& move, Events& events);
    void followOne(const report::Locks& locks, Events& events);
    void followOne(const report::Waits& waits, Events& events);
    void followOne(const report::Rises& rise, Events& events);
    void followOne(const report::Ends& ends, Events& events);
    void countReportedPress(Action action);

    // These make a game harder as it goes on, in game_pace.cpp.
    [[nodiscard]] Microseconds gravityInterval() const;
    void addPressure(Events& events);
    void raiseOverdueGarbage(Events& events);
    void queueGarbage(int rows, Events& events);

    std::shared_ptr<const GameSpec> m_spec;
    GameData m_data;
};

} // namespace rules
