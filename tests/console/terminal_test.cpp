#include "profile/history/replay_files.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/recordings.hpp"

#include <csignal>

namespace {

/// The console build in a real terminal. A shell around it reports how it left the terminal,
/// and on Enter starts it again without arguments.
class Tmux {
public:
    explicit Tmux(const std::string& columns = "80",
                  const std::vector<std::string>& arguments = {"play", "classic", "--seed", "1"}) {
        const engine::Path script = m_home.write("session.sh", R"sh(
            before=$(stty -g)
            sh -c 'echo $$ >"$1/pid"; exec "$0" --home "$@"' "$@"
            echo "status $?"
            [ "$before" = "$(stty -g)" ] && echo "terminal restored" || echo "terminal spoilt"
            read -r _
            exec "$1" --home "$2")sh");
        REQUIRE(testing::eventually([this] { return std::filesystem::exists(m_home / "socket"); }));
        std::vector<std::string> words{
            "new-session", "-d",   "-x",
            columns,       "-y",   "24",
            "sh",          script, std::string(PROGRAM_FOLDER) + "/ninewell-console",
            m_home.path()};
        words.insert(words.end(), arguments.begin(), arguments.end());
        tmux(words);
    }

    std::string tmux(std::vector<std::string> words) const {
        words.insert(words.begin(), {"tmux", "-u", "-S", m_home / "socket"});
        return testing::run({words, {"TMUX"}}).output;
    }

    void press(const std::string& key) const { tmux({"send-keys", key}); }
    void signal(int number) const { ::kill(std::stoi(m_home.read("pid")), number); }
    [[nodiscard]] std::string screen() const { return tmux({"capture-pane", "-p"}); }
    [[nodiscard]] profile::Home home() const { return {m_home.path(), m_home.path()}; }
    [[nodiscard]] std::string config() const { return m_home.read("config.xml"); }
    [[nodiscard]] bool shows(const std::string& text) const {
        return screen().find(text) != std::string::npos;
    }

    void await(const std::string& text) const {
        if (!testing::eventually([&] { return shows(text); })) {
            FAIL("no \"" << text << "\" in\n" << screen());
        }
    }

private:
    testing::ScratchFolder m_home;
    /// The leak checker can spin for ever if the terminal is taken away while it runs.
    testing::Process m_server{{{"tmux", "-D", "-u", "-f", "/dev/null", "-S", m_home / "socket"},
                               {"TMUX", "LC_ALL=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0"}}};
};

} // namespace

TEST_CASE("a whole game in the terminal ends with a named score") {
    const Tmux terminal;
    terminal.await("NEXT");
    CHECK_THAT(terminal.tmux({"capture-pane", "-p", "-e"}),
               ContainsSubstring("\x1B[38;5;") || ContainsSubstring("\x1B[33m"));
    REQUIRE(
        testing::eventually([&] { return terminal.press("Space"), terminal.shows("Your name"); }));
    terminal.tmux({"send-keys", "-l", "<&\"é фx"});
    terminal.press("BSpace");
    terminal.press("Enter");
    terminal.await("1 <&\"é ф");
    terminal.press("q");
    terminal.await("status 0\nterminal restored");
    CHECK_THAT(terminal.config(), ContainsSubstring(R"(name="&lt;&amp;&quot;é ф")"));
}

TEST_CASE("the terminal is restored and the game saved after any stop signal") {
    const Tmux terminal;
    terminal.await("NEXT");
    terminal.press("Space");
    terminal.await("locked");
    terminal.signal(GENERATE(SIGTERM, SIGINT, SIGHUP, SIGQUIT));
    terminal.await("status 0\nterminal restored");
    CHECK(profile::verifyReplay(profile::savedGames(terminal.home()).at(0).file).result().score ==
          15);
}

TEST_CASE("the terminal is restored after a crash") {
    const Tmux terminal;
    terminal.await("NEXT");
    terminal.signal(SIGABRT);
    terminal.await("status 134\nterminal restored");
}

TEST_CASE("a pause hides the well, and single steps move the clock", "[slow]") {
    const Tmux terminal;
    terminal.await("[]");
    terminal.press("p");
    terminal.await("PAUSED");
    CHECK_FALSE(terminal.shows("[]"));
    terminal.press("p");
    terminal.press("n");
    terminal.await("frozen");
    REQUIRE(testing::eventually([&] { return terminal.press("n"), terminal.shows("000 ms"); }));
    terminal.press(".");
    terminal.await("001 ms");
}

