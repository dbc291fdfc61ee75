#include "bot/solver/gaps.hpp"
#include "console/commands/analyse_command.hpp"
#include "console/commands/bot_commands.hpp"
#include "console/commands/commands.hpp"
#include "console/commands/solve_command.hpp"
#include "console/terminal/terminal_play.hpp"
#include "learn/progress/match_report.hpp"
#include "rules/spec/rule_table.hpp"
#include "session/command_line.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace {

#ifdef NDEBUG
constexpr bool isDebugBuild = false;
#else
constexpr bool isDebugBuild = true;
#endif

/// Declares each command beside what it does. The options live here until it has run.
class Program {
public:
    Program() {
        addGameCommands();
        addProfileCommands();
        addBotCommands();
        addSolveCommands();
        addAnalyseOptions();
        addLearnCommands();
        addRoomCommands();
    }

    int run(int count, char** arguments) {
        if (const std::optional<int> status = m_line.parse(count, arguments)) {
            return *status;
        }
        const auto chosen = std::ranges::find_if(
            m_commands, [](const auto& command) { return command.first->parsed(); });
        if (chosen == m_commands.end()) {
            console::playInTerminal(m_line.home(), opening());
            return 0;
        }
        chosen->second();
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return m_succeeded ? 0 : session::exitFailure;
    }

private:
    CLI::App& add(const char* name, const char* description, std::function<void()> action) {
        CLI::App* const command = m_line.app().add_subcommand(name, description);
        command->add_flag("--json", m_json, "Print JSON");
        m_commands.emplace_back(command, std::move(action));
        return *command;
    }

    [[nodiscard]] console::Opening opening() const {
        console::Opening opening{m_line.mode(), m_line.seed(), m_line.replayToWatch(),
                                 m_line.fumen(), m_line.customGame()};
        if (const std::optional<std::string> lesson = m_line.lesson()) {
            opening.subject = learn::subjectIn(*lesson, m_line.home());
        }
        if (const std::optional<std::string> analysed = m_line.analysed()) {
            opening.subject = learn::boardOfArgument(*analysed, m_line.home(), console::complain);
        }
        opening.showsMenu = m_menu->parsed();
        opening.debugs = isDebugBuild || m_line.debugs();
        return opening;
    }

    [[nodiscard]] console::Format format() const {
        return m_json ? console::Format::Json : console::Format::Text;
    }

    [[nodiscard]] rules::GameSpec gameForBot() const {
        rules::GameSpec spec = m_line.customGame().value_or(rules::gameOf(m_line.mode(), 1));
        spec.start.seed = m_line.seed().value_or(1);
        spec.start.level = m_startLevel.value_or(spec.start.level);
        return spec;
    }

    void addRecord(CLI::App& command,
                   const char* description = "Write the game's replay to this file",
                   const char* typeName = "FILE") {
        command
            .add_option_function<std::string>(
                "--record", [this](const std::string& file) { m_record = engine::pathOf(file); },
                description)
            ->type_name(typeName);
    }

    void addSideChoice(CLI::App& command) {
        command
            .add_option_function<std::string>(
                "FILE", [this](const std::string& file) { m_side.file = engine::pathOf(file); },
                "A replay of Ninewell, TETR.IO or Jstris")
            ->required();
        command.add_option("--round", m_side.round, "Of a match; by default the last one lost");
        command.add_option("--player", m_side.player, "Of a match; by default you")
            ->type_name("NAME");
    }

    void addLevel(CLI::App& command) {
        command.add_option("--level", m_level, "How well the bot plays")
            ->check(CLI::Range(1, bot::levelCount))
            ->capture_default_str();
    }

    void addGameCommands() {
        CLI::App& run = add("run", "Run a script",
                            [this] { console::runScriptFile(m_subject, format(), m_record); });
        run.add_option("SCRIPT", m_subject, "A file, or - for standard input")->required();
        addRecord(run);

        add("verify", "Play replays again, and check their results",
            [this] { m_succeeded = console::verifyFiles(m_files, format()); })
            .add_option("FILE", m_files, "The replays")
            ->required();

        add("rules", "List the rule sets, or the keys and values of one", [this] {
            if (m_subject.empty()) {
                console::printRuleSets(format());
            } else {
                console::printRules(m_subject, format());
            }
        }).add_option("NAME", m_subject, "A rule set");

        addSideChoice(add("review", "List the placements of a replay that cost most",
                          [this] { console::printReview(m_side, m_line.home(), format()); }));
    }

