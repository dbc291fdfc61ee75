#include "console/commands.hpp"
#include "console/terminal_play.hpp"
#include "play/command_line.hpp"

#include <cstdio>

namespace {

int runProgram(int count, char** arguments) {
    play::CommandLine line(
        "ninewell-console",
        "Ninewell in a terminal. With no command, it goes on with a saved game or plays Classic.");
    bool json = false;
    const auto addCommand = [&](const char* name, const char* description) {
        CLI::App* const command = line.app().add_subcommand(name, description);
        command->add_flag("--json", json, "Print JSON");
        return command;
    };

    std::string script;
    CLI::App* const run = addCommand("run", "Run a script");
    run->add_option("SCRIPT", script, "A file, or - for standard input")->required();
    std::optional<std::string> record;
    run->add_option("--record", record, "Write the game's replay to this file")->type_name("FILE");

    std::vector<std::string> files;
    CLI::App* const verify = addCommand("verify", "Play replays again, and check their results");
    verify->add_option("FILE", files, "The replays")->required();

    bool csv = false;
    CLI::App* const history = addCommand("history", "List past games, newest first");
    history->add_flag("--csv", csv, "Print CSV")->excludes("--json");

    std::string key;
    std::string value;
    CLI::App* const config = addCommand("config", "Print where config.xml is, and the settings");
    CLI::App* const set = config->add_subcommand("set", "Change one setting");
    set->add_option("KEY", key, "Such as sound.music")->required();
    set->add_option("VALUE", value, "Such as 70")->required();

    CLI::App* const scores = addCommand("scores", "Print the best five scores of each mode");

    if (const std::optional<int> status = line.parse(count, arguments)) {
        return *status;
    }
    const console::Format format = json ? console::Format::Json : console::Format::Text;
    bool succeeded = true;
    if (run->parsed()) {
        console::runScriptFile(script, format, record);
    } else if (verify->parsed()) {
        succeeded = console::verifyFiles(files, format);
    } else if (history->parsed()) {
        console::printHistory(line.home(), csv ? console::Format::Csv : format);
    } else if (set->parsed()) {
        console::changeSetting(line.home(), key, value);
    } else if (config->parsed()) {
        console::printSettings(line.home(), format);
    } else if (scores->parsed()) {
        console::printScores(line.home(), format);
    } else {
        console::playInTerminal(line.home(), {line.mode(), line.seed(), line.replayToWatch()});
        return 0;
    }
    if (std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    return succeeded ? 0 : play::exitFailure;
}

} // namespace

int main(int count, char** arguments) {
    try {
        return runProgram(count, arguments);
    } catch (const std::exception& error) {
        console::complain(error.what());
        return play::exitFailure;
    }
}
