#include "coach/planting/planting.hpp"

#include "bot/levels.hpp"
#include "bot/selfplay.hpp"
#include "coach/adviser.hpp"
#include "coach/planting/facts.hpp"
#include "replay/match_replay.hpp"

namespace testing {
namespace {

using bot::Placement;
using Kind = coach::Reason::Kind;

constexpr bot::Level goodLevel = bot::levelOf(6);

/// Lists the first pieces that a game deals.
std::vector<rules::PieceKind> firstPiecesOf(rules::Game game, std::size_t count) {
    std::vector<rules::PieceKind> pieces;
    for (rules::Events events; pieces.size() < count;) {
        pieces.push_back(game.lastPiece().kind);
        game.replaceStack(rules::Well(game.rules().width));
        game.apply({game.time(), rules::Action::HardDrop, rules::KeyChange::Press}, events);
        game.apply({game.time(), rules::Action::HardDrop, rules::KeyChange::Release}, events);
    }
    return pieces;
}

/// Plays well, except at the first chance for one kind of fault.
class Planter final : public bot::Mind {
public:
    Planter(Kind kind, std::uint64_t seed, int earliest, std::optional<int>& planted)
        : m_kind(kind), m_random(seed), m_earliest(earliest), m_planted(planted) {}

    void lookAt(const rules::Game& game) override {
        m_piece = game.piecesLocked();
        m_situation = bot::situationOf(game);
        m_garbageIsReady = game.garbageQueue().readyRows(game.time()) >= 2;
        if (m_kind == Kind::MissesPerfectClear && m_piece == 0) {
            // The bot does not aim for perfect clears, so it is told of one.
            bot::Solver solver({bot::freedomUnder(game.rules())});
            solver.start(gapsOf(bot::Field(), 4), firstPiecesOf(game, 11));
            solver.work();
            m_opening = solver.isSolved() ? solver.solution() : bot::Line();
        }
        bot::Search search(m_situation, bot::weightsFor(game), goodLevel.effort);
        search.work();
        m_choices.clear();
        for (const bot::Search::Choice& choice : search.choices()) {
            m_choices.push_back(choice.placement);
        }
        m_line = m_choices.empty() ? bot::Line() : search.lineOf(search.choices().front());
    }

    std::optional<std::vector<Placement>> think(bot::Deadline /*deadline*/) override {
        if (!m_planted && m_piece >= m_earliest && !m_line.empty() && hasChance() &&
            !hasBetterChance()) {
            std::vector<Placement> faults = m_choices;
            std::erase_if(faults, [this](const Placement& each) {
                return Facts(m_situation.field.toWell(), each.piece).covers > 0 || !isFault(each);
            });
            if (!faults.empty()) {
                m_planted = m_piece;
                return std::vector{faults[m_random.below(static_cast<int>(faults.size()))]};
            }
        }
        if (!m_planted && m_piece < std::ssize(m_opening)) {
            return std::vector{m_opening[m_piece]};
        }
        return m_choices;
    }

private:
    [[nodiscard]] int rowsOf(const Placement& placement) const {
        return bot::Field(m_situation.field).lock(placement.piece);
    }

    [[nodiscard]] bool isQuadInReachAfter(const Placement& placement) const {
        const bot::Field after = m_situation.after(placement).field;
        return std::ranges::any_of(
            m_situation.placementsOn(after, rules::PieceKind::I),
            [&after](const Placement& each) { return bot::Field(after).lock(each.piece) == 4; });
    }