TEST_CASE("a terminal that is too small is named, at the start and in play") {
    const Tmux narrow("59");
    narrow.await("too small: it is 59x24");
    narrow.await("status 1\nterminal restored");

    const Tmux terminal;
    terminal.await("NEXT");
    terminal.tmux({"resize-window", "-x", "30", "-y", "10"});
    terminal.await("Needs 60x24");
    terminal.tmux({"resize-window", "-x", "80", "-y", "24"});
    terminal.await("PAUSED");
}

TEST_CASE("Zen in the terminal has hold, every turn and undo") {
    const Tmux terminal("80", {"play", "zen"});
    terminal.await("HOLD");
    for (const auto& [key, logged] : {std::pair{"c", "held"},
                                      {"z", "west"},
                                      {"a", "east"},
                                      {"Space", "locked"},
                                      {"u", "rewound"}}) {
        terminal.press(key);
        terminal.await(logged);
    }
    CHECK_THAT(terminal.screen(), Matches(R"([^]*SCORE[^\n]*\n 0 [^]*)"));
}

TEST_CASE("a replay is watched, analysed, played on, saved and continued in the terminal") {
    testing::ScratchFolder folder;
    const Tmux terminal(
        "80",
        {"watch",
         folder.write("game", testing::tidyGame({.mode = rules::modes::sprint}, 20).bytes())});
    terminal.await("B analyse");
    terminal.press("End");
    terminal.await(" 33 ");
    terminal.press("b");
    terminal.await("1 Best");
    terminal.press("Space");
    terminal.await("Your try");
    terminal.press("Enter");
    terminal.await("practice");
    terminal.press("Space");
    terminal.press("q");
    terminal.await("status 0\nterminal restored");
    terminal.press("Enter");
    terminal.await("PAUSED");
    CHECK(terminal.shows("practice"));
}

TEST_CASE("a letter that a terminal does not send as UTF-8 is not dropped in silence") {
    const Tmux terminal;
    terminal.await("NEXT");
    REQUIRE(
        testing::eventually([&] { return terminal.press("Space"), terminal.shows("Your name"); }));
    terminal.tmux({"send-keys", "-H", "52", "e9", "6d", "79"}); // This is "Rémy" in Latin-1.
    terminal.await("Rmy_");
    terminal.await("set this terminal to UTF-8");
}

TEST_CASE("the terminal's menu leads to a lesson, a match and the review of a game", "[slow]") {
    const Tmux terminal("80", {"menu"});
    terminal.await("Best scores");
    terminal.tmux({"send-keys", "Down", "Down", "Down", "Enter", "Enter", "Enter", "Enter"});
    terminal.await("Move and drop");
    terminal.tmux({"send-keys", "Left", "Left", "Space"});
    terminal.await("WELL DONE");
    terminal.press("q");
    terminal.await("status 0\nterminal restored");

    const Tmux versus("80", {"menu"});
    versus.await("Best scores");
    versus.tmux({"send-keys", "Down", "Down", "Enter", "Enter"});
    REQUIRE(testing::eventually([&] { return versus.press("Space"), versus.shows("You lose"); }));
    versus.press("v");
    versus.await("THIS IS BETTER");
    versus.press("Enter");
    versus.await("1 Best");
}

TEST_CASE("a terminal that reports releases gets DAS") {
    const Tmux terminal("80", {"play", "zen", "--seed", "1"});
    terminal.await("HOLD");
    const auto send = [&terminal](const std::string& sequence) {
        terminal.tmux({"send-keys", "-l", "\x1B[" + sequence});
    };
    send("?0u");
    send("?31u");
    send("D");
    REQUIRE(testing::eventually([&] { return terminal.shows("│[]") || terminal.shows("│::"); }));
    send("1;1:3D");
    send("99;5u");
    terminal.await("status 0\nterminal restored");
}

TEST_CASE("Ctrl+S does not freeze the terminal") {
    const Tmux terminal;
    terminal.await("NEXT");
    terminal.press("C-s");
    terminal.press("Escape");
    terminal.await("PAUSED");
}

TEST_CASE("a terminal that grants no releases goes back to plain keys") {
    const Tmux terminal;
    terminal.await("NEXT");
    // These are the two answers of Zellij, and then an arrow as ncurses knows it.
    terminal.tmux({"send-keys", "-l", "\x1B[?0u\x1B[?1u"});
    terminal.press("Left");
    terminal.await("shifted");
    terminal.tmux({"send-keys", "-l", "\x1B[99;5u"});
    terminal.await("status 0\nterminal restored");
}