    void addProfileCommands() {
        add("history", "List past games, newest first",
            [this] {
                console::printHistory(m_line.home(), m_csv ? console::Format::Csv : format());
            })
            .add_flag("--csv", m_csv, "Print CSV")
            ->excludes("--json");

        CLI::App& importer =
            add("import", "Add games from TETR.IO and Jstris to the history", [this] {
                m_succeeded = console::importFiles(m_line.home(), m_files, m_me, format());
            });
        importer.add_option("FILE", m_files, "Replays, folders of them, or - for standard input")
            ->required();
        importer.add_option("--me", m_me, "Your name in those matches")->type_name("NAME");

        CLI::App& config = add("config", "Print where config.xml is, and the settings", [this] {
            if (m_line.app().get_subcommand("config")->got_subcommand("set")) {
                console::changeSetting(m_line.home(), m_subject, m_value);
            } else {
                console::printSettings(m_line.home(), format());
            }
        });
        CLI::App& set = *config.add_subcommand("set", "Change one setting");
        set.add_option("KEY", m_subject, "Such as sound.music")->required();
        set.add_option("VALUE", m_value, "Such as 70")->required();

        add("scores", "Print the best five scores of each mode",
            [this] { console::printScores(m_line.home(), format()); });

        add("restore", "Put the score of a ranked game back into config.xml",
            [this] { console::restoreScore(m_line.home(), engine::pathOf(m_subject), format()); })
            .add_option("FILE", m_subject, "A replay in the history")
            ->required();
    }

