#include "profile/typed_values.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>

namespace profile {
namespace {

constexpr std::string_view digits = "0123456789";

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

std::int64_t saturatedValue(std::string_view allDigits) {
    return engine::numberIn<std::int64_t>(allDigits).value_or(
        std::numeric_limits<std::int64_t>::max());
}

/// Drops a fraction of one or two zeros. "1.0" may mean "all of it", and three zeros may be
/// thousands, so those stay.
std::string_view withoutZeroFraction(std::string_view text) {
    for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
        if (text.ends_with(zeros) && text.substr(0, text.size() - zeros.size()) != "1") {
            return text.substr(0, text.size() - zeros.size());
        }
    }
    return text;
}

/// The digits of a number whose groups of three are all set off by `separator`.
std::optional<std::string> ungrouped(std::string_view text, std::string_view separator) {
    constexpr std::size_t groupSize = 3;
    const std::size_t firstGroup = text.find(separator);
    if (firstGroup == 0 || firstGroup > groupSize || text.starts_with('0')) {
        return std::nullopt;
    }
    std::string joined(text.substr(0, firstGroup));
    text.remove_prefix(firstGroup);
    while (!text.empty()) {
        if (!text.starts_with(separator) || text.size() < separator.size() + groupSize) {
            return std::nullopt;
        }
        text.remove_prefix(separator.size());
        joined += text.substr(0, groupSize);
        text.remove_prefix(groupSize);
    }
    return joined;
}

} // namespace

std::optional<std::int64_t> typedInteger(std::string_view text) {
    text = withoutZeroFraction(engine::trimmed(text));
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (!isDigits(text)) {
        return std::nullopt;
    }
    return negative ? -saturatedValue(text) : saturatedValue(text);
}

std::optional<std::int64_t> typedCount(std::string_view text) {
    if (const auto plain = typedInteger(text)) {
        return *plain >= 0 ? plain : std::nullopt;
    }
    for (const std::string_view separator : {",", ".", " ", "'", "\u2019", "\u00A0", "\u202F"}) {
        const auto joined = ungrouped(engine::trimmed(text), separator);
        if (joined && isDigits(*joined)) {
            return saturatedValue(*joined);
        }
    }
    return std::nullopt;
}

std::optional<std::int64_t> typedClockTime(std::string_view text) {
    constexpr std::size_t mostDecimals = 3;
    text = engine::trimmed(text);
    const std::size_t mark = text.find_first_of(".,");
    std::string decimals(mark == std::string_view::npos ? "0" : text.substr(mark + 1));
    const std::vector<std::string_view> parts = engine::split(text.substr(0, mark), ':');
    if (parts.size() < 2 || parts.size() > 3 || !isDigits(decimals) ||
        decimals.size() > mostDecimals) {
        return std::nullopt;
    }
    std::int64_t seconds = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto value = engine::numberIn<std::uint16_t>(parts[index]);
        if (!value || (index > 0 && (parts[index].size() != 2 || *value >= 60))) {
            return std::nullopt;
        }
        seconds = seconds * 60 + *value;
    }
    decimals.resize(mostDecimals, '0');
    return seconds * 1000 + saturatedValue(decimals);
}

std::optional<std::int64_t> typedFrames(std::string_view text) {
    const std::size_t unitAt = std::min(text.find('f'), text.size());
    const std::string_view unit = text.substr(unitAt);
    std::string number(engine::trimmed(text.substr(0, unitAt)));
    // No time is a thousand frames long, so a comma can only be a decimal one.
    std::ranges::replace(number, ',', '.');
    const std::optional<double> frames = engine::numberIn<double>(number);
    const bool hasUnit = unit == "f" || unit == "frame" || unit == "frames";
    if (!hasUnit || !frames || !(std::abs(*frames) < 1e6)) {
        return std::nullopt;
    }
    return std::llround(*frames * millisecondsAFrame);
}

std::optional<std::int64_t> typedDuration(std::string_view text) {
    const std::string lowerCase = engine::lowerCased(engine::trimmed(text));
    const std::size_t unitAt = std::min(lowerCase.find_first_of("ms"), lowerCase.size());
    const std::string_view unit = std::string_view(lowerCase).substr(unitAt);
    for (const auto& [name, worth] : {std::pair{"", 1}, {"ms", 1}, {"s", 1000}, {"min", 60'000}}) {
        const std::optional<std::int64_t> count = typedCount(lowerCase.substr(0, unitAt));
        // With a larger unit, "1.500" is more likely to be a fraction than a group of thousands.
        const bool isPlain = worth == 1 || typedInteger(lowerCase.substr(0, unitAt));
        if (unit == name && count && isPlain) {
            return std::min<std::int64_t>(*count, std::numeric_limits<int>::max()) * worth;
        }
    }
    const std::optional<std::int64_t> frames = typedFrames(lowerCase);
    return frames ? frames : typedClockTime(lowerCase);
}

std::optional<bool> typedSwitch(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> words{
        {{"true", "false"}, {"yes", "no"}, {"on", "off"}, {"1", "0"}}};
    const std::string word = engine::lowerCased(engine::trimmed(text));
    for (const auto& [on, off] : words) {
        if (word == on || word == off) {
            return word == on;
        }
    }
    return std::nullopt;
}

std::optional<std::string> typedDate(std::string_view text) {
    constexpr std::size_t yearDigits = 4;
    text = engine::trimmed(text);
    if (text.find_first_of("-/.") != yearDigits) {
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = engine::split(text, text[yearDigits]);
    if (parts.size() != 3 || !std::ranges::all_of(parts, isDigits)) {
        return std::nullopt;
    }
    const int year = engine::numberIn<int>(parts[0]).value_or(0);
    const unsigned month = engine::numberIn<std::uint8_t>(parts[1]).value_or(0);
    const unsigned day = engine::numberIn<std::uint8_t>(parts[2]).value_or(0);
    if (!(std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok()) {
        return std::nullopt;
    }
    return fmt::format("{:04}-{:02}-{:02}", year, month, day);
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    // No character has over four bytes, so this much is sure to be cut short again.
    const std::string shortened = engine::printable(text.substr(0, 4 * longest + 4), longest);
    // Invisible characters are spelt out, or the message would complain of a text that looks right.
    std::string shown;
    for (const char32_t character : engine::decoded(shortened)) {
        shown += engine::isInvisible(character)
                     ? fmt::format("<U+{:04X}>", std::uint32_t{character})
                     : engine::encoded({&character, 1});
    }
    return '"' + shown + '"';
}

} // namespace profile
