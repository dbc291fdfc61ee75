#pragma once

#include "profile/home.hpp"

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
void printRuleSets(Format format);
void printRules(std::string_view name, Format format);

void printSettings(const profile::Home& home, Format format);
void changeSetting(const profile::Home& home, std::string_view key, std::string_view value);
void printScores(const profile::Home& home, Format format);
/// Puts back the score of a ranked game in the history, which `file` names with or without a
/// folder.
void restoreScore(const profile::Home& home, const engine::Path& file, Format format);

/// Prints one line on standard error, after the program's name.
void complain(std::string_view message);

} // namespace console
