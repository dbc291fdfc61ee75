#include "bot/duel.hpp"
#include "bot/tbp/json.hpp"
#include "bot/tbp/outside_bot.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

#include <csignal>

using namespace bot;

TEST_CASE("a bot's command is split at spaces outside quotes, and nothing else is special") {
    CHECK(Contender::in(R"(tbp:"/my bots/a"  --x='1 2' $HOME;ls "")").command ==
          std::vector<std::string>{"/my bots/a", "--x=1 2", "$HOME;ls", ""});
    CHECK(Contender::in("8").level == 8);
    CHECK_THROWS_WITH(Contender::in("9"), ContainsSubstring("1 to 8"));
    CHECK_THROWS_WITH(Contender::in("tbp: "), ContainsSubstring("a command"));
    CHECK_THROWS_WITH(Contender::in("tbp:'a"), ContainsSubstring("quote"));
}

TEST_CASE("an outside bot that fails forfeits with the cause, and its process is ended", "[slow]") {
    const std::string ready =
        R"(echo '{"type":"info"}'; read a; echo '{"type":"ready"}'; read a; read a; )";
    const auto [script, cause] = GENERATE_COPY(table<std::string, std::string>(
        {{"exit 3", "has ended"},
         {ready + "sleep 100", "no answer"},
         {ready + "echo nonsense; sleep 100", "JSON"},
         {"head -c 2000000 /dev/zero; sleep 100", "too long"},
         {ready +
              R"(echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":4,"y":9}}]}'; sleep 100)",
          "no legal move"},
         {ready + R"(while echo '{"type":"suggestion","moves":[]}'; do read a; done)",
          "has no legal move"}}));
    const testing::ScratchFolder folder;
    OutsideBot outside(
        {"sh", "-c", "echo $$ > \"$0\"; " + script, folder / "id"},
        std::chrono::seconds(cause == "no answer" || cause == "has no legal move" ? 2 : 60));
    outside.lookAt(rules::Game({.mode = rules::modes::versus}));
    CHECK_THROWS_WITH(outside.think(noDeadline), ContainsSubstring(cause));
    CHECK(::kill(std::stoi(folder.read("id")), 0) != 0);
}

TEST_CASE("a program that does not exist forfeits its games") {
    Duel duel{{Contender{1}, Contender::in("tbp:/nowhere/bot")}};
    duel.playGame(1, [] { return true; });
    CHECK(duel.wins[0] == 1);
    CHECK_THAT(duel.forfeits.at(0), ContainsSubstring("cannot be started"));
}

TEST_CASE("the interval is Wilson's") {
    const Duel duel{.bots = {}, .wins = {18, 12}};
    CHECK(duel.interval().first == Approx(0.423).margin(0.001));
    CHECK(duel.interval().second == Approx(0.754).margin(0.001));
}

TEST_CASE("an outside bot is asked again after an empty answer, and told of its move at once") {
    // It notes the type of each message, and has no move until it is asked for the third time.
    const std::string script = R"sh(
        echo '{"type":"info"}'
        while read -r line; do
            type=${line##*'"type":"'}
            case $line in *'"play"'*) type=play ;; esac
            echo "${type%%'"'*}" >>"$0"
            case $line in
            *'"rules"'*) echo '{"type":"ready"}' ;;
            *'"suggest"'*)
                [ "$((asked += 1))" -ge 3 ] && moves=$1
                echo "{\"type\":\"suggestion\",\"moves\":[$moves]}" ;;
            esac
        done)sh";
    const rules::Game game({.mode = rules::modes::versus});
    std::vector<Placement> legal;
    addPlacements(Field(game.well()), game.piece().value(), freedomUnder(game.rules()), legal);
    const Placement dropped = legal.at(0);
    const testing::ScratchFolder folder;
    OutsideBot outside({"sh", "-c", script, folder / "heard", tbp::jsonOf(dropped).dump()});
    outside.lookAt(game);
    CHECK(outside.think(noDeadline).value().at(0).piece.cells() == dropped.piece.cells());
    CHECK(testing::eventually([&folder] {
        return folder.read("heard") == "rules\nstart\nsuggest\nsuggest\nsuggest\nplay\n";
    }));
}

TEST_CASE("an outside bot is not asked before its thinking time is up") {
    const std::string script =
        R"(echo '{"type":"info"}'; read a; echo '{"type":"ready"}'; cat >"$0")";
    testing::ScratchFolder folder;
    OutsideBot outside({"sh", "-c", script, folder.write("heard", "")}, OutsideBot::usualPatience,
                       std::chrono::hours(1));
    outside.lookAt(rules::Game({.mode = rules::modes::versus}));
    REQUIRE(testing::eventually([&] {
        outside.think(sliceFromNow());
        return folder.read("heard").ends_with('\n');
    }));
    CHECK_THAT(folder.read("heard"), ContainsSubstring("start") && !ContainsSubstring("suggest"));
}

TEST_CASE("an outside bot is told what is left in the bag, and is asked to quit") {
    const testing::ScratchFolder folder;
    const std::string script =
        R"(echo '{"type":"info"}'; read -r a; echo "$a" >"$0"; echo '{"type":"ready"}'
        while read -r a; do echo "$a" >>"$0"; case $a in *quit*) exit;; esac; done)";
    const rules::Game game({.mode = rules::modes::versus});
    const auto heard = [&folder] {
        return std::filesystem::exists(folder / "log") ? folder.read("log") : "";
    };
    {
        OutsideBot outside({"sh", "-c", script, folder / "log"});
        outside.lookAt(game);
        REQUIRE(testing::eventually([&] {
            outside.think(sliceFromNow());
            return heard().find("suggest") != std::string::npos;
        }));
    }
    const char seventh = testing::piecesDealt(game.spec(), 7).back();
    CHECK_THAT(heard(), ContainsSubstring(R"("randomizer":"seven_bag")"));
    CHECK_THAT(heard(), ContainsSubstring(std::string(R"("bag_state":[")") + seventh + R"("])"));
    CHECK_THAT(heard(), ContainsSubstring(R"({"type":"quit"})"));
}
