#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

using namespace notation;
using namespace rules;

namespace {

Position randomPosition(Random& random) {
    Position position;
    for (int cell = random.below(231) - 1; cell >= 0; --cell) {
        position.well.set({cell % 10, cell / 10}, static_cast<Block>(random.below(9)));
    }
    for (int pieces = random.below(7); pieces > 0; --pieces) {
        position.addToQueue(static_cast<PieceKind>(random.below(7)));
    }
    position.hold = random.below(2) == 0 ? std::optional(static_cast<PieceKind>(random.below(7)))
                                         : std::nullopt;
    return position;
}

Position positionInFumen(std::string_view text) {
    return fumenIn(text).pages.front().position();
}

} // namespace

TEST_CASE("fumen codes are read and written as other programs do") {
    const Position floor{wellFromRows({"#########."}, 10)};
    CHECK(fumenOf({}) == "v115@vhAAgH");
    CHECK(fumenOf(floor) == "v115@bhI8KeAgH");
    CHECK(positionInFumen("v115@vhAAgWKAI+88AQ+brDyoBAA") == Position{});
    CHECK(lettersOf(positionInFumen("v115@vhCxOJTtBvrB").pieces()) == "IOS");
    for (const char* const shared :
         {"v115@bhI8KeAgH", " m115@bhI8?Ke\r\nAgH ", "https://fumen.example/?v115@bhI8KeAgH&lng=en",
          "https://fumen.example/#?d=v115%40bhI8KeAgH",
          "[floor](https://fumen.example/?v115@bhI8KeAgH)."}) {
        CHECK(positionInFumen(shared) == floor);
    }
}

TEST_CASE("each page of a fumen begins with what the page before has left") {
    const Fumen fumen = fumenIn("v115@vhCxOJTtBvrB");
    REQUIRE(fumen.pages.size() == 3);
    CHECK(fumen.pages[0].well.stackHeight() == 0);
    CHECK(rowsOf(fumen.pages[1].well, 1) == std::vector<std::string>{"IIII......"});
    CHECK(lettersOf(fumen.pages[1].queue) == "OS");
    CHECK(rowsOf(fumen.end.well, 2) == std::vector<std::string>{"....SS..OO", "IIII.S..OO"});
    CHECK(fumen.damage.empty());
    CHECK(fumenIn("v115@vhCxOJTtBv").damage == "after page 2, the fumen code is cut short");
}

TEST_CASE("a wrong fumen code names its cause") {
    CHECK_THROWS_WITH(positionInFumen("hello"), ContainsSubstring("v115@"));
    CHECK_THROWS_WITH(positionInFumen("v105@7eEfgH"), ContainsSubstring("v115@"));
    CHECK_THROWS_WITH(positionInFumen("v115@bhI8"), ContainsSubstring("cut short"));
    CHECK_THROWS_WITH(positionInFumen("v115@bh!8KeAgH"), ContainsSubstring("character"));
    CHECK_THROWS_WITH(positionInFumen("v115@AAAAAAA"), ContainsSubstring("damaged"));
    CHECK_THROWS_WITH(positionInFumen(std::string(2 << 20, 'v')), ContainsSubstring("1 MiB"));
}

TEST_CASE("any position survives a fumen, and a mangled one is read or refused") {
    Random random(3);
    int accepted = 0;
    for (int round = 0; round < 300; ++round) {
        const Position position = randomPosition(random);
        REQUIRE(positionInFumen(fumenOf(position)) == position);
        try {
            const Position read = positionInFumen(testing::mangled(fumenOf(position), random));
            CHECK(read.well.stackHeight() <= 23);
            ++accepted;
        } catch (const std::invalid_argument& error) {
            CHECK_THAT(error.what(), ContainsSubstring("fumen"));
        }
    }
    CHECK(accepted > 10);
}

TEST_CASE("a page has its comment, which stays until another is given") {
    const notation::Fumen fumen = notation::fumenIn(
        "v115@vhBRQYXAMyBUASY91Dloo2AiCyTAS414Dy9+CATtQa?ATKZeDy488AwNpTASY91Dloo2AjXKKEF8BAA");
    CHECK(fumen.pages.at(0).comment == "Lay the bar first");
    CHECK(fumen.pages.at(1).comment == "Square in the corner");
    CHECK(fumen.end.comment == "Square in the corner");
    CHECK(
        notation::fumenIn("v115@vhAAgWbAlHxRASoDfETYp6Al/SSBTGEfEE4k2Al5MBA").pages.at(0).comment ==
        "é パ😀\uFFFD");
}
