#include "profile/settings.hpp"

#include "rules/rules.hpp"

#include <algorithm>

namespace profile {
namespace {

constexpr SettingInfo number(Setting setting, std::string_view key, std::string_view title,
                             std::string_view description, int defaultValue, NumberRange range) {
    return {setting, key, title, description, SettingKind::Number, defaultValue, range};
}

constexpr SettingInfo toggle(Setting setting, std::string_view key, std::string_view title,
                             std::string_view description, bool defaultValue) {
    return {setting, key, title, description, SettingKind::Switch, defaultValue ? 1 : 0, {0, 1}};
}

/// The first of `choices` is the default.
constexpr SettingInfo choice(Setting setting, std::string_view key, std::string_view title,
                             std::string_view description,
                             std::span<const std::string_view> choices) {
    const NumberRange indices{0, static_cast<int>(choices.size()) - 1};
    return {setting, key, title, description, SettingKind::Choice, 0, indices, choices};
}

constexpr auto tracks =
    std::to_array<std::string_view>({"rotate", "chip", "dance", "orchestral", "trance"});
constexpr NumberRange percent{0, 100, 5, "%"};
constexpr rules::Handling standard;

constexpr std::array table{
    number(Setting::MusicVolume, "sound.music", "Music", "How loud the music is.", 70, percent),
    number(Setting::EffectsVolume, "sound.effects", "Effects", "How loud the sound effects are.",
           80, percent),
    choice(Setting::MusicTrack, "sound.track", "Track",
           "The music to play. Rotate gives each game another track.", tracks),
    toggle(Setting::SmoothFall, "video.smooth_fall", "Smooth fall",
           "The piece glides between rows instead of stepping.", true),
    toggle(Setting::Ghost, "video.ghost", "Landing ghost",
           "An outline shows where the piece will land.", true),
    toggle(Setting::Preview, "video.preview", "Next piece", "Shows the piece that comes next.",
           true),
    toggle(Setting::FullScreen, "video.fullscreen", "Full screen",
           "The game fills the whole screen.", false),
    toggle(Setting::Vsync, "video.vsync", "Vsync",
           "Waits for the display, so that the picture never tears.", true),
    number(Setting::FrameCap, "video.frame_cap", "Frame cap",
           "The most frames a second. Key presses are always drawn at once.", 240,
           {30, 360, 10, "fps"}),
    number(Setting::ClassicStartLevel, "classic.start_level", "Starting level",
           "The speed at which a Classic game begins.", 1, {1, rules::classicRules.levelCount()}),
    number(Setting::Das, "handling.das", "Wait before sliding",
           "How long a direction is held before the piece slides (DAS).", standard.das,
           {0, 500, 1, "ms"}),
    number(Setting::Arr, "handling.arr", "Slide speed",
           "The time a column while sliding (ARR). 0 goes straight to the wall.", standard.arr,
           {0, 250, 1, "ms"}),
    number(Setting::DropGuard, "handling.drop_guard", "Drop guard",
           "Ignores a drop that comes this soon after another. 0 is off.", standard.dropGuard,
           {0, 500, 5, "ms"}),
};
static_assert(table.size() == settingCount &&
              std::ranges::is_sorted(table, {}, &SettingInfo::setting));

} // namespace

std::span<const SettingInfo> settingTable() {
    return table;
}

const SettingInfo& infoOf(Setting setting) {
    return table[static_cast<int>(setting)];
}

Settings::Settings() {
    for (const SettingInfo& info : table) {
        set(info.setting, info.defaultValue);
    }
}

void Settings::set(Setting setting, int value) {
    const NumberRange& range = infoOf(setting).range;
    m_values[static_cast<int>(setting)] = std::clamp(value, range.min, range.max);
}

rules::Handling Settings::handling() const {
    const auto time = [this](Setting setting) { return static_cast<rules::Time>(value(setting)); };
    return {.das = time(Setting::Das),
            .arr = time(Setting::Arr),
            .dropGuard = time(Setting::DropGuard)};
}

} // namespace profile
