#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Helpers for UTF-8 text that people type.
namespace engine {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decoded(std::string_view text);
std::string encoded(std::u32string_view text);
/// In a text with half of a surrogate pair, all surrogates become U+FFFD.
std::string encoded(std::u16string_view text);

/// Removes the spaces, line ends and no-break spaces around a text.
std::string_view trimmed(std::string_view text);
/// Puts a plain space for each no-break or other special one, as a web page or a word processor
/// has.
std::string withPlainSpaces(std::string_view text);
/// Only ASCII letters change, so that the result never depends on the locale.
std::string lowerCased(std::string_view text);
/// These two know the letters of Latin-1.
std::string upperCased(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
/// Puts "\n" in place of "\r\n" and "\r".
std::string withUnixLineEnds(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits a text at every run of spaces and line ends, special spaces included.
std::vector<std::string> wordsIn(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);
/// Cuts a text short, but never in the middle of a character.
std::string firstCharacters(std::string_view text, std::size_t count);

/// Orders names as people count, with "2" before "10", and in any letter case.
bool isNaturallyBefore(std::string_view one, std::string_view other);

/// This is false for characters that steer a terminal or the text around them.
bool isPrintable(char32_t character);
/// This is true for the special spaces, and for characters that take no room at all.
bool isInvisible(char32_t character);
/// Makes a text safe to show. What is not printable becomes U+FFFD, and past `maxCharacters` the
/// text ends in "…".
std::string printable(std::string_view text, std::size_t maxCharacters = std::string::npos);

/// The value, if the whole of `text` is a decimal number that the type can hold.
template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace engine
