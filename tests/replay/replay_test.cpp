#include "engine/sys/files.hpp"
#include "replay/fingerprint.hpp"
#include "replay/format/blocks.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "support/recordings.hpp"

#include <map>
#include <set>

using namespace replay;

namespace {

Rerun replayed(std::string_view bytes) {
    return verified(decode(bytes));
}

std::string withLog(const std::vector<Entry>& entries) {
    std::string log;
    for (const Entry& entry : entries) {
        putEntry(log, entry);
    }
    return openingOf({}) + logBlockOf(log);
}

} // namespace

TEST_CASE("random play in every mode gives the same state live, replayed and resumed") {
    const rules::Mode* const mode = GENERATE(from_range(rules::soloModes()));
    const std::uint64_t seed = GENERATE(range(0, 6));
    CAPTURE(mode->name, seed);
    Recorder live = testing::randomGame(mode, seed, 100);
    Recorder resumed(replayed(live.bytes()));
    for (Recorder* recorder : {&live, &resumed}) {
        rules::Random random(seed, 1);
        for (int move = 0; move < 300; ++move) {
            testing::moveAtRandom(*recorder, random);
        }
        recorder->seal("Bo");
    }
    const Rerun rerun = replayed(live.bytes());
    CHECK(rerun.game() == live.timeline().game());
    CHECK(rerun.timeline().tally() == live.timeline().tally());
    CHECK(rerun.replay()->seal.value().name == "Bo");
    CHECK((resumed.bytes() == live.bytes()));
}

TEST_CASE("a game that ends by itself is recorded up to its last piece and millisecond") {
    const auto [setup, ending] = GENERATE(table<rules::GameSpec, rules::Ending>(
        {{{.mode = rules::modes::classic}, rules::Ending::BlockedOut},
         {{.mode = rules::modes::ultra, .start = {.seed = 2}}, rules::Ending::TimeUp}}));
    Recorder recorder = testing::tidyGame(setup, 60, 100);
    rules::Events events;
    recorder.letPass(1'000'000, events);
    REQUIRE(recorder.timeline().game().ending() == ending);
    CHECK(replayed(recorder.bytes()).game() == recorder.timeline().game());
}

TEST_CASE("a Sprint takes under 8 KiB") {
    Recorder recorder = testing::tidyGame({.mode = rules::modes::sprint}, 200, 130);
    recorder.seal("Bo");
    REQUIRE(recorder.result().state == rules::State::Won);
    CHECK(recorder.bytes().size() < 8 * 1024);
}

TEST_CASE("a file that is cut at any byte keeps every whole block") {
    Recorder recorder({.spec = {.mode = rules::modes::marathon}});
    std::map<std::size_t, int> piecesBySize{{recorder.bytes().size(), 0}};
    recorder.setListener(
        [&](std::string_view bytes) { piecesBySize[bytes.size()] = recorder.result().pieces; });
    for (rules::Random random(1); recorder.result().pieces < 8;) {
        testing::moveAtRandom(recorder, random);
    }
    recorder.seal("");
    for (std::size_t size = 0; size <= recorder.bytes().size(); ++size) {
        CAPTURE(size);
        const std::string cut = recorder.bytes().substr(0, size);
        if (size < piecesBySize.begin()->first) {
            REQUIRE_THROWS_AS(decode(cut), Error);
        } else {
            REQUIRE(replayed(cut).result().pieces ==
                    std::prev(piecesBySize.upper_bound(size))->second);
        }
    }
}

TEST_CASE("zeros that a power cut left at the end are dropped") {
    const std::string bytes = testing::tidyGame({}, 3).bytes();
    CHECK((decode(bytes + std::string(100, '\0'))->bytes == bytes));
}

TEST_CASE("a change to any bit is noticed") {
    Recorder recorder = testing::tidyGame({}, 3);
    recorder.seal("Bo");
    for (std::size_t bit = 0; bit < 8 * recorder.bytes().size(); ++bit) {
        std::string bytes = recorder.bytes();
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
        CAPTURE(bit);
        REQUIRE_THROWS_AS(decode(bytes), Error);
    }
}

TEST_CASE("a file that cannot be played is refused with its cause") {
    const rules::KeyEvent drop{rules::Action::HardDrop, rules::KeyChange::Press};
    const std::string seal = sealBlockOf({{.score = 999}, ""});
    const auto [bytes, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"", "is empty"},
        {"<ninewell/>", "is not a Ninewell replay"},
        {"NINEWELL\3", "format version 3; a newer Ninewell"},
        {"NINEWELL\1" + blockOf("H\2"), "version 2 of the rules"},
        {withLog({{longestPlay, drop}, {1, drop}}), "longer than 24 hours"},
        {withLog({{1234, drop}, {5, Check{7}}}), "the game differs at 1239 ms"},
        {withLog({{10'000'000, drop}}), "the game ends early at"},
        {withLog({{5, drop}}) + seal, "the result differs at 5 ms"},
        {openingOf({}) + seal + "more", "goes on after its end"},
        {withLog({{0, drop, 1}}), "an impossible move"},
        {withLog({{0, LeftRound{}}}), "an impossible move"},
    }));
    CHECK_THROWS_WITH(replayed(bytes), ContainsSubstring(cause));
}

TEST_CASE("mangled entries with right checksums play or are refused") {
    const Header header{.spec = {.mode = rules::modes::zen}};
    const std::string log = decode(testing::randomGame(rules::modes::zen, 1, 12).bytes())->log;
    rules::Random random(1);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        try {
            Rerun rerun(decode(openingOf(header) + logBlockOf(testing::mangled(log, random))));
            rerun.skip(40);
            // What is accepted must be a game that could have been played and recorded.
            Recorder recorder(header);
            rules::Events events;
            for (ByteReader reader(rerun.played()); !reader.isAtEnd();) {
                const Entry entry = takeEntry(reader);
                recorder.letPass(entry.wait, events);
                if (const auto* const move = std::get_if<rules::Move>(&entry.what)) {
                    recorder.make(*move, events);
                }
            }
            recorder.letPass(rerun.time() - recorder.timeline().elapsed(), events);
            recorder.flush();
            REQUIRE(replayed(recorder.bytes()).game().data() == rerun.game().data());
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 200);
}

TEST_CASE("the fingerprint follows every step of a game") {
    rules::Game game({.mode = rules::modes::dig});
    rules::Events events;
    std::set<std::uint32_t> seen;
    for (const rules::Input& input : testing::randomInputs(1, 60)) {
        game.apply(input, events);
        REQUIRE(seen.insert(fingerprintOf(game)).second);
    }
}

TEST_CASE("the replays of every released version still play as they did") {
    int files = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(SOURCE_FOLDER "/tests/replay/samples")) {
        CAPTURE(entry.path());
        CHECK(replayed(engine::readFile(entry.path(), maxMebibytes)).result().pieces > 0);
        ++files;
    }
    CHECK(files >= 18);
}
