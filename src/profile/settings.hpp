#pragma once

#include "rules/handling.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace profile {

enum class Setting : std::uint8_t {
    MusicVolume,
    EffectsVolume,
    MusicTrack,
    SmoothFall,
    Ghost,
    Preview,
    FullScreen,
    Vsync,
    FrameCap,
    ClassicStartLevel,
    Das,
    Arr,
    DropGuard,
};
inline constexpr int settingCount = static_cast<int>(Setting::DropGuard) + 1;

/// Every value is held as an int: a switch as 0 or 1, and a choice as its index.
enum class SettingKind : std::uint8_t { Number, Switch, Choice };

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
    /// On the options screen.
    std::string_view title;
    /// One sentence, for the options screen and the manual.
    std::string_view description;
    SettingKind kind;
    int defaultValue;
    NumberRange range;
    std::span<const std::string_view> choices{};
};

/// The one declaration of every setting, in the order of Setting.
std::span<const SettingInfo> settingTable();
const SettingInfo& infoOf(Setting setting);

struct HandlingPreset {
    std::string_view title;
    int das;
    int arr;
};
inline constexpr std::array<HandlingPreset, 3> handlingPresets{
    {{"Relaxed", 267, 100}, {"Standard", 167, 33}, {"Fast", 117, 0}}};

/// A value for each setting, always within its range.
class Settings {
public:
    /// The defaults.
    Settings();

    [[nodiscard]] int value(Setting setting) const { return m_values[static_cast<int>(setting)]; }
    [[nodiscard]] bool isOn(Setting setting) const { return value(setting) != 0; }
    /// Clamps to the setting's range.
    void set(Setting setting, int value);

    [[nodiscard]] rules::Handling handling() const;

    bool operator==(const Settings&) const = default;

private:
    std::array<int, settingCount> m_values{};
};

} // namespace profile
