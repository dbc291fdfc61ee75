#pragma once

#include "learn/puzzles/puzzle.hpp"
#include "net/address.hpp"
#include "profile/home.hpp"
#include "profile/settings/settings.hpp"
#include "replay/replay.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The commands that print and end. Each throws, with a message for the user, if it fails.
namespace console {

enum class Format : std::uint8_t { Text, Json, Csv };

/// The file "-" is standard input. With a `record`, the game's replay is written there.
void runScriptFile(const std::string& file, Format format,
                   const std::optional<engine::Path>& record);
/// Returns whether all the replays are valid.
bool verifyFiles(const std::vector<std::string>& files, Format format);
void printHistory(const profile::Home& home, Format format);
/// Returns whether every file was taken. `me` is the player's name in the matches among them.
bool importFiles(const profile::Home& home, const std::vector<std::string>& files,
                 const std::optional<std::string>& me, Format format);

/// Chooses one player's side of one round in a file of any game that can be read.
struct SideChoice {
    engine::Path file{};
    /// Rounds count from 1. Without one, it is the last that the player lost.
    std::optional<int> round{};
    std::optional<std::string> player{};
};

/// The result has its match, if the file is one.
replay::SharedReplay openSide(const SideChoice& choice, const profile::Home& home);

void printRuleSets(Format format);
void printRules(std::string_view name, Format format);

profile::Settings settingsOf(const profile::Home& home);
void printSettings(const profile::Home& home, Format format);
void changeSetting(const profile::Home& home, std::string_view key, std::string_view value);
void printScores(const profile::Home& home, Format format);
/// Puts back the score of a ranked game in the history, which `file` names with or without a
/// folder.
void restoreScore(const profile::Home& home, const engine::Path& file, Format format);

/// Prints one line on standard error, after the program's name.
void complain(std::string_view message);

/// Without files, it lists the built-in lessons and the player's own. Returns whether every one
/// could be read and its solution reached the goal.
bool printLessons(const profile::Home& home, const std::vector<std::string>& files, Format format);

void printReport(const profile::Home& home, int matches, Format format);
/// The puzzles have the seeds from `seed` on.
void printPuzzles(learn::PuzzleKind kind, std::uint64_t seed, int count, Format format);

/// Prints a replay's game as a fumen code, with a page for each piece.
void printFumen(const SideChoice& choice, const profile::Home& home, Format format);

/// Serves rooms until a stop signal comes. The codes are those of rooms to keep open.
void serveRooms(const profile::Home& home, const net::Address& listening,
                const std::vector<std::string>& codes);

struct BotVisit {
    net::Address address{};
    int level = 0;

    /// The bot is ready once so many players are there.
    int players = 2;

    std::string name{};
};

/// Plays one match, stores it, and prints what `verify` would. Throws if it has no result.
void joinAsBot(const profile::Home& home, const BotVisit& visit, Format format);

} // namespace console
