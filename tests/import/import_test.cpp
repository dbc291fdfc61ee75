#include "coach/analysis/analysis.hpp"
#include "coach/transcript.hpp"
#include "import/import.hpp"
#include "import/jstris/dealer.hpp"
#include "import/tetrio/dealer.hpp"
#include "notation/notation.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"
#include "replay/match_replay.hpp"
#include "replay/recorder.hpp"
#include "support/catch.hpp"
#include "support/foreign_games.hpp"
#include "support/random_input.hpp"

#include <fmt/format.h>

using namespace importing;
using namespace testing;

namespace {

replay::SharedReplay imported(std::string_view text, Viewpoint viewpoint = {}) {
    return replay::verified(replay::decode(replayOf(recordingIn(text), viewpoint))).replay();
}

std::string with(std::string text, std::string_view old, std::string_view replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

template <typename Dealer>
std::string firstPiecesOf(Dealer dealer, std::size_t count) {
    std::string letters;
    while (letters.size() < count) {
        letters += notation::letterOf(dealer.deal());
    }
    return letters;
}

} // namespace

TEST_CASE("seeds deal the pieces that they do in the other games") {
    CHECK(firstPiecesOf(tetrio::Dealer(1'742'887'628, false), 14) == "ZLIOJTSITJLOZS");
    CHECK(firstPiecesOf(tetrio::Dealer(1'742'887'628, true), 14) == "LIOJTSZITJLOZS");
    CHECK(firstPiecesOf(jstris::Dealer("c07yl8j"), 7) == "ISZOTLJ");
}

TEST_CASE("a sprint of either layout becomes an imported race with the player's own presses") {
    const int seed = GENERATE(range(1, 9));
    const std::string text = tetrioSprint(seed);
    const replay::SharedReplay replay = imported(text);
    CHECK(replay->bytes == imported(tetrioSprint(seed, /*hasOldLayout=*/true))->bytes);
    CHECK(replay->header.source == "TETR.IO");
    CHECK(replay->header.spec.mode->name == "league-sprint");
    CHECK(replay->seal.value().name == "Al");
    CHECK(replay->seal->result.kind == replay::Kind::Imported);
    CHECK(replay->seal->result.state == rules::State::Won);

    int presses = 0;
    for (auto at = text.find("keydown"); at != std::string::npos;
         at = text.find("keydown", at + 1)) {
        ++presses;
    }
    CHECK(replay::verified(replay).timeline().tally().presses == presses);
}

TEST_CASE("a match keeps one order of seats, and is won by the player whom its file names") {
    const replay::SharedReplay replay = imported(tetrioMatch(5, 3, 30, GENERATE(false, true)), {1});
    const replay::MatchReplay& match = *replay->match;
    CHECK(match.header.participants[1].name == "Al");
    CHECK(match.match.winner() == 1);
    CHECK(match.match.totals(1).wins == 3);
    CHECK(match.match.totals(1).pieces == 90);
    CHECK(replay::verified(match.rounds[1].sides[1]).game().garbageQueue().rows() == 3);
}

TEST_CASE("a match of more rounds than ours can have is imported whole") {
    CHECK(imported(tetrioMatch(1, 12, 3))->match->match.totals(1).wins == 12);
}

TEST_CASE("a round that differs from its totals is left out, and the rest are kept") {
    const std::string text =
        with(tetrioMatch(5, 3, 30), R"("piecesplaced":30)", R"("piecesplaced":31)");
    CHECK(recordingIn(text).omissions ==
          std::vector<std::string>{"round 1 is left out, as it does not play as it says: its "
                                   "pieces come to 30, and it states 31"});
    CHECK(imported(text)->match->rounds.size() == 2);
    CHECK(imported(text)->match->match.winner() == 1);
}

TEST_CASE("a round that both players claim is left out, and one that neither claims is kept") {
    const std::string text = tetrioMatch(5, 3, 30);
    const std::string claimed = with(text, R"("topout")", R"("winner")");
    CHECK(recordingIn(claimed).omissions ==
          std::vector<std::string>{"round 1 is left out, as it has two winners"});
    CHECK(imported(claimed)->match->rounds.size() == 2);
    CHECK(imported(with(text, R"("winner")", R"("topout")"))->match->rounds.size() == 3);
}

TEST_CASE("garbage rises once it is confirmed and has waited, eight rows at most") {
    const auto risenAfter = [](int dropFrame, std::string_view confirmation) {
        const std::string attack =
            R"({"frame":1,"type":"ige","data":{"type":"KIND","data":{"type":"garbage","amt":9,"iid":1,"column":4}}},)";
        const std::string game = fmt::format(
            R"({{"gamemode":null,"ts":"2026-01-01T00:00:00Z","replay":{{"options":{{"version":19,"seed":1}},)"
            R"("results":{{"stats":{{"piecesplaced":1,"lines":0}}}},"events":[{}{})"
            R"({{"frame":{},"type":"keydown","data":{{"key":"hardDrop"}}}},{{"frame":99,"type":"end"}}]}}}})",
            with(attack, "KIND", "interaction"), with(attack, "KIND", confirmation), dropFrame);
        return coach::transcriptOf(imported(game)).turns.at(0).holes;
    };
    CHECK(risenAfter(21, "interaction_confirm") == std::vector(8, 4));
    CHECK(risenAfter(20, "interaction_confirm").empty());
    CHECK(risenAfter(50, "other").empty());
}

TEST_CASE("a game of Jstris is the same as JSON and as a code, however that was saved") {
    const replay::SharedReplay replay = imported(jstrisGame());
    const coach::Transcript transcript = coach::transcriptOf(replay);
    CHECK(notation::rowsOf(transcript.last.well(), 4) ==
          std::vector<std::string>{"......L...", ".SS.LLL...", "SS...T..OO", "IIIITTT.OO"});
    CHECK(transcript.last.hold() == rules::PieceKind::Z);
    CHECK(transcript.last.time() == 9500);
    // A tap that goes on to the wall is one press.
    CHECK(transcript.turns.front().lock.keys.moves == 1);
    CHECK(transcript.turns.back().finesseFaults == 6);

    std::string code = jstrisCodeOf(jstrisGame());
    CHECK(imported(code)->bytes == replay->bytes);
    std::ranges::replace(code, '+', ' ');
    CHECK(imported("\xEF\xBB\xBF" + code.insert(40, "\r\n") + "\r\n")->bytes == replay->bytes);
}

TEST_CASE("what cannot be imported is refused by name") {
    const std::string sprint = tetrioSprint(1);
    const auto option = [&sprint](const std::string& text) {
        return with(sprint, R"("g":0)", text);
    };
    const std::vector<std::pair<std::string, std::string>> refusals{
        {" \n", "is empty"},
        {R"({"name":"x"})", "is not a replay"},
        {sprint.substr(0, 900), "cut short"},
        {R"({"a":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}",
         "nested 32 deep"},
        {with(sprint, "40l", "zenith"), "Quick Play"},
        {with(sprint, R"("version":19)", R"("version":14)"), "version 14"},
        {option(R"("kickset":"ARS")"), R"(kick table "ARS")"},
        {option(R"("are":6)"), "entry delay"},
        {option(R"("boardwidth":20)"), "20 columns"},
        {option(R"("g":"fast")"), R"(in "g")"},
        {with(sprint, R"("frame":2,)", R"("frame":1e15,)"), R"(in "frame")"},
        {with(sprint, R"("seed":1)", R"("seed":2)"), "does not play as it says"},
        {with(jstrisGame(), "3.3", "2.1"), "before version 3"},
        {with(jstrisGame(), R"("m")", R"("rnd":1,"m")"), "another randomiser"},
        {with(jstrisGame(), "131072", "1"), "short of its goal"},
        {jstrisCodeOf(jstrisGame()).substr(0, 60), "cut short"},
    };
    for (const auto& [text, cause] : refusals) {
        CHECK_THROWS_WITH(imported(text), ContainsSubstring(cause));
    }
}

TEST_CASE("a code that expands without end is refused", "[slow]") {
    CHECK_THROWS_WITH(recordingIn(jstrisCodeOf(R"({"c":")" + std::string(4'300'000, 'a'))),
                      ContainsSubstring("over 4 MiB"));
}

TEST_CASE("a mangled file is refused with a cause, or gives a replay that verifies") {
    const std::string text =
        GENERATE(tetrioMatch(1, 2, 4), jstrisGame(), jstrisCodeOf(jstrisGame()));
    rules::Random random(1);
    for (int count = 0; count < 300; ++count) {
        try {
            const std::string bytes = replayOf(recordingIn(mangled(text, random)), {});
            CHECK_NOTHROW(replay::verified(replay::decode(bytes)));
        } catch (const Error& error) {
            CHECK_FALSE(std::string_view(error.what()).empty());
        }
    }
}

TEST_CASE("reports move only an imported game, and only as far as its well allows") {
    const auto verifyWith = [](const replay::Header& header, const rules::Report& report) {
        std::string log;
        replay::putEntry(log, {0, report});
        replay::verified(replay::decode(replay::openingOf(header) + replay::logBlockOf(log)));
    };
    const replay::Header header = imported(jstrisGame())->header;
    const rules::Piece piece = rules::spawned(rules::PieceKind::T, 19);
    CHECK_NOTHROW(verifyWith(header, rules::report::Enters{piece, {}}));
    CHECK_THROWS_WITH(verifyWith(header, rules::report::Enters{piece.moved({6, 0}), {}}),
                      ContainsSubstring("impossible"));
    CHECK_THROWS_WITH(verifyWith(header, rules::report::Locks{}), ContainsSubstring("impossible"));
    CHECK_THROWS_WITH(verifyWith({}, rules::report::Locks{.points = 1000}),
                      ContainsSubstring("impossible"));
}

TEST_CASE("an imported game can be played on from the analysis board, and then follows keys") {
    const coach::Transcript transcript = coach::transcriptOf(imported(tetrioSprint(1)));
    replay::Recorder practice({coach::Analysis(transcript, 12).resumedGame().value()});
    CHECK(practice.game().position() == transcript.turns.at(12).before.position());
    rules::Events events;
    practice.make(rules::KeyEvent{rules::Action::HardDrop, rules::KeyChange::Press}, events);
    CHECK(replay::verified(practice.replay()).game().piecesLocked() == 1);
}
