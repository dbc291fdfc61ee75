#include "bot/moves/steering.hpp"

#include "bot/moves/path.hpp"

namespace bot {
namespace {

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
        if (target.piece.kind != piece().kind || !follow(target, tempo.betweenKeys)) {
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

    /// Looks for a new path whenever gravity has taken the piece off the last.
    bool follow(const Placement& target, rules::Time gap) {
        constexpr int mostDetours = 8;
        for (int detours = 0; detours < mostDetours && isFalling(); ++detours) {
            const std::optional<Path> path =
                findPath(m_game.well(), piece(), target, m_game.rules());
            if (!path) {
                return false;
            }
            const auto strayed = std::ranges::find_if(*path, [&](const PathStep& step) {
                take(step);
                wait(gap);
                return piece() != step.to;
            });
            if (strayed == path->end()) {
                break;
            }
        }
        return true;
    }

    void take(const PathStep& step) {
        if (!isFalling()) {
            return;
        }
        strike(step.action, rules::KeyChange::Press);
        while (step.action == rules::Action::SoftDrop && isFalling() &&
               piece().box.y > step.to.box.y && m_game.canFall()) {
            wait(1);
        }
        strike(step.action, rules::KeyChange::Release);
    }

    void tap(rules::Action action) { take({action, piece()}); }

    void strike(rules::Action action, rules::KeyChange change) {
        m_inputs.push_back({m_game.time(), action, change});
        m_game.apply(m_inputs.back(), m_events);
    }

    /// No further than the lock.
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
