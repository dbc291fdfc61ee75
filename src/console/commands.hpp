#pragma once

#include "profile/home.hpp"

#include <cstdint>
#include <string>
#include <string_view>

/// The commands that print and end. Each throws, with a message for the user, if it fails.
namespace console {

enum class Format : std::uint8_t { Text, Json };

/// "-" is standard input.
void runScriptFile(const std::string& file, Format format);
void printSettings(const profile::Home& home, Format format);
void changeSetting(const profile::Home& home, std::string_view key, std::string_view value);
void printScores(const profile::Home& home, Format format);

/// One line on standard error, after the program's name.
void complain(std::string_view message);

} // namespace console
