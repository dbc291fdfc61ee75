#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace rules {

/// Describes a value that a player can choose: a rule of a custom game, or a setting. The one
/// parser in profile/option_text.hpp and the one widget in screens/shell/option_widget.hpp work
/// from this, so a value reads the same in config.xml, a game's file, a script and a slider.
struct Option {
    enum class Kind : std::uint8_t {
        Number,
        /// The value is in milliseconds.
        Duration,
        /// The value is 0 or 1.
        Switch,
        /// The value is an index into `choices`.
        Choice,
        /// Only settings are of these two kinds, whose values are no numbers.
        Name,
        Keys,
    };

    /// Files, scripts and replays know the option by this.
    std::string_view key;
    Kind kind = Kind::Number;
    int min = 0;
    int max = 0;
    /// One key press on a slider changes the value by this much.
    int step = 1;
    /// A number may have a unit, such as "%" or "fps".
    std::string_view unit{};
    /// A time below this was more likely meant in seconds, so it must be typed with its unit.
    int leastWithoutUnit = 0;
    /// Files hold the name of a choice, and never its index.
    std::vector<std::string_view> choices{};

    std::string_view title{};
    /// This is a sentence or two, for the screen and the manual.
    std::string_view description{};

    static Option number(std::string_view key, int min, int max, int step = 1,
                         std::string_view unit = "") {
        return {key, Kind::Number, min, max, step, unit};
    }

    static Option time(std::string_view key, int max, int step = 1, int leastWithoutUnit = 0) {
        return {key, Kind::Duration, 0, max, step, "ms", leastWithoutUnit};
    }

    static Option toggle(std::string_view key) { return {key, Kind::Switch, 0, 1}; }

    static Option choice(std::string_view key, const std::vector<std::string_view>& names) {
        return {.key = key,
                .kind = Kind::Choice,
                .max = static_cast<int>(names.size()) - 1,
                .choices = names};
    }
};

} // namespace rules
