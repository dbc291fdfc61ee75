#include "profile/settings/settings.hpp"

#include "rules/match/match.hpp"
#include "rules/rule_set/presets.hpp"
#include "rules/rule_set/rule_set.hpp"

#include <algorithm>
#include <cassert>
#include <set>
#include <vector>

namespace profile {
namespace {

using rules::Option;

SettingInfo declare(Setting setting, Option option, std::string_view title,
                    std::string_view description, Value defaultValue) {
    option.title = title;
    option.description = description;
    return {std::move(option), setting, std::move(defaultValue)};
}

struct Range {
    int min;
    int max;
    int step = 1;
    std::string_view unit{};
};

SettingInfo number(Setting setting, std::string_view key, std::string_view title,
                   std::string_view description, int defaultValue, Range range) {
    return declare(setting, Option::number(key, range.min, range.max, range.step, range.unit),
                   title, description, defaultValue);
}

SettingInfo duration(Setting setting, std::string_view key, std::string_view title,
                     std::string_view description, rules::Time defaultValue, int max) {
    return declare(setting, Option::time(key, max), title, description,
                   static_cast<int>(defaultValue));
}

SettingInfo toggle(Setting setting, std::string_view key, std::string_view title,
                   std::string_view description, bool defaultValue) {
    return declare(setting, Option::toggle(key), title, description, defaultValue ? 1 : 0);
}

/// The first of `choices` is the default.
SettingInfo choice(Setting setting, std::string_view key, std::string_view title,
                   std::string_view description, std::span<const std::string_view> choices) {
    return declare(setting, Option::choice(key, {choices.begin(), choices.end()}), title,
                   description, 0);
}

/// Returns the lengths of a mode and of its variants. The mode's own is first, as the default, and
/// the others follow so that Right leads to a longer one and Left to a shorter one.
std::vector<std::string_view> lengthsOf(const rules::Mode* main) {
    // The table holds views of these texts, which must therefore last.
    static std::map<int, std::string> texts;
    std::set<int> sorted;
    for (const rules::Mode* const mode : rules::familyOf(main)) {
        sorted.insert(mode->length());
    }
    std::vector<std::string_view> lengths;
    lengths.reserve(sorted.size());
    for (const int length : sorted) {
        lengths.emplace_back(texts.try_emplace(length, std::to_string(length)).first->second);
    }
    std::ranges::rotate(lengths, std::ranges::find(lengths, texts.at(main->length())));
    return lengths;
}

std::vector<std::string_view> ruleSetsOf(const rules::Mode* main) {
    std::vector<std::string_view> names;
    for (const rules::Mode* const mode : rules::familyOf(main)) {
        if (std::ranges::count(names, mode->rules->name) == 0) {
            names.push_back(mode->rules->name);
        }
    }
    return names;
}

/// These are in the order of Command.
constexpr auto commandTitles = std::to_array<std::string_view>(
    {"Move left", "Move right", "Soft drop", "Hard drop", "Rotate right", "Rotate left",
     "Half turn", "Hold", "Pause", "Restart", "Undo", "Redo", "Hint", "Find a perfect clear"});

SettingInfo binding(Command command, std::string_view key, KeyList defaults) {
    const Device half = key.starts_with("player1.") ? Device::LeftHalf : Device::RightHalf;
    const Device device = key.starts_with("player") ? half : deviceOf(*defaults.begin());
    const std::string_view title = commandTitles[static_cast<int>(command)];
    SettingInfo info =
        declare(bindingOf(device, command), {key, Option::Kind::Keys}, title, title, defaults);
    info.device = device;
    info.command = command;
    return info;
}

using engine::Key;

constexpr auto countdowns = std::to_array<std::string_view>({"normal", "short", "off"});
constexpr auto tracks =
    std::to_array<std::string_view>({"rotate", "chip", "dance", "orchestral", "trance"});
constexpr auto qualities = std::to_array<std::string_view>({"automatic", "low", "high"});
constexpr auto blockStyles =
    std::to_array<std::string_view>({"glass", "flat", "connected", "skin"});
constexpr auto scenes =
    std::to_array<std::string_view>({"automatic", "dawn", "pines", "dunes", "tide", "harbour",
                                     "summit", "ember", "aurora", "orbit"});
constexpr auto priorities = std::to_array<std::string_view>({"none", "drop", "shift"});

constexpr auto restarts = std::to_array<std::string_view>({"races", "always", "never"});
constexpr auto palettes =
    std::to_array<std::string_view>({"standard", "protanopia", "deuteranopia", "tritanopia"});
constexpr auto languages =
    std::to_array<std::string_view>({"system", "english", "portuguese", "spanish"});
constexpr auto ruleSets =
    std::to_array<std::string_view>({"modern", "classic", "league", "custom"});
constexpr auto botSpeeds =
    std::to_array<std::string_view>({"own", "0.5", "1", "1.5", "2", "2.5", "3", "4", "5", "6"});
constexpr Range percent{0, 100, 5, "%"};
constexpr rules::Handling standard;

std::vector<SettingInfo> makeTable() {
    return {
        declare(Setting::PlayerName, {"player.name", Option::Kind::Name, 0, maxNameLength},
                "Your name", "The name on your scores and in rooms. Your first score asks for it.",
                std::string()),
        declare(Setting::NameElsewhere, {"player.elsewhere", Option::Kind::Name, 0, maxNameLength},
                "Name elsewhere",
                "Your name in the matches that you import. The first one asks for it.",
                std::string()),
        number(Setting::MusicVolume, "sound.music", "Music", "How loud the music is.", 70, percent),
        number(Setting::EffectsVolume, "sound.effects", "Effects",
               "How loud the sound effects are.", 80, percent),
        choice(Setting::MusicTrack, "sound.track", "Track",
               "The music to play. Rotate gives each game another track.", tracks),
        toggle(Setting::SmoothFall, "video.smooth_fall", "Smooth fall",
               "In Classic, the piece glides between rows instead of stepping.", true),
        toggle(Setting::Ghost, "video.ghost", "Landing ghost",
               "An outline shows where the piece will land.", true),
        toggle(Setting::Preview, "video.preview", "Preview", "Shows the pieces that come next.",
               true),
        choice(Setting::BlockStyle, "video.blocks", "Blocks",
               "How blocks look. Skin is your own skin.png, beside config.xml.", blockStyles),
        choice(Setting::Scene, "video.scene", "Scene",
               "Pins one scene. Automatic follows the mode and the level.", scenes),
        toggle(Setting::FullScreen, "video.fullscreen", "Full screen",
               "The game fills the whole screen.", false),
        toggle(Setting::Vsync, "video.vsync", "Vsync",
               "Waits for the display, so that the picture never tears.", true),
        number(Setting::FrameCap, "video.frame_cap", "Frame cap",
               "The most frames a second. A key press never waits for it.", 240,
               {30, 360, 10, "fps"}),
        choice(Setting::Quality, "video.quality", "Quality",
               "High adds glow and living scenes. Automatic is high on a graphics card.",
               qualities),
        choice(Setting::Language, "text.language", "Language",
               "The language of the game. The translations are model-written.", languages),
        choice(Setting::Palette, "access.palette", "Colours",
               "Piece colours that stay apart with each kind of colour blindness.", palettes),
        toggle(Setting::Patterns, "access.patterns", "Patterns",
               "Each kind of piece has a mark of its own.", false),
        toggle(Setting::HighContrast, "access.high_contrast", "High contrast",
               "A black ground, white text and bolder outlines.", false),
        toggle(Setting::ReducedMotion, "access.reduced_motion", "Reduced motion",
               "Nothing flies, shakes, drifts or fades in.", false),
        toggle(Setting::LargeText, "access.large_text", "Larger text", "Makes small text larger.",
               false),
        choice(Setting::Countdown, "game.countdown", "Countdown",
               "How long to count down before a game and after a pause.", countdowns),
        choice(Setting::InstantRestart, "game.instant_restart", "Instant restart",
               "Where one tap restarts even a long game. Elsewhere the key must be held.",
               restarts),
        toggle(Setting::ShowTime, "game.show_time", "Show time",
               "Shows the clock during a modern game.", true),
        toggle(Setting::ShowPace, "game.show_pace", "Show pace",
               "Shows pieces a second during a modern game.", true),
        toggle(Setting::ShowKeys, "game.show_keys", "Show keys",
               "Shows key presses a piece during a race.", true),
        toggle(Setting::ShowFinesse, "game.show_finesse", "Show finesse",
               "Shows finesse faults: presses beyond the fewest that would do.", true),
        toggle(Setting::KeysEverywhere, "game.keys_everywhere", "Keys in every game",
               "Shows keys and finesse in other games than races too.", false),
        number(Setting::ClassicStartLevel, "classic.start_level", "Starting level",
               "The speed at which a Classic game begins.", 1,
               {1, rules::classicRules.levels.count}),
        number(Setting::MarathonStartLevel, "marathon.start_level", "Starting level",
               "The level at which a Marathon begins. Each has its own top five.", 1, {1, 15}),
        toggle(Setting::MarathonEndless, "marathon.endless", "Endless",
               "Goes on past 150 lines, up to level 20.", false),
        choice(Setting::SprintLines, "sprint.lines", "Lines",
               "Each length has its own best scores.", lengthsOf(rules::modes::sprint)),
        choice(Setting::SprintRules, "sprint.rules", "Rules",
               "League has other kicks for the I, and spins of every piece.",
               ruleSetsOf(rules::modes::sprint)),
        choice(Setting::DigRows, "dig.rows", "Rows", "Each length has its own best scores.",
               lengthsOf(rules::modes::dig)),
        number(Setting::RetroStartLevel, "retro.start_level", "Starting level",
               "Each level has its own top five. From 29 on, a piece falls a row a frame.", 0,
               {0, rules::modes::retro->highestLevel}),
        number(Setting::MasterStartLevel, "master.start_level", "Starting level",
               "Practise any section. Only a game from level 0 is ranked.", 0, {0, 900, 100}),
        choice(Setting::ZenRules, "zen.rules", "Rules",
               "League has other kicks for the I, and spins of every piece.",
               ruleSetsOf(rules::modes::zen)),
        number(Setting::ZenGravity, "zen.gravity", "Gravity",
               "The level whose speed pieces fall at. At 0 they do not fall.", 1,
               {0, rules::maxLevel}),
        toggle(Setting::ZenDrill, "zen.finesse_drill", "Finesse drill",
               "Takes back a piece that took too many presses, and shows the fewest.", false),
        choice(Setting::VersusRules, "versus.rules", "Rules", "Custom is your last custom game.",
               ruleSets),
        number(Setting::VersusRounds, "versus.rounds", "First to", "How many rounds win a match.",
               2, {1, 7}),
        choice(Setting::BotSpeed, "versus.bot_speed", "Bot's speed",
               "Pieces a second, whatever its skill. The ladder counts only its own speed.",
               botSpeeds),
        number(Setting::OwnHandicap, "versus.own_handicap", "Your handicap",
               "Rows of garbage that you, or player 1, begin each round on.", 0,
               {0, rules::mostHandicap}),
        number(Setting::OtherHandicap, "versus.other_handicap", "Their handicap",
               "Rows of garbage that your opponent begins each round on.", 0,
               {0, rules::mostHandicap}),
        duration(Setting::Das, "handling.das", "Wait before sliding (DAS)",
                 "How long you hold a direction before the piece slides.", standard.das, 500),
        duration(Setting::Arr, "handling.arr", "Time for a column (ARR)",
                 "How long a slide takes for each column. 0 goes straight to the wall.",
                 standard.arr, 250),
        duration(Setting::SoftDrop, "handling.soft_drop", "Time for a row (SDR)",
                 "How long a modern soft drop takes for each row. 0 is instant.", standard.softDrop,
                 500),
        duration(Setting::DropGuard, "handling.drop_guard", "Drop guard",
                 "Ignores a hard drop that comes this soon after another. 0 is off.",
                 standard.dropGuard, 500),
        toggle(Setting::CarryShift, "handling.carry_shift", "Keep sliding",
               "A held direction slides the next piece at once.", standard.carriesShift),
        toggle(Setting::CarrySoftDrop, "handling.carry_soft_drop", "Keep dropping",
               "In modern games, a held soft drop goes on with the next piece.",
               standard.carriesSoftDrop),
        duration(Setting::Dcd, "handling.dcd", "Pause in sliding (DCD)",
                 "How long a held slide waits after a new piece or a rotation. 0 is off.",
                 standard.dcd, 500),
        choice(Setting::Priority, "handling.priority", "Slide or drop first",
               "When both are instant, drop finds gaps in the floor, and shift finds notches in a "
               "wall.",
               priorities),
        toggle(Setting::RetryShift, "handling.retry_shift", "Retry a blocked tap",
               "A blocked tap whose key is still down is tried again after a rotation.",
               standard.retriesShift),
        toggle(Setting::Irs, "handling.irs", "Rotate on entry (IRS)",
               "A rotation key that is down already rotates a new piece at once.", standard.irs),
        toggle(Setting::Ihs, "handling.ihs", "Hold on entry (IHS)",
               "A hold key that is down already holds a new piece at once.", standard.ihs),
        duration(Setting::SecondDas, "player2.das", "Wait before sliding (DAS)",
                 "How long player 2 holds a direction before the piece slides.", standard.das, 500),
        duration(Setting::SecondArr, "player2.arr", "Time for a column (ARR)",
                 "How long player 2's slide takes for each column.", standard.arr, 250),
        duration(Setting::SecondSoftDrop, "player2.soft_drop", "Time for a row (SDR)",
                 "How long player 2's soft drop takes for each row.", standard.softDrop, 500),
        number(Setting::DeadZone, "pad.dead_zone", "Dead zone",
               "How far the stick moves before it counts.", 40, {10, 90, 5, "%"}),

        number(Setting::WindowWidth, "window.width", "Width",
               "The window's width in pixels, as it was last left. 0 lets the game choose.", 0,
               {0, longestWindowSide}),
        number(Setting::WindowHeight, "window.height", "Height",
               "The window's height in pixels, as it was last left. 0 lets the game choose.", 0,
               {0, longestWindowSide}),
        binding(Command::Left, "keys.left", {Key::Left}),
        binding(Command::Right, "keys.right", {Key::Right}),
        binding(Command::SoftDrop, "keys.soft", {Key::Down}),
        binding(Command::HardDrop, "keys.hard", {Key::Space}),
        binding(Command::Clockwise, "keys.cw", {Key::Up, Key::X}),
        binding(Command::Anticlockwise, "keys.ccw", {Key::Z}),
        binding(Command::HalfTurn, "keys.half", {Key::A}),
        binding(Command::Hold, "keys.hold", {Key::C, Key::LeftShift, Key::RightShift}),
        binding(Command::Pause, "keys.pause", {Key::Escape, Key::P}),
        binding(Command::Restart, "keys.restart", {Key::R}),
        binding(Command::Undo, "keys.undo", {Key::U, Key::Backspace}),
        binding(Command::Redo, "keys.redo", {Key::Y}),
        binding(Command::Hint, "keys.hint", {Key::H}),
        binding(Command::PerfectClear, "keys.perfect_clear", {Key::G}),

        binding(Command::Left, "pad.left", {Key::PadLeft, Key::PadStickLeft}),
        binding(Command::Right, "pad.right", {Key::PadRight, Key::PadStickRight}),
        binding(Command::SoftDrop, "pad.soft", {Key::PadDown, Key::PadStickDown}),
        binding(Command::HardDrop, "pad.hard", {Key::PadUp}),
        binding(Command::Clockwise, "pad.cw", {Key::PadA}),
        binding(Command::Anticlockwise, "pad.ccw", {Key::PadB, Key::PadX}),
        binding(Command::HalfTurn, "pad.half", {Key::PadY}),
        binding(Command::Hold, "pad.hold", {Key::PadLB, Key::PadRB}),
        binding(Command::Pause, "pad.pause", {Key::PadStart}),
        binding(Command::Restart, "pad.restart", {Key::PadBack}),
        binding(Command::Undo, "pad.undo", {Key::PadLT}),
        binding(Command::Redo, "pad.redo", {Key::PadRT}),
        binding(Command::Hint, "pad.hint", {Key::PadLS}),
        binding(Command::PerfectClear, "pad.perfect_clear", {Key::PadRS}),
        binding(Command::Left, "player1.left", {Key::A}),
        binding(Command::Right, "player1.right", {Key::D}),
        binding(Command::SoftDrop, "player1.soft", {Key::S}),
        binding(Command::HardDrop, "player1.hard", {Key::W}),
        binding(Command::Clockwise, "player1.cw", {Key::G}),
        binding(Command::Anticlockwise, "player1.ccw", {Key::F}),
        binding(Command::HalfTurn, "player1.half", {Key::H}),
        binding(Command::Hold, "player1.hold", {Key::T}),
        binding(Command::Left, "player2.left", {Key::Left}),
        binding(Command::Right, "player2.right", {Key::Right}),
        binding(Command::SoftDrop, "player2.soft", {Key::Down}),
        binding(Command::HardDrop, "player2.hard", {Key::Up}),
        binding(Command::Clockwise, "player2.cw", {Key::Period}),
        binding(Command::Anticlockwise, "player2.ccw", {Key::Comma}),
        binding(Command::HalfTurn, "player2.half", {Key::Slash}),
        binding(Command::Hold, "player2.hold", {Key::M}),

    };
}

} // namespace

std::span<const SettingInfo> settingTable() {
    static const std::vector<SettingInfo> table = makeTable();
    assert(table.size() == settingCount);
    return table;
}

const SettingInfo& infoOf(Setting setting) {
    return settingTable()[static_cast<int>(setting)];
}

std::span<const HandlingPreset> handlingPresets() {
    const auto preset = [](std::string_view title, const rules::Handling& handling) {
        return HandlingPreset{title,
                              {{Setting::Das, handling.das},
                               {Setting::Arr, handling.arr},
                               {Setting::SoftDrop, handling.softDrop},
                               {Setting::Dcd, handling.dcd},
                               {Setting::Priority, static_cast<int>(handling.priority)},
                               {Setting::RetryShift, handling.retriesShift ? 1 : 0}}};
    };
    // The priority acts only where the slide and the soft drop are both instant.
    constexpr rules::Handling fast{.das = 117,
                                   .arr = 0,
                                   .softDrop = 0,
                                   .dcd = 17,
                                   .priority = rules::Priority::Drop,
                                   .retriesShift = true};
    static const std::array presets{preset("Relaxed", {.das = 267, .arr = 100}),
                                    preset("Standard", standard), preset("Fast", fast)};
    return presets;
}

Settings::Settings() {
    for (const SettingInfo& info : settingTable()) {
        set(info.setting, info.defaultValue);
    }
}

void Settings::set(Setting setting, Value value) {
    if (int* const number = std::get_if<int>(&value)) {
        *number = std::clamp(*number, infoOf(setting).min, infoOf(setting).max);
    }
    m_values[static_cast<int>(setting)] = std::move(value);
}

std::optional<Command> Settings::commandOf(Key key, Device device) const {
    std::optional<Command> byDefault;
    for (const SettingInfo& info :
         settingTable().subspan(static_cast<int>(Setting::FirstBinding))) {
        if (info.device != device || !keys(device, info.command).contains(key)) {
            continue;
        }
        if (!std::get<KeyList>(info.defaultValue).contains(key)) {
            return info.command;
        }
        byDefault = info.command;
    }
    return key == Key::Escape ? Command::Pause : byDefault;
}

std::optional<Key> Settings::firstKeyOf(Device device, Command command) const {
    for (const Key key : keys(device, command)) {
        if (commandOf(key, device) == command) {
            return key;
        }
    }
    return std::nullopt;
}

rules::Handling Settings::handling() const {
    const auto time = [this](Setting setting) { return static_cast<rules::Time>(value(setting)); };
    return {.das = time(Setting::Das),
            .arr = time(Setting::Arr),
            .dropGuard = time(Setting::DropGuard),
            .softDrop = time(Setting::SoftDrop),
            .carriesShift = isOn(Setting::CarryShift),
            .carriesSoftDrop = isOn(Setting::CarrySoftDrop),
            .dcd = time(Setting::Dcd),
            .priority = static_cast<rules::Priority>(value(Setting::Priority)),
            .retriesShift = isOn(Setting::RetryShift),
            .irs = isOn(Setting::Irs),
            .ihs = isOn(Setting::Ihs)};
}

rules::Time Settings::botPace() const {
    constexpr std::array<rules::Time, botSpeeds.size()> paces{0,   2000, 1000, 667, 500,
                                                              400, 333,  250,  200, 167};
    return paces.at(value(Setting::BotSpeed));
}

rules::Handling Settings::secondHandling() const {
    const auto time = [this](Setting setting) { return static_cast<rules::Time>(value(setting)); };
    return {.das = time(Setting::SecondDas),
            .arr = time(Setting::SecondArr),
            .softDrop = time(Setting::SecondSoftDrop)};
}

} // namespace profile