    void addBotCommands() {
        constexpr int mostPieces = 1'000'000;
        CLI::App& selfplay = add("selfplay", "Let the bot play, as fast as it can", [this] {
            console::playBot({gameForBot(), m_level, m_pieces, m_record}, format());
        });
        m_line.addMode(selfplay);
        addLevel(selfplay);
        selfplay.add_option("--start-level", m_startLevel, "The game's own level to begin at")
            ->check(CLI::Range(0, rules::ruleNamed("start_level")->max));
        selfplay
            .add_option("--pieces", m_pieces, "Stop after this many; 1000 in a mode without a goal")
            ->check(CLI::Range(1, mostPieces));
        addRecord(selfplay);

        CLI::App& duel = add("duel", "Let two bots play each other", [this] {
            for (std::optional<bot::Contender>& contender : m_bots) {
                contender->thinkingTime = std::chrono::milliseconds(m_thinkingTime);
                contender->isBlind = m_isBlind;
            }
            console::playDuel({*m_bots[0], *m_bots[1]}, m_games, m_line.seed().value_or(1),
                              m_record, format());
        });
        session::addParsed(duel, "A", "A level from 1 to 8, or tbp:COMMAND", m_bots[0]);
        session::addParsed(duel, "B", "The same", m_bots[1]);
        duel.add_option("--games", m_games, "How many")
            ->check(CLI::Range(1, 10'000))
            ->capture_default_str();
        duel.add_option("--think", m_thinkingTime, "Milliseconds a piece, for an outside bot")
            ->check(CLI::Range(0, 60'000))
            ->capture_default_str();
        duel.add_flag("--blind", m_isBlind,
                      "Hide waiting garbage from our bot, as from an outside one");
        addRecord(duel, "Write each game's replay into this folder", "DIR");
        m_line.addSeed(duel);

        CLI::App& perft = add("perft", "Count the ways to place some pieces",
                              [this] { console::countPlacements(m_subject, m_spins, format()); });
        perft.add_option("QUEUE", m_subject, "Piece letters, such as IOLJ")->required();
        perft.add_flag("--spins", m_spins, "Count each kind of T-spin by itself");

        addLevel(add("tbp", "Be a bot that speaks the Tetris Bot Protocol",
                     [this] { m_succeeded = console::speakTbp(m_level, NINEWELL_VERSION); }));
    }

    void addSolveCommands() {
        CLI::App& solve = add("solve", "Count the queues that make a perfect clear",
                              [this] { console::solve(m_solve, format()); });
        solve
            .add_option("--board", m_solve.board, "Rows from the top, joined by /, or a fumen code")
            ->expected(0, 1);
        solve.add_option("--queue", m_solve.queue, "A pattern, such as I,*p4, or a quiz");
        solve
            .add_option("--rows", m_solve.rows,
                        "How many rows to clear; at most 4 unless the board says")
            ->check(CLI::Range(1, bot::mostRowsToSolve));
        solve.add_flag("--failures", m_solve.listsFailures, "List the queues that fail");
        solve.add_flag("--solutions", m_solve.listsSolutions,
                       "List the solutions, the most useful first");
        addQueueOptions(solve, m_solve);

        CLI::App& cover = add("cover", "Count the queues that build a setup",
                              [this] { console::cover(m_cover, format()); });
        cover
            .add_option("SETUP", m_cover.setups,
                        "A fumen code, or rows with each piece in its letter")
            ->required();
        cover.add_option("--queue", m_cover.queue, "A pattern, such as *p7")->required();
        cover.add_flag("--mirror", m_cover.withMirror, "Count the mirror images too");
        addQueueOptions(cover, m_cover);
    }

    static void addQueueOptions(CLI::App& command, console::QueueRequest& request) {
        command.add_flag("--no-hold", request.withoutHold, "Play the pieces in their order");
        command.add_flag("--no-soft-drop", request.withoutSoftDrop,
                         "Only drop pieces straight down");
        command.add_flag("--half-turns", request.withHalfTurns, "Allow half turns");
        command.add_option("--threads", request.threads, "How many; by default one for each core")
            ->check(CLI::Range(1, 256));
    }

    /// With a queue, `analyse` prints its answer and does not open the board.
    void addAnalyseOptions() {
        CLI::App& analyse = m_line.analyseCommand();
        CLI::Option* const queue = analyse
                                       .add_option("--queue", m_analyse.queue,
                                                   "Print the best placements for these pieces")
                                       ->excludes("FILE");
        analyse
            .add_option("--board", m_analyse.board,
                        "Rows from the top, joined by /, or a fumen code")
            ->expected(0, 1)
            ->needs(queue);
        analyse.add_option("--hold", m_analyse.hold, "The piece in the hold")->needs(queue);
        analyse.add_option("--rules", m_analyse.rules, "A rule set")
            ->capture_default_str()
            ->needs(queue);
        analyse.add_option("--lines", m_analyse.lines, "How many placements")
            ->check(CLI::Range(1, 100))
            ->capture_default_str()
            ->needs(queue);
        analyse.add_flag("--json", m_json, "Print JSON")->needs(queue);
        analyse.callback([this, &analyse, queue] {
            if (queue->count() > 0) {
                m_commands.emplace_back(&analyse,
                                        [this] { console::analyse(m_analyse, format()); });
            }
        });
    }

    void addLearnCommands() {
        add("lessons", "List the lessons, and play the solution of each", [this] {
            m_succeeded = console::printLessons(m_line.home(), m_files, format());
        }).add_option("FILE", m_files, "Lessons to check in place of those");

        add("report", "Compare your last matches with your opponents'",
            [this] { console::printReport(m_line.home(), m_matches, format()); })
            .add_option("--last", m_matches, "How many matches")
            ->check(CLI::Range(1, 10'000))
            ->capture_default_str();

        const std::vector<std::string> kinds(learn::puzzleKindNames.begin(),
                                             learn::puzzleKindNames.end());
        CLI::App& puzzles = add("puzzles", "Make puzzles", [this, kinds] {
            const auto kind =
                static_cast<learn::PuzzleKind>(std::ranges::find(kinds, m_subject) - kinds.begin());
            console::printPuzzles(kind, m_line.seed().value_or(1), m_count, format());
        });
        puzzles.add_option("KIND", m_subject, "What they ask for")
            ->required()
            ->check(CLI::IsMember(kinds));
        puzzles.add_option("--count", m_count, "How many")
            ->check(CLI::Range(1, 10'000))
            ->capture_default_str();
        m_line.addSeed(puzzles);

        addSideChoice(add("fumen", "Print a replay's game as the pages of a fumen",
                          [this] { console::printFumen(m_side, m_line.home(), format()); }));
    }

    void addRoomCommands() {
        CLI::App& serve = add("serve", "Serve rooms, without a window",
                              [this] { console::serveRooms(m_line.home(), m_listening, m_codes); });
        session::addListening(serve, m_listening);
        serve.add_option("--room", m_codes, "Keep a room open under this code")
            ->type_name("CODE")
            ->check([](const std::string& code) {
                return net::isRoomCode(code) ? "" : "expected 4 to 16 letters and digits";
            });

        CLI::App& join = add("join", "Let a bot play one match in a room", [this] {
            m_visit.address = m_address.value();
            console::joinAsBot(m_line.home(), m_visit, format());
        });
        session::addParsed(join, "ADDRESS", "HOST[:PORT][/CODE], or an invitation", m_address);
        join.add_option("--bot", m_visit.level, "How well it plays")
            ->required()
            ->check(CLI::Range(1, bot::levelCount));
        join.add_option("--players", m_visit.players, "It is ready once so many are there")
            ->check(CLI::Range(2, rules::mostSeats))
            ->capture_default_str();
        session::addName(join, m_visit.name);
    }

    session::CommandLine m_line{
        "ninewell-console",
        "Ninewell in a terminal. With no command, it goes on with a saved game or plays Classic."};
    std::vector<std::pair<const CLI::App*, std::function<void()>>> m_commands;
    const CLI::App* m_menu = m_line.app().add_subcommand("menu", "Open the menu");
    bool m_succeeded = true;

    /// The first argument of a command that has one.
    std::string m_subject;
    std::vector<std::string> m_files;
    std::string m_value;

    std::optional<engine::Path> m_record;
    std::optional<int> m_pieces;
    std::optional<int> m_startLevel;
    std::array<std::optional<bot::Contender>, 2> m_bots;
    console::SolveRequest m_solve;
    console::CoverRequest m_cover;
    console::AnalyseRequest m_analyse;
    int m_games = 10;
    int m_count = 1;
    int m_matches = learn::MatchReport::usualMatches;
    net::Address m_listening;
    std::vector<std::string> m_codes;
    std::optional<net::Address> m_address;
    console::BotVisit m_visit;
    bool m_isBlind = false;
    int m_thinkingTime = bot::usualThinkingTime.count();
    console::SideChoice m_side;
    std::optional<std::string> m_me;
    int m_level = bot::defaultLevel;
    bool m_json = false;
    bool m_csv = false;
    bool m_spins = false;
};

} // namespace

int main(int count, char** arguments) {
    try {
        return Program().run(count, arguments);
    } catch (const std::exception& error) {
        console::complain(error.what());
        return session::exitFailure;
    }
}
