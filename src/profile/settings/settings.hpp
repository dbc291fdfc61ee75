#pragma once

#include "profile/settings/bindings.hpp"
#include "profile/typed_values.hpp"
#include "rules/game/handling.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

namespace profile {

enum class Setting : std::uint8_t {
    MusicVolume,
    EffectsVolume,
    MusicTrack,
    SmoothFall,
    Ghost,
    Preview,
    BlockStyle,
    Scene,
    FullScreen,
    Vsync,
    FrameCap,
    Quality,
    Language,
    Palette,
    Patterns,
    HighContrast,
    ReducedMotion,
    LargeText,
    Countdown,
    InstantRestart,
    ShowTime,
    ShowPace,
    ShowKeys,
    ShowFinesse,
    ClassicStartLevel,
    MarathonStartLevel,
    MarathonEndless,
    SprintLines,
    SprintRules,
    DigRows,
    RetroStartLevel,
    ZenRules,
    ZenGravity,
    ZenDrill,
    VersusRules,
    VersusRounds,
    OwnHandicap,
    OtherHandicap,
    Das,
    Arr,
    SoftDrop,
    DropGuard,
    CarryShift,
    CarrySoftDrop,
    Dcd,
    Priority,
    RetryShift,
    Irs,
    Ihs,
    SecondDas,
    SecondArr,
    SecondSoftDrop,
    DeadZone,
    WindowWidth,
    WindowHeight,
    /// The bindings follow from here; see bindingOf.
    FirstBinding,
};
inline constexpr int settingCount =
    static_cast<int>(Setting::FirstBinding) + 2 * (commandCount + rules::actionCount);

constexpr Setting bindingOf(Device device, Command command) {
    int index = static_cast<int>(Setting::FirstBinding) + static_cast<int>(command);
    for (int before = 0; before < static_cast<int>(device); ++before) {
        index += commandsOn(static_cast<Device>(before));
    }
    return static_cast<Setting>(index);
}

enum class SettingKind : std::uint8_t { Number, Switch, Choice, Binding };

/// A switch is 0 or 1, and a choice is its index.
using Value = std::variant<int, KeyList>;

/// The choices of Setting::Countdown.
enum class CountdownLength : std::uint8_t { Normal, Short, Off };

/// The choices of Setting::InstantRestart.
enum class InstantRestart : std::uint8_t { Races, Always, Never };
/// The choices of Setting::VersusRules.
enum class VersusRules : std::uint8_t { Modern, Classic, League, Custom };
/// The choices of Setting::Quality.
enum class Quality : std::uint8_t { Automatic, Low, High };

struct NumberRange {
    int min;
    int max;
    /// How far one key press moves the number on the options screen.
    int step = 1;
    /// "%", "ms", "fps" or nothing.
    std::string_view unit{};
};

struct SettingInfo {
    Setting setting;
    /// "section.name", in config.xml and on the command line.
    std::string_view key;
    /// The options screen shows this.
    std::string_view title;
    /// One sentence, for the options screen and the manual.
    std::string_view description;
    SettingKind kind;
    Value defaultValue;
    NumberRange range{0, 0};
    std::span<const std::string_view> choices{};
    /// Only a binding has these two.
    Device device = Device::Keyboard;
    Command command = Command::Left;
};

/// The one declaration of every setting, in the order of Setting.
std::span<const SettingInfo> settingTable();
const SettingInfo& infoOf(Setting setting);

/// The length is in pixels.
inline constexpr int longestWindowSide = 8192;

struct HandlingPreset {
    std::string_view title;
    int das;
    int arr;
    int dcd = 0;
    rules::Priority priority = rules::Priority::None;
    bool retriesShift = false;
};
inline constexpr std::array<HandlingPreset, 3> handlingPresets{
    {{"Relaxed", 267, 100},
     {"Standard", 167, 33},
     {"Fast", 117, 0, 17, rules::Priority::Drop, true}}};

/// A value for each setting, always within its range.
class Settings {
public:
    /// Every setting begins at its default.
    Settings();

    [[nodiscard]] const Value& at(Setting setting) const {
        return m_values[static_cast<int>(setting)];
    }
    [[nodiscard]] int value(Setting setting) const { return std::get<int>(at(setting)); }
    [[nodiscard]] bool isOn(Setting setting) const { return value(setting) != 0; }
    /// Clamps a number to the setting's range.
    void set(Setting setting, Value value);

    [[nodiscard]] const KeyList& keys(Device device, Command command) const {
        return std::get<KeyList>(at(bindingOf(device, command)));
    }
    /// Of two commands with the same key, one that the player gave it to beats one that has it by
    /// default. Otherwise the first wins.
    [[nodiscard]] std::optional<Command> commandOf(engine::Key key, Device device) const;
    [[nodiscard]] std::optional<Command> commandOf(engine::Key key) const {
        return commandOf(key, deviceOf(key));
    }

    [[nodiscard]] rules::Handling handling() const;
    /// Of the second player at this machine.
    [[nodiscard]] rules::Handling secondHandling() const;

    bool operator==(const Settings&) const = default;

private:
    std::array<Value, settingCount> m_values{};
};

} // namespace profile
