#include "replay/format/blocks.hpp"
#include "replay/format/bytes.hpp"
#include "replay/replay.hpp"
#include "support/catch.hpp"

#include <cstdint>
#include <string>

namespace {

struct Version1Header {
    int mode = 0;
    int level = 1;
    bool addsUndo = false;
    std::int64_t startedAt = 0;
};

/// The numbers are written out here, so that this test does not lean on any code that it checks.
std::string fileWith(const Version1Header& header) {
    std::string contents = "H";
    replay::putNumbers(contents, 1, header.mode, 1, header.level, 0, 0);
    replay::putNumbers(contents, 167, 33, 60, 25, 1, 1);
    replay::putNumbers(contents, 1, 1, 1, 0, header.addsUndo, 0, header.startedAt);
    return "NINEWELL\1" + replay::blockOf(contents);
}

} // namespace

TEST_CASE("a version 1 mode that never existed is refused") {
    CHECK_THROWS_WITH(replay::decode(fileWith({.mode = GENERATE(6, 63, 66, 127)})),
                      ContainsSubstring("is damaged"));
}

TEST_CASE("a version 1 setup that the game never offered is refused") {
    const Version1Header header =
        GENERATE(Version1Header{.mode = 3, .level = 20}, Version1Header{.mode = 1, .level = 0},
                 Version1Header{.addsUndo = true});
    CHECK_THROWS_WITH(replay::decode(fileWith(header)),
                      ContainsSubstring("a setup that the game does not offer"));
}

TEST_CASE("a version 1 game from a clock that was before 1970 is not damaged") {
    // Version 1.0.0 stored such a date as a huge number.
    CHECK(replay::decode(fileWith({.startedAt = -86'400}))->header ==
          replay::Header{.spec = {.version = 1}});
}