    /// Returns the index in the best line of its first T, if that spins to clear two rows or more.
    [[nodiscard]] std::optional<std::size_t> spinInLine() const {
        bot::Field field = m_situation.field;
        for (std::size_t index = 0; index < m_line.size(); ++index) {
            const int rows = field.lock(m_line[index].piece);
            if (m_line[index].piece.kind == rules::PieceKind::T) {
                return m_line[index].spin == rules::Spin::Full && rows >= 2 ? std::optional(index)
                                                                            : std::nullopt;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasChance() const {
        const Placement& best = m_line.front();
        switch (m_kind) {
        case Kind::MissesSpin: return spinInLine() == 0;
        case Kind::WastesT: return spinInLine() > 0 && spinInLine() <= 3 && !hasSpinNow();
        case Kind::MissesPerfectClear: return m_piece < std::ssize(m_opening);
        case Kind::BreaksBackToBack:
            return m_situation.streaks.lastClearWasDifficult && rowsOf(best) == 0 && spinInLine();
        case Kind::IgnoresGarbage:
            return m_garbageIsReady && (spinInLine() == 0 || rowsOf(best) == 4);
        case Kind::ShutsWell: return isQuadInReachAfter(best);
        default: return false;
        }
    }

    /// To miss a perfect clear or a spin as well would be a fault of another name.
    [[nodiscard]] bool hasBetterChance() const {
        if (m_kind == Kind::MissesPerfectClear || m_kind == Kind::ShutsWell) {
            return false;
        }
        bot::PerfectClearSearch search(m_situation, coach::Adviser::piecesOfPerfectClear);
        search.work();
        return !search.line().empty() || (m_kind == Kind::BreaksBackToBack && hasSpinNow());
    }

    [[nodiscard]] bool hasSpinNow() const {
        return std::ranges::any_of(m_choices, [this](const Placement& each) {
            return each.spin == rules::Spin::Full && rowsOf(each) > 0;
        });
    }

    [[nodiscard]] bool isFault(const Placement& placement) const {
        const bool isPlain = placement.spin == rules::Spin::None;
        const int rows = rowsOf(placement);
        switch (m_kind) {
        case Kind::MissesSpin:
        case Kind::WastesT:
            return placement.piece.kind == rules::PieceKind::T && isPlain && rows == 0;
        case Kind::BreaksBackToBack: return isPlain && rows > 0 && rows < 4;
        case Kind::IgnoresGarbage: return rows == 0;
        case Kind::ShutsWell: return rows == 0 && !isQuadInReachAfter(placement);
        default:
            bot::PerfectClearSearch search(m_situation.after(placement), bot::mostPiecesToSolve);
            search.work();
            return search.line().empty() && m_situation.after(placement).field.height() > 0;
        }
    }

    Kind m_kind;
    rules::Random m_random;
    int m_earliest;
    std::optional<int>& m_planted;
    int m_piece = 0;
    bot::Situation m_situation;
    bool m_garbageIsReady = false;
    bot::Line m_opening;
    std::vector<Placement> m_choices;
    bot::Line m_line;
};

replay::Recorder recorderFor(Kind kind, std::uint64_t seed) {
    switch (kind) {
    case Kind::IgnoresGarbage: {
        replay::Header header{.handling = bot::botHandling, .participants = {{}, {}}};
        header.spec = rules::gameOf(rules::modes::versus, seed);
        return replay::Recorder(header);
    }
    case Kind::ShutsWell: return bot::botGame({rules::modes::retro, {seed, 15}});
    case Kind::Finesse:
    case Kind::Slow: return bot::botGame(rules::gameOf(rules::modes::sprint, seed));
    default: return bot::botGame(rules::gameOf(rules::modes::ultra, seed));
    }
}

/// Fumbles or hesitates before the pilot has made its plan.
void loseTime(Kind kind, replay::Recorder& recorder) {
    rules::Events events;
    if (kind == Kind::Slow) {
        recorder.letPass(1500, events);
        return;
    }
    for (const rules::Action action : {rules::Action::Clockwise, rules::Action::Anticlockwise}) {
        recorder.make(rules::KeyEvent{action, rules::KeyChange::Press}, events);
        recorder.make(rules::KeyEvent{action, rules::KeyChange::Release}, events);
    }
}

} // namespace

std::optional<PlantedGame> gameWithFault(Kind kind, std::uint64_t seed, int piecesAfter) {
    constexpr int longestWait = 120;
    const int earliest =
        static_cast<int>(kind == Kind::MissesPerfectClear ? 6 + seed % 4 : 5 + seed % 10);
    std::optional<int> planted;
    replay::Recorder recorder = recorderFor(kind, seed);
    std::array pilots{
        bot::Pilot(std::make_unique<Planter>(kind, seed, earliest, planted), goodLevel.pace),
        bot::Pilot(5, seed)};
    const rules::Game& game = recorder.game();
    if (kind == Kind::Finesse || kind == Kind::Slow) {
        playAlone(recorder, pilots[0], earliest);
        loseTime(kind, recorder);
        planted = earliest;
    }
    int perfectClearsBefore = 0;
    const auto goesOn = [&] {
        return game.piecesLocked() <= (planted ? *planted + piecesAfter : longestWait) &&
               !game.isOver() && !recorder.match().isRoundDecided();
    };
    for (rules::Time now = game.time(); goesOn(); now += 20) {
        if (!planted) {
            perfectClearsBefore = recorder.timeline().tally().perfectClears;
        }
        for (const rules::Seat seat : recorder.match().seats()) {
            rules::Events events;
            replay::Recorder::Player player = recorder.player(seat);
            player.takeGarbage(events);
            while (pilots.at(seat).step(player, now, events)) {
            }
        }
    }
    // A hold takes the fumbled piece away, and its presses with it.
    const bool isForgiven = kind == Kind::Finesse && recorder.timeline().tally().finesseFaults == 0;
    // What leads to a perfect clear after all is no fault.
    const bool paidOff = recorder.timeline().tally().perfectClears > perfectClearsBefore;
    if (!planted || game.piecesLocked() <= *planted || isForgiven || paidOff) {
        return std::nullopt;
    }
    return PlantedGame{recorder.replay(), *planted};
}

} // namespace testing
