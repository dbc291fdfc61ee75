#include "replay/format/blocks.hpp"
#include "replay/format/fields.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/format/layout.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "support/random_spec.hpp"
#include "support/recordings.hpp"

#include <string>

using namespace replay;

namespace {

std::string field(std::string_view key, std::string_view value) {
    std::string bytes;
    putField(bytes, key, value);
    return bytes;
}

/// A Sprint's header with no more than it needs, and then `more`.
std::string sprintWith(const std::string& more) {
    return field("version", "\1") + field("mode", "sprint") + field("rule_set", "modern") +
           field("seat", "") + more;
}

} // namespace

TEST_CASE("a game under any rules is stored whole, and plays again as it was played") {
    const std::uint64_t seed = GENERATE(range(0, 60));
    CAPTURE(seed);
    Header header{testing::randomSpec(seed)};
    if (seed % 4 == 0) {
        header.spec.start.position = {.well = rules::Well(header.spec.rules.width),
                                      .hold = rules::PieceKind::S};
        header.spec.start.position->well.set({1, 2}, rules::Block::Garbage);
        header.spec.start.position->addToQueue(rules::PieceKind::L);
    }
    Recorder recorder(header);
    rules::Random random(seed);
    for (int move = 0; move < 150; ++move) {
        testing::moveAtRandom(recorder, random);
    }
    recorder.seal("");
    const Rerun rerun = verified(decode(recorder.bytes()));
    CHECK(rerun.replay()->header == header);
    CHECK(rerun.game() == recorder.game());
}

TEST_CASE("a header keeps who sat in each seat") {
    Header header = testing::matchOf(rules::mostSeats, rules::modes::classicVersus, 3);
    header.participants[1] = {Participant::Kind::Bot, "Bot level 8", 8, 4};
    header.participants[7] = {Participant::Kind::Remote, std::string(nameSize, '\xFF')};
    header.own = 5;
    CHECK(headerAtStart(openingOf(header)) == header);
}

TEST_CASE("a missing field has its default") {
    CHECK(headerIn(sprintWith("")) == Header{{.mode = rules::modes::sprint, .version = 1}});
}

TEST_CASE("a header that cannot be played is refused with its cause") {
    Header withUndo = testing::matchOf(2);
    withUndo.spec.flags.allowsUndo = true;
    const auto [bytes, cause] = GENERATE_COPY(table<std::string, std::string>({
        {field("version", "\4"), "version 4 of the rules"},
        {field("version", "\1") + field("mode", "bowling"),
         R"(the mode "bowling"; a newer Ninewell)"},
        {sprintWith(field("weather", "")), R"(the field "weather"; a newer Ninewell)"},
        {sprintWith(field("\x1b[2J", "")), "is damaged: it has an impossible field"},
        {sprintWith(field("rules", field("rotation", "drs"))), R"(the rotation "drs"; a newer)"},
        {sprintWith(field("rules", field("width", "\3"))), "an impossible width"},
        {sprintWith(field("own", "\1")), "an impossible own"},
        {sprintWith(field("seat", "")), "a match that the game does not offer"},
        {bytesOf(withUndo), "a match that the game does not offer"},
        {bytesOf(testing::matchOf(rules::mostSeats + 1)), "over 8 seats"},
        {bytesOf(Header{{.start = {.level = 5}}}), "a starting level that its rules do not have"},
    }));
    CHECK_THROWS_WITH(headerIn(bytes), ContainsSubstring(cause));
}

TEST_CASE("a mangled header with a right checksum is refused, or gives a game that can be played") {
    rules::Random random(1);
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        const std::string bytes =
            bytesOf(round % 2 == 0 ? Header{testing::randomSpec(round)} : testing::matchOf(3));
        try {
            Recorder recorder(headerIn(testing::mangled(bytes, random)));
            testing::moveAtRandom(recorder, random);
            REQUIRE(headerAtStart(recorder.bytes()) == recorder.header());
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 1500);
}

TEST_CASE("a game from a clock that was before 1970 is not damaged") {
    CHECK(decode(openingOf({.startedAt = -86'400}))->header.startedAt == 0);
}
