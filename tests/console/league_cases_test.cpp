#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/outside_cases.hpp"

#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;

rules::PieceCells cellsOfCase(const json& list) {
    rules::PieceCells cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = {list[index][0].get<int>(), list[index][1].get<int>()};
    }
    rules::sortFromFloor(cells);
    return cells;
}

template <typename Enum>
Enum namedIn(std::span<const std::string_view> names, const json& name) {
    return static_cast<Enum>(std::ranges::find(names, name.get<std::string>()) - names.begin());
}

/// Sets the case up, makes its rotation if it has one, and drops the piece.
rules::Locked playLeagueCase(testing::Table& table, const json& given) {
    // The cases have no garbage, and draw every block alike.
    std::string board = given["board"];
    std::ranges::replace(board, '#', 'O');
    table.game.replaceStack(board.empty() ? rules::Well(10)
                                          : notation::wellFromRows(engine::split(board, '/'), 10));
    const rules::PieceKind kind =
        notation::pieceKindOf(given["kind"].get<std::string>()[0]).value();
    const auto facing = namedIn<rules::Facing>(notation::facingNames, given["facing"]);
    table.game.replacePiece(rules::pieceOn(kind, facing, cellsOfCase(given["cells"])).value());
    if (!given["turn"].is_null()) {
        table.tap(namedIn<rules::Action>(notation::actionNames, given["turn"]));
    }
    if (given.contains("after")) {
        CHECK(table.game.piece()->cells() == cellsOfCase(given["after"]));
    }
    table.tap(rules::Action::HardDrop);
    const rules::Locked lock = table.game.lastLock().value();
    CHECK(notation::nameOf(lock.spin) == given["spin"].get<std::string>());
    CHECK(lock.cleared.count == given["lines"].get<int>());
    return lock;
}

testing::Table leagueTable() {
    return testing::Table({rules::modeNamed("league-zen")}, {.dropGuard = 0});
}

} // namespace

TEST_CASE("League's rotations and spins agree with another engine's") {
    for (const std::string& line : testing::outsideCases("league-turns.jsonl")) {
        CAPTURE(line);
        testing::Table table = leagueTable();
        playLeagueCase(table, json::parse(line));
    }
}

TEST_CASE("League's attacks agree with another engine's") {
    for (const std::string& line : testing::outsideCases("league-attack.jsonl")) {
        testing::Table table = leagueTable();
        const json sequence = json::parse(line);
        for (const json& lock : sequence["locks"]) {
            CAPTURE(sequence["id"], lock);
            CHECK(playLeagueCase(table, lock).attack == lock["attack"].get<int>());
        }
    }
}
