#include "bot/tbp/json.hpp"
#include "bot/tbp/server.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

using namespace bot;
using tbp::Json;

namespace {

const std::string suggest = R"({"type":"suggest"})";

std::string startLine() {
    rules::Game game({.mode = rules::modes::zen});
    game.replaceStack(notation::wellFromRows({"######...."}, 10));
    game.respawnAs(rules::PieceKind::I);
    return tbp::startMessageOf(game).dump();
}

std::string playLine(const char* kind, const char* facing, Json x, int y) {
    return Json{{"type", "play"},
                {"move",
                 {{"location", {{"type", kind}, {"orientation", facing}, {"x", x}, {"y", y}}},
                  {"spin", "none"}}}}
        .dump();
}

} // namespace

TEST_CASE("the protocol's centres name the cells that its table gives") {
    const std::array<rules::PieceCells, 7> north{{{{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
                                                  {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                  {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
                                                  {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
                                                  {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},
                                                  {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
                                                  {{{0, 0}, {1, 0}, {-1, 1}, {0, 1}}}}};
    const int kind = GENERATE(range(0, 7));
    rules::PieceCells offsets = north.at(kind);
    for (const std::string_view facing : notation::facingNames) {
        const Json move{{"location",
                         {{"type", tbp::jsonOf(static_cast<rules::PieceKind>(kind))},
                          {"orientation", facing},
                          {"x", 4},
                          {"y", 7}}},
                        {"spin", "mini"}};
        rules::sortFromFloor(offsets);
        CHECK(tbp::moveIn(move).piece.moved({-4, -7}).cells() == offsets);
        CHECK(tbp::jsonOf(tbp::moveIn(move)) == move);
        std::ranges::transform(offsets, offsets.begin(), [](rules::Cell cell) {
            return rules::Cell{cell.y, -cell.x};
        });
    }
}

TEST_CASE("the bot takes the perfect clear, and goes on from its own moves") {
    TbpServer server(5);
    CHECK(server.answer(R"({"type":"rules","randomizer":"odd"})") == R"({"type":"ready"})");
    CHECK_FALSE(server.answer(R"({"type":"from the future"})"));
    server.answer(startLine());
    for (int piece = 0; piece < 30; ++piece) {
        const Json move = Json::parse(server.answer(suggest).value())["moves"].at(0);
        CHECK(
            (piece > 0 || notation::textOf(tbp::moveIn(move).piece).ends_with("6,0 7,0 8,0 9,0")));
        server.answer(Json{{"type", "play"}, {"move", move}, {"extra", 1}}.dump());
        server.answer(
            Json{{"type", "new_piece"}, {"piece", std::string{"IOTJLSZ"[piece % 7]}}}.dump());
    }
    server.answer(R"({"type":"quit"})");
    CHECK(server.hasQuit());
}

TEST_CASE("a wrong message names its cause and changes nothing") {
    const auto [line, cause] = GENERATE(
        table<std::string, std::string>({{"{", "JSON"},
                                         {"[]", "\"type\""},
                                         {R"({"type":7})", "a string"},
                                         {std::string(100'000, '['), "JSON"},
                                         {R"({"type":"start","board":[]})", "40 rows"},
                                         {R"({"type":"new_piece","piece":"X"})", "a piece"},
                                         {playLine("I", "up", 4, 1), "north, east"},
                                         {playLine("I", "north", 1.5, 1), "\"x\""},
                                         {playLine("I", "north", 9, 1), "inside"},
                                         {playLine("I", "north", 4, 0), "free cells"},
                                         {playLine("I", "north", 4, 5), "rests"}}));
    TbpServer server(5);
    CHECK_THROWS_WITH(server.answer(suggest), ContainsSubstring("\"start\" first"));
    server.answer(startLine());
    const std::string before = server.answer(suggest).value();
    CHECK_THROWS_WITH(server.answer(line), ContainsSubstring(cause));
    CHECK(server.answer(suggest) == before);
}

TEST_CASE("mangled messages are obeyed or refused, and nothing else") {
    rules::Random random(1);
    TbpServer server(1);
    const std::array lines{startLine(), playLine("I", "north", 7, 0), suggest};
    int refused = 0;
    for (int round = 0; round < 900; ++round) {
        try {
            server.answer(round % 4 == 0 ? lines[round % 3]
                                         : testing::mangled(lines[round % 3], random));
        } catch (const std::invalid_argument&) {
            ++refused;
        }
    }
    CHECK(refused > 300);
}
