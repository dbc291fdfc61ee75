#include "profile/typed_values.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <vector>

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

/// Gives the milliseconds that a unit of time stands for.
std::optional<double> worthOf(std::string_view unit) {
    struct Unit {
        double worth;
        std::vector<std::string_view> names;
    };
    static const std::vector<Unit> units{{1, {"ms", "msec", "millisecond", "milliseconds"}},
                                         {millisecondsAFrame, {"f", "frame", "frames"}},
                                         {1000, {"s", "sec", "secs", "second", "seconds"}},
                                         {60'000, {"m", "min", "mins", "minute", "minutes"}},
                                         {3'600'000, {"h", "hr", "hrs", "hour", "hours"}}};
    for (const Unit& each : units) {
        if (std::ranges::count(each.names, unit) > 0) {
            return each.worth;
        }
    }
    return std::nullopt;
}

/// Reads "1.5", "1,5" or ".5".
std::optional<double> typedDecimal(std::string_view text) {
    std::string number(engine::trimmed(text));
    std::ranges::replace(number, ',', '.');
    const bool isPlain = number.find_first_not_of(".0123456789") == std::string::npos;
    return isPlain ? engine::numberIn<double>(number) : std::nullopt;
}

/// Gives the milliseconds of a number whose unit is worth `worth` of them.
std::optional<double> amountOf(std::string_view number, double worth, std::int64_t longest) {
    const std::optional<double> decimal = typedDecimal(number);
    const std::optional<std::int64_t> count = typedCount(number);
    if (!count) {
        return decimal ? std::optional(*decimal * worth) : std::nullopt;
    }
    const double whole = static_cast<double>(*count) * worth;
    if (!decimal || typedInteger(number)) {
        return whole;
    }
    // The mark may set off decimals or thousands.
    if (whole > static_cast<double>(longest)) {
        return *decimal * worth;
    }
    return worth == 1 ? std::optional(whole) : std::nullopt;
}

/// Adds up numbers that each have a unit, the largest unit first. The text is in lower case.
std::optional<std::int64_t> sumOfUnitsIn(std::string_view text, std::int64_t longest) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    constexpr double beyondAnyLimit = 1e15;
    double sum = 0;
    double lastWorth = beyondAnyLimit;
    do {
        const std::size_t unitAt = std::min(text.find_first_of(letters), text.size());
        const std::size_t end = std::min(text.find_first_not_of(letters, unitAt), text.size());
        const std::optional<double> worth = worthOf(text.substr(unitAt, end - unitAt));
        if (!worth || *worth >= lastWorth) {
            return std::nullopt;
        }
        const std::optional<double> amount = amountOf(text.substr(0, unitAt), *worth, longest);
        if (!amount) {
            return std::nullopt;
        }
        sum += *amount;
        lastWorth = *worth;
        text.remove_prefix(end);
    } while (!text.empty());
    return std::llround(std::min(sum, beyondAnyLimit));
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

std::optional<std::int64_t> typedDuration(std::string_view text, std::int64_t longest) {
    if (const std::optional<std::int64_t> plain = typedInteger(text)) {
        return plain;
    }
    if (const std::optional<std::int64_t> grouped = typedCount(text)) {
        return *grouped <= longest ? grouped : std::nullopt;
    }
    if (const std::optional<std::int64_t> onClock = typedClockTime(text)) {
        return onClock;
    }
    return sumOfUnitsIn(engine::lowerCased(engine::trimmed(text)), longest);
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
