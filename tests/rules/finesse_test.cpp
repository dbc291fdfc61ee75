#include "notation/notation.hpp"
#include "rules/game/finesse.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace notation;
using namespace rules;
using testing::Table;

namespace {

constexpr ActionSet allTurns(Action::Clockwise, Action::Anticlockwise, Action::HalfTurn);

/// A digit for each column that the piece's left side can be in.
std::string fewestPresses(PieceKind kind, Facing facing, ActionSet turns) {
    std::string digits;
    for (int x = -2; x < 10; ++x) {
        if (const Piece piece{kind, facing, {x, 5}}; Well(10).fits(piece)) {
            digits += std::to_string(shortestKeys(piece, modernRules, turns).size());
        }
    }
    return digits;
}

int faultsAfter(Table table, const std::vector<Action>& taps) {
    for (const Action action : taps) {
        table.tap(action);
    }
    table.tap(Action::HardDrop);
    return faultsOf(table.game.lastLock().value(), table.game.spec(), allTurns);
}

} // namespace

TEST_CASE("the search for the fewest presses finds the published values") {
    constexpr ActionSet quarters(Action::Clockwise, Action::Anticlockwise);
    const auto [letters, facing, turns, digits] =
        GENERATE_COPY(table<std::string, Facing, ActionSet, std::string>({
            {"O", Facing::North, allTurns, "122101221"},
            {"I", Facing::North, allTurns, "1210121"},
            {"I", Facing::East, allTurns, "2222112222"},
            {"SZJLT", Facing::North, allTurns, "12101221"},
            {"SZ", Facing::West, allTurns, "222112322"},
            {"JLT", Facing::East, allTurns, "223212332"},
            {"JLT", Facing::West, allTurns, "232123322"},
            {"JLT", Facing::South, allTurns, "23212332"},
            {"JLT", Facing::South, quarters, "34323443"},
        }));
    for (const char letter : letters) {
        CAPTURE(letter, nameOf(facing));
        CHECK(fewestPresses(pieceKindOf(letter).value(), facing, turns) == digits);
    }
}

TEST_CASE("faults are the presses beyond the fewest, and a hold restarts the count") {
    Table table(PieceKind::O, {}, {.mode = rules::modes::sprint});
    CHECK(faultsAfter(table, {Action::Left}) == 0);
    CHECK(faultsAfter(table, std::vector(4, Action::Left)) == 3);
    CHECK(faultsAfter(table, {Action::Left, Action::Right, Action::Hold}) == 0);

    table.press(Action::Left);
    table.wait(400);
    CHECK(faultsAfter(table, {}) == 0);
}

TEST_CASE("a soft drop hides no fault, but in a game of version 1") {
    const int version = GENERATE(1, 2);
    const Table dropped(PieceKind::O, {}, {.mode = rules::modes::sprint, .version = version},
                        {.softDrop = 0});
    CHECK(faultsAfter(dropped, {Action::Left, Action::Right, Action::SoftDrop}) ==
          (version == 1 ? 0 : 2));
}

TEST_CASE("a piece that ends under an overhang is excused") {
    const Table tucked(PieceKind::I, {"#.........", "...@@@@..."}, {.mode = rules::modes::sprint});
    CHECK(faultsAfter(tucked, std::vector(3, Action::Left)) == 0);
}
