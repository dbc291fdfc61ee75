#include "console/script/script_runner.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"
#include "support/outside_cases.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

// These cases go through scripts, as an outside checker's would.
namespace {

using nlohmann::json;
using CellSet = std::set<std::pair<int, int>>;

CellSet cellSetOf(const rules::Piece& piece) {
    CellSet cells;
    for (const rules::Cell cell : piece.cells()) {
        cells.emplace(cell.x, cell.y);
    }
    return cells;
}

std::string boardLineOf(const json& given) {
    const std::string board = given["board"];
    return board.empty() ? "" : "board " + board + "\n";
}

/// Shows the game after every frame.
std::string scriptOfRetroCase(const json& given) {
    std::string script =
        fmt::format("rule start_level {}\nnew retro\n{}queue {}\n", given["level"].get<int>(),
                    boardLineOf(given), given["queue"].get<std::string>());
    for (const json& run : given["input"]) {
        for (const auto& [letter, action] :
             {std::pair{'L', "left"}, {'R', "right"}, {'D', "soft"}, {'A', "cw"}, {'B', "ccw"}}) {
            const bool isHeld = run[1].get<std::string>().find(letter) != std::string::npos;
            script += fmt::format("{} {}\n", isHeld ? "press" : "release", action);
        }
        for (int frame = 0; frame < run[0]; ++frame) {
            script += "frames 1\nshow\n";
        }
    }
    return script;
}

std::string stackOf(const rules::Well& well) {
    std::string text =
        fmt::format("{}", fmt::join(notation::rowsOf(well, well.stackHeight()), "/"));
    std::ranges::replace_if(
        text, [](char letter) { return notation::pieceKindOf(letter).has_value(); }, '#');
    return text;
}

} // namespace

TEST_CASE("Whole games of Retro agree with another engine's, frame for frame") {
    for (const std::string& line : testing::outsideCases("retro.jsonl")) {
        const json given = json::parse(line);
        CAPTURE(given["id"]);
        json locks = json::array();
        // The cases leave the points of soft drops out.
        rules::Points points = 0;
        rules::Game last;
        console::runScript(scriptOfRetroCase(given), [&](const rules::Game& game) {
            if (game.piecesLocked() > std::ssize(locks)) {
                locks.push_back(
                    {{"frame", game.frame()}, {"cells", cellSetOf(game.lastLock()->piece)}});
                points += game.lastLock()->clearPoints;
            }
            last = game;
        });
        CHECK(locks == given["locks"]);
        const json end{{"frame", last.frame()},
                       {"board", stackOf(last.well())},
                       {"score", points},
                       {"lines", last.lines()},
                       {"level", last.level()},
                       {"piece", last.piece() ? json(cellSetOf(*last.piece())) : json()},
                       {"over", last.isOver()}};
        CHECK(end == given["end"]);
    }
}

TEST_CASE("Master's rotations agree with another engine's") {
    for (const std::string& line : testing::outsideCases("master-turns.jsonl")) {
        CAPTURE(line);
        const json given = json::parse(line);
        std::string script =
            fmt::format("new master\n{}piece {} {}", boardLineOf(given),
                        given["kind"].get<std::string>(), given["facing"].get<std::string>());
        for (const auto& [x, y] : given["cells"].get<CellSet>()) {
            script += fmt::format(" {},{}", x, y);
        }
        CellSet after;
        console::runScript(
            script + fmt::format("\ntap {}\nframes 1\nshow", given["turn"].get<std::string>()),
            [&after](const rules::Game& game) { after = cellSetOf(game.piece().value()); });
        CHECK(after == given["after"].get<CellSet>());
    }
}
