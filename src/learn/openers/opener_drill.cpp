#include "learn/openers/opener_drill.hpp"

#include "bot/search/situation.hpp"
#include "learn/exercise/goal_search.hpp"
#include "learn/puzzles/stacker.hpp"
#include "notation/notation.hpp"

#include <algorithm>
#include <map>

namespace learn {
namespace {

/// Rows from the top. A small letter is a place for a piece that comes too early to be held, and
/// `*` is the T that spins once the rest is built.
using Diagram = std::vector<std::string_view>;

/// What follows each opener's first bag. A diagram after a spin shows the well as that leaves it.
const std::vector<Diagram>& continuationOf(const coach::Opener& opener) {
    // clang-format off
    static const std::map<std::string_view, std::vector<Diagram>> continuations{
        {"tki", {{".***......",
                  "..*......."}}},
        {"dt-cannon", {{"..LL....SS",
                        "...LZZ.SSI",
                        "JJ.L.ZZOOI",
                        "J......OOI",
                        "J***.....I",
                        "..*.......",
                        ".........."},
                       {"..*.......",
                        ".**.......",
                        "..*......."}}},
        {"pco", {}},
        {"mko", {{"........oo",
                  "........oo",
                  "s.....IIII",
                  "ss...ZLLJJ",
                  ".s..ZZ.LJ.",
                  "....Z..LJ.",
                  "..***.....",
                  "...*......"}}},
        {"hachispin", {{"......***.",
                        ".......*..",
                        ".........."},
                       {"JJ.....I..",
                        "J....SSIOO",
                        "J*ZZSS.IOO",
                        ".**ZZ..ILL",
                        ".*.......L",
                        ".........L"}}},
    };
    // clang-format on
    return continuations.at(opener.id);
}

/// The pieces that go in before one spin.
struct Stage {
    std::vector<rules::Piece> needed{};
    std::vector<rules::Piece> spare{};
    std::optional<rules::Piece> spin{};
};

rules::Piece pieceWith(const std::vector<rules::Cell>& cells) {
    for (const rules::PieceKind kind : rules::allPieceKinds) {
        for (int facing = 0; facing < rules::facingCount; ++facing) {
            if (const auto piece =
                    rules::pieceOn(kind, static_cast<rules::Facing>(facing),
                                   {cells.at(0), cells.at(1), cells.at(2), cells.at(3)})) {
                return *piece;
            }
        }
    }
    throw std::logic_error("an opener's diagram has cells that are no piece");
}

void addDiagram(const Diagram& diagram, Hand hand, Stage& stage) {
    std::map<char, std::vector<rules::Cell>> cells;
    const auto height = static_cast<int>(diagram.size());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < rules::standardWidth; ++x) {
            cells[diagram[height - 1 - y][x]].push_back(
                {hand == Hand::Mirrored ? rules::standardWidth - 1 - x : x, y});
        }
    }
    cells.erase('.');
    for (const auto& [letter, own] : cells) {
        if (letter == '*') {
            stage.spin = pieceWith(own);
        } else {
            (letter >= 'a' ? stage.spare : stage.needed).push_back(pieceWith(own));
        }
    }
}

