#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Reads values as people type them. Anything that could mean two things has no value.
namespace profile {

/// Reads "80", "080", "+80", "-5" or "80.0". A number too large to hold becomes the largest there
/// is.
std::optional<std::int64_t> typedInteger(std::string_view text);
/// Reads a number that is not negative, perhaps in groups of three: "31200", "31,200", "31.200" or
/// "31 200".
std::optional<std::int64_t> typedCount(std::string_view text);
/// Gives the milliseconds of a time as a clock shows it: "1:02.345", "1:02,3", "1:02" or "1:00:00".
std::optional<std::int64_t> typedClockTime(std::string_view text);
/// A time may also be given in frames, at 60 a second.
inline constexpr double millisecondsAFrame = 1000.0 / 60;

/// Gives the milliseconds of "500", "16.7 ms", "1.5f", "0,5 s", "2 minutes", "1m 30s" or "1:30".
/// The mark in "1.500 s" may set off decimals or thousands, so that is read only if the thousands
/// would be more than `longest`, or if they are of milliseconds.
std::optional<std::int64_t> typedDuration(std::string_view text, std::int64_t longest);

/// Reads true, yes, on or 1, and their opposites.
std::optional<bool> typedSwitch(std::string_view text);
/// Reads a date with its year first, and gives it as YYYY-MM-DD.
std::optional<std::string> typedDate(std::string_view text);

/// Puts typed text in quotation marks, made short and safe for a message.
std::string inQuotes(std::string_view text);

} // namespace profile
