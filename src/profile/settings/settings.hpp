#pragma once

#include "profile/settings/bindings.hpp"
#include "profile/typed_values.hpp"
#include "rules/game/handling.hpp"
#include "rules/spec/option.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace profile {

enum class Setting : std::uint8_t {
    PlayerName,
    NameElsewhere,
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
    KeysEverywhere,
    ClassicStartLevel,
    MarathonStartLevel,
    MarathonEndless,
    SprintLines,
    SprintRules,
    DigRows,
    RetroStartLevel,
    MasterStartLevel,
    ZenRules,
    ZenGravity,
    ZenDrill,
    VersusRules,
    VersusRounds,
    BotSpeed,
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
    static_cast<int>(Setting::FirstBinding) + 2 * (bindableCommands + rules::actionCount);

constexpr Setting bindingOf(Device device, Command command) {
    int index = static_cast<int>(Setting::FirstBinding) + static_cast<int>(command);
    for (int before = 0; before < static_cast<int>(device); ++before) {
        index += commandsOn(static_cast<Device>(before));
    }
    return static_cast<Setting>(index);
}

/// A switch is 0 or 1, and a choice is its index.
using Value = std::variant<int, KeyList, std::string>;

/// The choices of Setting::Countdown.
enum class CountdownLength : std::uint8_t { Normal, Short, Off };

/// The choices of Setting::InstantRestart.
enum class InstantRestart : std::uint8_t { Races, Always, Never };
/// The choices of Setting::VersusRules.
enum class VersusRules : std::uint8_t { Modern, Classic, League, Custom };
/// The choices of Setting::Quality.
enum class Quality : std::uint8_t { Automatic, Low, High };

/// A setting's key is "section.name", in config.xml and on the command line.
struct SettingInfo : rules::Option {
    Setting setting{};
    Value defaultValue{};
    /// Only a binding has these two.
    Device device = Device::Keyboard;
    Command command = Command::Left;
};

/// The length is in characters. A longer name on a score that is typed into config.xml stays whole.
inline constexpr int maxNameLength = 16;

/// The one declaration of every setting, in the order of Setting.
std::span<const SettingInfo> settingTable();
const SettingInfo& infoOf(Setting setting);

/// The length is in pixels.
inline constexpr int longestWindowSide = 8192;

struct HandlingPreset {
    std::string_view title;
    std::map<Setting, int> values;
};

std::span<const HandlingPreset> handlingPresets();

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
    /// This is empty until the player has given a name.
    [[nodiscard]] const std::string& playerName() const {
        return std::get<std::string>(at(Setting::PlayerName));
    }
    [[nodiscard]] const std::string& nameElsewhere() const {
        return std::get<std::string>(at(Setting::NameElsewhere));
    }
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

    /// Returns the first of the command's keys that no other command has taken, if there is one.
    [[nodiscard]] std::optional<engine::Key> firstKeyOf(Device device, Command command) const;

    [[nodiscard]] rules::Handling handling() const;
    /// Returns the handling of the second player at this machine.
    [[nodiscard]] rules::Handling secondHandling() const;
    /// Returns the time that a bot is to take for a piece, or 0 if it keeps its own speed.
    [[nodiscard]] rules::Time botPace() const;

    bool operator==(const Settings&) const = default;

private:
    std::array<Value, settingCount> m_values{};
};

} // namespace profile
