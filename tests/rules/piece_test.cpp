#include "notation/notation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace notation;
using namespace rules;
using testing::Board;
using testing::Table;

TEST_CASE("each piece turns clockwise within its box") {
    // North, east, south and west, side by side.
    const auto [kind, drawing] = GENERATE(table<PieceKind, Board>({
        // clang-format off
        {PieceKind::I, {".... ..#. .... .#..",
                        "#### ..#. .... .#..",
                        ".... ..#. #### .#..",
                        ".... ..#. .... .#.."}},
        {PieceKind::O, {"## ## ## ##",
                        "## ## ## ##"}},
        {PieceKind::T, {".#. .#. ... .#.",
                        "### .## ### ##.",
                        "... .#. .#. .#."}},
        {PieceKind::J, {"#.. .## ... .#.",
                        "### .#. ### .#.",
                        "... .#. ..# ##."}},
        {PieceKind::L, {"..# .#. ... ##.",
                        "### .#. ### .#.",
                        "... .## #.. .#."}},
        {PieceKind::S, {".## .#. ... #..",
                        "##. .## .## ##.",
                        "... ..# ##. .#."}},
        {PieceKind::Z, {"##. ..# ... .#.",
                        ".## .## ##. ##.",
                        "... .#. .## #.."}},
        // clang-format on
    }));
    const auto side = static_cast<int>(drawing.size());
    Board turned = drawing;
    for (std::string& row : turned) {
        std::ranges::replace(row, '#', '.');
    }
    for (int quarters = 0; quarters < 4; ++quarters) {
        for (const Cell cell : Piece{kind, Facing::North, {}}.rotated(quarters).cells()) {
            turned.at(side - 1 - cell.y).at(quarters * (side + 1) + cell.x) = '#';
        }
    }
    CHECK(turned == drawing);
}

TEST_CASE("pieces spawn facing north, with their lowest cells on row 18") {
    const auto [kind, place] = GENERATE(table<PieceKind, std::string>({
        {PieceKind::I, "I north 3,18 4,18 5,18 6,18"},
        {PieceKind::O, "O north 4,18 5,18 4,19 5,19"},
        {PieceKind::T, "T north 3,18 4,18 5,18 4,19"},
        {PieceKind::J, "J north 3,18 4,18 5,18 3,19"},
        {PieceKind::L, "L north 3,18 4,18 5,18 5,19"},
        {PieceKind::S, "S north 3,18 4,18 4,19 5,19"},
        {PieceKind::Z, "Z north 4,18 5,18 3,19 4,19"},
    }));
    CHECK(textOf(Table(kind, {}).game.piece().value()) == place);
}

TEST_CASE("the generator gives the published PCG32 sequence") {
    Random random(42, 54);
    for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
        CHECK(random.next() == expected);
    }
}

TEST_CASE("every piece is dealt about equally often, and may repeat") {
    std::array<int, pieceKindCount> firsts{};
    int repeats = 0;
    for (std::uint64_t seed = 0; seed < 7000; ++seed) {
        const Game game({.start = {.seed = seed}});
        ++firsts[static_cast<int>(game.piece()->kind)];
        repeats += game.piece()->kind == game.previews().front() ? 1 : 0;
    }
    CHECK(std::ranges::min(firsts) > 900);
    CHECK(std::ranges::max(firsts) < 1100);
    CHECK(repeats == Approx(1000).margin(100));
}
