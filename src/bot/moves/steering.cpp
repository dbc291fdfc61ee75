#include "bot/moves/steering.hpp"

#include "bot/moves/path.hpp"

namespace bot {
namespace {

/// Works out the inputs for a placement by playing them on a copy of the game.
///
/// A path ignores gravity, so the real piece may fall or be kicked off it. The rehearsal presses
/// the path's keys at the given tempo, finds a new path whenever the piece strays, and succeeds
/// only if the piece then locks on the target. The game is deterministic, so the recorded inputs do
/// the same in the real one.
class Rehearsal {
public:
    explicit Rehearsal(const rules::Game& game)
        : m_game(game), m_piecesBefore(game.piecesLocked()) {}

    std::optional<Steering> run(const Placement& target, Tempo tempo) {
        const rules::Time dropAt = m_game.time() + tempo.beforeDrop;
        wait(tempo.beforeFirstKey);
        if (target.piece.kind != piece().kind) {
            tap(rules::Action::Hold);
            wait(tempo.betweenKeys);
        }
        if (target.piece.kind != piece().kind) {
            return std::nullopt;
        }
        const bool hasPath = follow(target, tempo.betweenKeys);
        if (!hasPath) {
            return std::nullopt;
        }
        wait(dropAt - std::min(dropAt, m_game.time()));
        tap(rules::Action::HardDrop);
        const bool arrived = m_game.piecesLocked() == m_piecesBefore + 1 &&
                             Placement{m_game.lastLock()->piece, m_game.lastLock()->spin} == target;
        return arrived ? std::optional(Steering{m_inputs, m_game.time()}) : std::nullopt;
    }

private:
    [[nodiscard]] bool isFalling() const {
        return m_game.piecesLocked() == m_piecesBefore && m_game.piece();
    }

    /// After an early lock this is no longer the piece that is steered, and the run then fails.
    [[nodiscard]] const rules::Piece& piece() const { return m_game.lastPiece(); }

    /// Looks for a new path whenever gravity has taken the piece off the last. Returns false if
    /// there is none.
    bool follow(const Placement& target, rules::Time gap) {
        constexpr int mostDetours = 8;
        for (int detours = 0; detours < mostDetours && isFalling(); ++detours) {
            const std::optional<Path> path =
                findPath(m_game.well(), piece(), target, m_game.rules());
            if (!path) {
                return false;
            }
            const bool reachedEnd = takeSteps(*path, gap);
            if (reachedEnd) {
                break;
            }
        }
        return true;
    }

    /// Stops and returns false as soon as the piece is not where the path expects it.
    bool takeSteps(const Path& path, rules::Time gap) {
        bool isOnPath = true;
        for (std::size_t index = 0; index < path.size() && isOnPath; ++index) {
            take(path[index]);
            wait(gap);
            isOnPath = piece() == path[index].to;
        }
        return isOnPath;
    }

    void take(const PathStep& step) {
        if (!isFalling()) {
            return;
        }
        sendKeyEvent(step.action, rules::KeyChange::Press);
        while (step.action == rules::Action::SoftDrop && isFalling() &&
               piece().box.y > step.to.box.y && m_game.canFall()) {
            wait(1);
        }
        sendKeyEvent(step.action, rules::KeyChange::Release);
    }

    void tap(rules::Action action) { take({action, piece()}); }

    void sendKeyEvent(rules::Action action, rules::KeyChange change) {
        m_inputs.push_back({m_game.time(), action, change});
        m_game.apply(m_inputs.back(), m_events);
    }

    /// The wait ends early if the piece locks.
    void wait(rules::Time span) {
        while (span > 0 && isFalling()) {
            span -= m_game.advanceToEvent(span, m_events);
        }
    }

    rules::Game m_game;
    int m_piecesBefore;
    rules::Events m_events;
    std::deque<rules::Input> m_inputs;
};

} // namespace

std::optional<Steering> steer(const rules::Game& game, const Placement& target, Tempo tempo) {
    return Rehearsal(game).run(target, tempo);
}

} // namespace bot
