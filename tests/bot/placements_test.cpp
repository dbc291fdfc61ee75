#include "bot/moves/path.hpp"
#include "bot/moves/perft.hpp"
#include "notation/notation.hpp"
#include "rules/random.hpp"
#include "rules/rule_set/rotation.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/catch.hpp"

#include <set>

using namespace bot;

namespace {

std::uint64_t perftOf(std::string_view letters, bool spins) {
    std::vector<rules::PieceKind> queue;
    for (const char letter : letters) {
        queue.push_back(notation::pieceKindOf(letter).value());
    }
    return perft(queue, spins, [](double) { return true; }).value();
}

std::string keyOf(const rules::Piece& piece, rules::Spin spin) {
    std::string key(notation::nameOf(spin));
    for (const rules::Cell cell : piece.cells()) {
        key += " " + std::to_string(cell.x) + "," + std::to_string(cell.y);
    }
    return key;
}

/// One move at a time, through the game's own rules.
std::set<std::string> plainSearch(const rules::Well& well, const rules::Piece& start,
                                  const rules::RuleSet& rules) {
    std::set<std::string> rests;
    std::set<std::tuple<int, int, rules::Facing>> seen;
    for (std::vector<rules::Rotation> waiting{{start, rules::Spin::None}}; !waiting.empty();) {
        const auto [piece, spin] = waiting.back();
        waiting.pop_back();
        if (!well.fits(piece)) {
            continue;
        }
        if (!well.fits(piece.moved(rules::oneDown))) {
            rests.insert(keyOf(piece, spin));
        }
        if (!seen.emplace(piece.box.x, piece.box.y, piece.facing).second) {
            continue;
        }
        for (const rules::Cell step : {rules::Cell{-1, 0}, {1, 0}, {0, -1}}) {
            waiting.push_back({piece.moved(step), rules::Spin::None});
        }
        for (const rules::Action action :
             {rules::Action::Clockwise, rules::Action::HalfTurn, rules::Action::Anticlockwise}) {
            const std::optional<rules::Rotation> turn =
                rotate(well, piece, quartersOf(action), rules);
            if (turn && rules.actions.contains(action)) {
                waiting.push_back(*turn);
            }
        }
    }
    return rests;
}

rules::Well raggedWell(int width, rules::Random& random) {
    rules::Well well(width);
    const int height = random.below(22);
    const int density = 15 + random.below(35);
    for (int cell = 0; cell < height * width; ++cell) {
        if (random.below(100) < density) {
            well.set({cell % width, cell / width}, rules::Block::Garbage);
        }
    }
    return well;
}

} // namespace

TEST_CASE("perft gives the counts that other generators do") {
    const auto [queue, count] = GENERATE(table<std::string, std::uint64_t>({{"I", 17},
                                                                            {"O", 9},
                                                                            {"T", 34},
                                                                            {"IOL", 5266},
                                                                            {"IOLJ", 188374},
                                                                            {"TTT", 42348},
                                                                            {"IIII", 92025},
                                                                            {"OOOOO", 64763},
                                                                            {"SZSZ", 98262},
                                                                            {"IIOT", 94866}}));
    CHECK(perftOf(queue, false) == count);
}

TEST_CASE("perft counts each kind of spin when asked") {
    CHECK(perftOf("TTT", true) == 43166);
    CHECK(perftOf("ZSLT", true) == 396777);
    CHECK(perftOf("IIOT", true) == 96566);
}

TEST_CASE("the generator finds just what a plain search does, and each placement has a path",
          "[slow]") {
    rules::RuleSet rules = *GENERATE(from_range(rules::ruleSets));
    // Each rule set also gets the rotation of the next, since a custom game may mix them.
    const std::span systems = rules::rotationSystems();
    const auto own = std::ranges::find(systems, rules.rotation) - systems.begin();
    rules.rotation = systems[(own + GENERATE(0, 1)) % systems.size()];
    CAPTURE(rules.name, rules.rotation->name);
    rules::Random random(7);
    for (int round = 0; round < 140; ++round) {
        const rules::Well well = raggedWell(rules.width, random);
        const rules::Piece start = spawnOf(static_cast<rules::PieceKind>(round % 7), rules);
        std::vector<Placement> placements;
        addPlacements(Field(well), start, freedomUnder(rules), placements);
        std::set<std::string> found;
        for (const Placement& placement : placements) {
            found.insert(keyOf(placement.piece, placement.spin));
        }
        CAPTURE(round, notation::rowsOf(well, 22));
        REQUIRE(found.size() == placements.size());
        REQUIRE(found == plainSearch(well, start, rules));
        for (const Placement& placement : placements) {
            REQUIRE(findPath(well, start, placement, rules));
        }
    }
}

TEST_CASE("the skyline is at the highest block of each column, up to the top of the well") {
    rules::Random random(3);
    for (int round = 0; round < 50; ++round) {
        rules::Well well = raggedWell(4 + round % 7, random);
        well.set({round % 4, round % rules::wellRows}, rules::Block::Garbage);
        Skyline expected{};
        for (int y = 0; y < rules::wellRows; ++y) {
            for (int x = 0; x < well.width(); ++x) {
                expected[x] = well.isFree({x, y}) ? expected[x] : y + 1;
            }
        }
        CHECK(skylineOf(Field(well)) == expected);
    }
}
