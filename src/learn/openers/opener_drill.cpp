#include "learn/openers/opener_drill.hpp"

#include "bot/search/situation.hpp"
#include "bot/solver/builder.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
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

template <typename Rows>
void addDiagram(const Rows& diagram, bot::Setup& setup) {
    using enum bot::Part::Role;
    std::map<char, std::vector<rules::Cell>> cells;
    const auto height = static_cast<int>(diagram.size());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < rules::standardWidth; ++x) {
            cells[diagram[height - 1 - y][x]].push_back({x, y});
        }
    }
    cells.erase('.');
    for (const auto& [letter, own] : cells) {
        const rules::Piece piece = pieceWith(own);
        const bot::Part::Role role = letter >= 'a' ? Spare : Needed;
        setup.parts.push_back({piece.kind, piece.cells(), letter == '*' ? Spin : role});
    }
}

bot::Setup firstBagOf(const coach::Opener& opener) {
    if (!opener.stages.empty()) {
        return opener.stages.front();
    }
    bot::Setup setup;
    addDiagram(opener.firstBag, setup);
    return setup;
}

std::vector<bot::Setup> stagesOf(const coach::Opener& opener) {
    if (!opener.stages.empty()) {
        return opener.stages;
    }
    std::vector stages{firstBagOf(opener)};
    for (const Diagram& diagram : continuationOf(opener)) {
        if (&diagram != continuationOf(opener).data()) {
            stages.push_back({stages.back().picture()});
            stages.back().stack.removeFullRows();
        }
        addDiagram(diagram, stages.back());
    }
    return stages;
}

bot::Builder builderOf(std::vector<bot::Setup> stages, Hand hand) {
    for (bot::Setup& stage : stages) {
        stage = hand == Hand::Mirrored ? mirrored(stage) : stage;
    }
    return {std::move(stages), {bot::freedomUnder(rules::modernRules)}};
}

/// Adds the perfect clear that the rest of the queue makes, and returns whether there is one.
bool addPerfectClear(Exercise& drill) {
    const std::optional<Finding> finding = findSolution(restOf(drill, piecesOf(drill.solution)), 1);
    if (finding) {
        std::ranges::copy(finding->line, std::back_inserter(drill.solution));
    }
    return finding.has_value();
}

/// An opener that does not end with a clear is built once its outlines are filled.
Goal goalOf(const coach::Opener& opener) {
    using enum Demand::Kind;
    const bool endsWithClear =
        opener.stages.empty() || (!opener.clears.empty() && opener.clears.back().perfect) ||
        std::ranges::count(opener.stages.back().parts, bot::Part::Role::Spin, &bot::Part::role) > 0;
    if (!endsWithClear) {
        return {{Outline}};
    }
    Goal goal;
    for (const rules::Clear clear : opener.clears) {
        const Demand::Kind kind = clear.perfect ? PerfectClear : Demand::spinClearing(clear.rows);
        if (const auto same = std::ranges::find(goal, kind, &Demand::kind); same != goal.end()) {
            ++same->amount;
        } else {
            goal.push_back({kind, 1});
        }
    }
    return goal;
}

} // namespace

Share shareOf(const coach::Opener& opener) {
    bot::Builder asDrawn = builderOf({firstBagOf(opener)}, Hand::AsDrawn);
    bot::Builder mirror = builderOf({firstBagOf(opener)}, Hand::Mirrored);
    Share share;
    std::array bag = rules::allPieceKinds;
    for (int order = 0; order < Share::bags; ++order) {
        const bool builds = asDrawn.builds(bag);
        share.asDrawn += builds ? 1 : 0;
        share.eitherWay += builds || mirror.builds(bag) ? 1 : 0;
        std::ranges::next_permutation(bag);
    }
    return share;
}

std::string textOf(const Share& share) {
    const auto percentOf = [](int bags) {
        return coach::percentText(static_cast<double>(bags) / Share::bags);
    };
    return engine::tr("{} of bags build it, and {} with its mirror.", percentOf(share.asDrawn),
                      percentOf(share.eitherWay));
}

bool hasDrill(const coach::Opener& opener) {
    constexpr int mostTries = 20;
    bot::Builder builder = builderOf({firstBagOf(opener)}, Hand::AsDrawn);
    std::array bag = rules::allPieceKinds;
    for (int order = 0, tries = 0; order < Share::bags && tries < mostTries; ++order) {
        if (builder.builds(bag)) {
            ++tries;
            if (drillOf(opener, bag, order)) {
                return true;
            }
        }
        std::ranges::next_permutation(bag);
    }
    return false;
}

std::optional<Hand> handFor(const coach::Opener& opener, std::span<const rules::PieceKind> bag) {
    for (const Hand hand : {Hand::AsDrawn, Hand::Mirrored}) {
        if (builderOf({firstBagOf(opener)}, hand).builds(bag)) {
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
    const std::vector<bot::Setup> stages = stagesOf(opener);
    bot::Builder builder = builderOf(stages, *hand);
    // The solver finishes an opener that is built for a perfect clear and has no diagram of it.
    const bool needsSolver = opener.stages.empty() && continuationOf(opener).empty();
    const std::size_t laterPieces = needsSolver ? 4 : (stages.size() + 1) * rules::pieceKindCount;
    for (int deal = 0; deal < mostDeals; ++deal) {
        Exercise drill{.id = opener.id,
                       .title = opener.name,
                       .queue = {bag.begin(), bag.end()},
                       .goal = goalOf(opener)};
        std::ranges::copy(bagsOf(seed + deal, laterPieces), std::back_inserter(drill.queue));
        if (!builder.builds(drill.queue)) {
            continue;
        }
        drill.solution = builder.line();
        if (!needsSolver || addPerfectClear(drill)) {
            drill.queue.resize(std::min(drill.queue.size(), drill.solution.size() + 1));
            return drill;
        }
    }
    return std::nullopt;
}

} // namespace learn
