#include "bot/duel.hpp"
#include "bot/outside_bot.hpp"
#include "support/catch.hpp"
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

TEST_CASE("an outside bot that fails forfeits with the cause, and its process is ended") {
    const std::string ready =
        R"(echo '{"type":"info"}'; read a; echo '{"type":"ready"}'; read a; read a; )";
    const auto [script, cause] = GENERATE_COPY(table<std::string, std::string>(
        {{"exit 3", "has ended"},
         {ready + "sleep 100", "no answer"},
         {ready + "echo nonsense; sleep 100", "JSON"},
         {"head -c 2000000 /dev/zero; sleep 100", "too long"},
         {ready +
              R"(echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":4,"y":9}}]}'; sleep 100)",
          "no legal move"}}));
    const testing::ScratchFolder folder;
    OutsideBot outside({"sh", "-c", "echo $$ > \"$0\"; " + script, folder / "id"},
                       std::chrono::seconds(cause == "no answer" ? 2 : 60));
    outside.lookAt(rules::Game({.mode = rules::Mode::Versus}));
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
