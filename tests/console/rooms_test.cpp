#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"

#include <nlohmann/json.hpp>

#include <csignal>
#include <deque>

TEST_CASE("three real programs meet on a server, and store one result", "[slow]") {
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    const std::string port = std::to_string(testing::freePort());
    const testing::ScratchFolder serversHome;
    const testing::Command serve{{program, "--home", serversHome.path(), "serve", "--bind",
                                  "127.0.0.1", "--port", port, "--room", "den1"}};
    testing::Process server(serve);
    REQUIRE(testing::eventually([&] { return !server.errors().empty(); }));
    std::array<testing::ScratchFolder, 3> homes;
    std::deque<testing::Process> bots;
    for (const testing::ScratchFolder& home : homes) {
        bots.emplace_back(
            testing::Command{{program, "--home", home.path(), "join", "127.0.0.1:" + port + "/DEN1",
                              "--bot", "8", "--players", "3", "--name", "<&>", "--json"}});
    }
    const testing::Outcome wrong = testing::run({{program, "--home", homes[0].path(), "join",
                                                  "127.0.0.1:" + port + "/NONE", "--bot", "1"}});
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.errors, ContainsSubstring("no room with that code"));

    // One leaves and one falls silent, which ends the match sooner than play would.
    REQUIRE(testing::eventually(
        [&] { return server.errors().find("a match of 3 begins") != std::string::npos; }));
    bots[0].signal(SIGINT);
    bots[1].signal(SIGSTOP);
    CHECK(bots[2].wait() == 0);
    bots[1].signal(SIGCONT);
    CHECK(bots[1].wait() == 0);
    const nlohmann::json match = nlohmann::json::parse(bots[2].output()).at("match");
    CHECK(match == nlohmann::json::parse(bots[1].output()).at("match"));
    CHECK(match.at("names") == std::vector<std::string>{"<&>", "<&> 2", "<&> 3"});
    CHECK(match.at("winner").is_number());
    server.signal(SIGTERM);
    CHECK(server.wait() == 0);

    std::filesystem::remove(serversHome / "key.pem");
    const testing::Process impostor(serve);
    REQUIRE(testing::eventually([&] { return !impostor.errors().empty(); }));
    const testing::Outcome warned = testing::run({{program, "--home", homes[2].path(), "join",
                                                   "127.0.0.1:" + port + "/DEN1", "--bot", "1"}});
    CHECK(warned.status == 1);
    CHECK_THAT(warned.errors, ContainsSubstring("another key"));
    CHECK_THAT(impostor.errors(), !ContainsSubstring("is here"));
}
