#include "coach/transcript.hpp"
#include "import/import.hpp"
#include "notation/notation.hpp"
#include "replay/match_replay.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <map>
#include <memory>
#include <sstream>

namespace {

using nlohmann::json;

const char* const gamesFolder = SOURCE_FOLDER "/../shared/cases/games/";

std::string unzipped(const std::string& name) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(
        gzopen((gamesFolder + name).c_str(), "rb"), gzclose);
    std::string text;
    for (int byte = gzgetc(file.get()); byte >= 0; byte = gzgetc(file.get())) {
        text += static_cast<char>(byte);
    }
    return text;
}

bool hasOutsideGames() {
    if (!std::filesystem::exists(gamesFolder)) {
        WARN("skipped: no outside cases");
        return false;
    }
    return true;
}

/// Returns the fields that `expected` has too.
json placementOf(const coach::Turn& turn, const json& expected) {
    json placement = expected;
    placement["piece"] = std::string{notation::letterOf(turn.lock.piece.kind)};
    placement["held"] = turn.hasHeld;
    placement["lines"] = turn.lock.cleared.count;
    const json optional{{"spin", notation::nameOf(turn.lock.spin)},
                        {"hard", turn.lock.hardDropped},
                        {"attack", turn.lock.attack},
                        {"sent", turn.lock.sent},
                        {"waiting", turn.waiting},
                        {"ms", turn.time}};
    for (const auto& [key, value] : optional.items()) {
        if (expected.contains(key)) {
            placement[key] = value;
        }
    }
    return placement;
}

rules::PieceCells cellsIn(const json& placement) {
    rules::PieceCells cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = {placement["cells"][index][0], placement["cells"][index][1]};
    }
    rules::sortFromFloor(cells);
    return cells;
}

void checkTurn(const coach::Turn& turn, const json& expected) {
    std::vector<int> holes;
    for (const json& rise : expected["garbage"]) {
        holes.insert(holes.end(), rise["rows"].get<std::size_t>(), rise["hole"].get<int>());
    }
    REQUIRE(placementOf(turn, expected) == expected);
    REQUIRE(turn.lock.piece.cells() == cellsIn(expected));
    REQUIRE(turn.holes == holes);
    if (expected.contains("frame")) {
        REQUIRE(std::abs(turn.time * 0.06 - (expected["frame"].get<double>() + 0.5)) <= 0.56);
    }
}

/// A well of 50 rows cannot be stored, so its pieces are followed in the simulation itself.
void checkTallGame(const importing::Recording& recording, const json& placements) {
    CHECK_THROWS_WITH(importing::replayOf(recording, {}), ContainsSubstring("taller well"));
    std::vector<rules::Cell> stack;
    const auto rests = [&stack](const rules::Piece& piece) {
        return std::ranges::any_of(piece.cells(), [&stack](rules::Cell cell) {
            return cell.y == 0 || std::ranges::count(stack, cell + rules::oneDown) > 0;
        });
    };
    rules::Piece piece;
    for (const importing::Step& step : recording.rounds[0][0].steps()) {
        const auto* const report = std::get_if<rules::Report>(&step.what);
        if (const auto* const enters = std::get_if<rules::report::Enters>(report)) {
            piece = enters->piece;
        } else if (const auto* const move = std::get_if<rules::report::MovesTo>(report)) {
            piece = {piece.kind, move->facing, move->box};
        } else if (std::get_if<rules::report::Locks>(report) != nullptr) {
            while (!rests(piece)) {
                piece = piece.moved(rules::oneDown);
            }
            REQUIRE(piece.cells() == cellsIn(placements.at(stack.size() / 4)));
            std::ranges::copy(piece.cells(), std::back_inserter(stack));
        }
    }
    CHECK(stack.size() == 4 * placements.size());
}

} // namespace

TEST_CASE("every placement of people's games is where outside engines put it", "[slow]") {
    if (!hasOutsideGames()) {
        return;
    }
    std::istringstream lines(unzipped("expected.jsonl.gz"));
    std::map<std::string, replay::SharedReplay> stored;
    for (std::string line; std::getline(lines, line);) {
        const json game = json::parse(line);
        const std::string file = game["file"];
        CAPTURE(file, game["round"], game["seat"]);
        if (!stored.contains(file)) {
            const importing::Recording recording = importing::recordingIn(unzipped(file));
            CAPTURE(recording.omissions);
            CHECK(recording.omissions.empty());
            if (file.find("tall") != std::string::npos) {
                checkTallGame(recording, game["placements"]);
                continue;
            }
            stored[file] = replay::decode(importing::replayOf(recording, {}));
        }
        replay::SharedReplay side = stored[file];
        if (const auto match = side->match) {
            const int seat =
                match->header.participants[0].name == game["player"].get<std::string>() ? 0 : 1;
            side = replay::sideOf(match, game["round"], seat);
            CHECK(match->rounds[game["round"]].isLostBy[seat] ==
                  (game["stated"]["reason"] != "winner"));
        }
        const coach::Transcript transcript = coach::transcriptOf(side);
        REQUIRE(transcript.turns.size() == game["placements"].size());
        for (std::size_t piece = 0; piece < transcript.turns.size(); ++piece) {
            CAPTURE(piece);
            checkTurn(transcript.turns[piece], game["placements"][piece]);
        }
        const rules::Well& well = transcript.last.well();
        CHECK(json(notation::rowsOf(well, well.stackHeight())) == game["final_board"]);
        if (game["stated"].contains("score")) {
            CHECK(transcript.last.score() == game["stated"]["score"]);
        }
    }
    CHECK(stored.size() >= 17);
}

TEST_CASE("people's games under rules that are not simulated are refused by name") {
    if (!hasOutsideGames()) {
        return;
    }
    const auto [file, cause] = GENERATE(table<std::string, std::string>(
        {{"continuous-garbage-v19.ttrm.gz", "garbage entry \"continuous\""},
         {"quick-play-v19.ttr.gz", "Quick Play"},
         {"survival-v15.ttr.gz", "survival mode \"timer\""}}));
    CHECK_THROWS_WITH(importing::recordingIn(unzipped("unsupported/" + file)),
                      ContainsSubstring(cause));
}