/// Tries every order in which the queue and the hold can fill the stages, depth first.
class Builder {
public:
    bool build(const bot::Field& field, std::vector<Stage> stages,
               const std::vector<rules::PieceKind>& pieces) {
        if (!stages.empty() && stages.front().needed.empty() && !stages.front().spin) {
            stages.erase(stages.begin());
        }
        if (stages.empty()) {
            return true;
        }
        for (std::size_t choice = 0; choice < std::min<std::size_t>(pieces.size(), 2); ++choice) {
            std::vector<rules::PieceKind> rest = pieces;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(choice));
            for (const bot::Placement& placement : m_modern.placementsOn(field, pieces[choice])) {
                if (tryPlacement(field, stages, rest, placement)) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] const bot::Line& line() const { return m_line; }

private:
    bool tryPlacement(bot::Field field, const std::vector<Stage>& before,
                      const std::vector<rules::PieceKind>& rest, const bot::Placement& placement) {
        const auto isSame = [&placement](const rules::Piece& piece) {
            return piece.cells() == placement.piece.cells();
        };
        const Stage& stage = before.front();
        const bool spins = stage.needed.empty() && isSame(stage.spin.value()) &&
                           placement.spin == rules::Spin::Full;
        if (!spins && std::ranges::none_of(stage.needed, isSame) &&
            std::ranges::none_of(stage.spare, isSame)) {
            return false;
        }
        std::vector<Stage> stages = before;
        std::erase_if(stages.front().needed, isSame);
        if (spins) {
            stages.front().spin.reset();
        }
        m_line.push_back(placement);
        if ((field.lock(placement.piece) > 0) == spins && build(field, stages, rest)) {
            return true;
        }
        m_line.pop_back();
        return false;
    }

    bot::Situation m_modern;
    bot::Line m_line;
};

/// Adds the perfect clear that the rest of the queue makes, and returns whether there is one.
bool addPerfectClear(Exercise& drill) {
    Exercise rest{.queue = drill.queue, .goal = drill.goal};
    for (const bot::Placement& placement : drill.solution) {
        rest.well.lock(placement.piece);
        rest.queue.erase(std::ranges::find(rest.queue, placement.piece.kind));
    }
    const std::optional<Finding> finding = findSolution(rest, 1);
    if (finding) {
        std::ranges::copy(finding->line, std::back_inserter(drill.solution));
    }
    return finding.has_value();
}

Goal goalOf(const coach::Opener& opener) {
    using enum Demand::Kind;
    Goal goal;
    for (const rules::Clear clear : opener.clears) {
        goal.push_back({clear.perfect
                            ? PerfectClear
                            : std::array{SpinSingle, SpinDouble, SpinTriple}.at(clear.rows - 1),
                        1});
    }
    return goal;
}

} // namespace

bool canBuild(const coach::Opener& opener, Hand hand, std::span<const rules::PieceKind> bag) {
    Stage stage;
    addDiagram(opener.firstBag, hand, stage);
    return Builder().build(bot::Field(), {stage}, {bag.begin(), bag.end()});
}

std::optional<Hand> handFor(const coach::Opener& opener, std::span<const rules::PieceKind> bag) {
    for (const Hand hand : {Hand::AsDrawn, Hand::Mirrored}) {
        if (canBuild(opener, hand, bag)) {
            return hand;
        }
    }
    return std::nullopt;
}

std::optional<Exercise> drillOf(const coach::Opener& opener, std::span<const rules::PieceKind> bag,
                                std::uint64_t seed) {
    constexpr int mostDeals = 2000;
    const std::optional<Hand> hand = handFor(opener, bag);
    if (!hand) {
        return std::nullopt;
    }
    const std::vector<Diagram>& continuation = continuationOf(opener);
    std::vector<Stage> stages(std::max<std::size_t>(continuation.size(), 1));
    addDiagram(opener.firstBag, *hand, stages.front());
    for (std::size_t index = 0; index < continuation.size(); ++index) {
        addDiagram(continuation[index], *hand, stages[index]);
    }
    const std::size_t laterPieces = continuation.empty() ? 4 : 2 * rules::pieceKindCount;
    for (int deal = 0; deal < mostDeals; ++deal) {
        Exercise drill{.id = std::string(opener.id),
                       .title = std::string(opener.name),
                       .queue = {bag.begin(), bag.end()},
                       .goal = goalOf(opener)};
        std::ranges::copy(bagsOf(seed + deal, laterPieces), std::back_inserter(drill.queue));
        Builder builder;
        if (!builder.build(bot::Field(), stages, drill.queue)) {
            continue;
        }
        drill.solution = builder.line();
        if (!continuation.empty() || addPerfectClear(drill)) {
            drill.queue.resize(std::min(drill.queue.size(), drill.solution.size() + 1));
            return drill;
        }
    }
    return std::nullopt;
}

} // namespace learn
