#pragma once

#include "rules/rule_set/presets.hpp"
#include "rules/spec/goal.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace rules {

/// The ways in which a game can differ besides its rule set, its goal and its start.
struct Flags {
    bool levelRises = false;
    bool allowsUndo = false;
    /// Topping out empties the well instead of ending the game.
    bool forgivesTopOut = false;
    /// The player may set a position up, before the game or during it.
    bool allowsPositions = false;
    /// Garbage can arrive, and a long game is hurried to its end.
    bool contested = false;

    bool operator==(const Flags&) const = default;
};

enum class RankedBy : std::uint8_t {
    Score,
    /// The shortest time to the goal is best.
    Duration,
    /// The longest game is best.
    Endurance,
    Nothing,
};

/// The keys of the settings that a player chooses before a game. Those that a mode lacks are empty.
struct ModeSettings {
    /// These two pick one of the mode's variants. Their choices come from the variants' rows.
    std::string_view length{};
    std::string_view rules{};
    std::string_view level{};
    /// This switch takes the goal away.
    std::string_view endless{};
    /// The setup screen shows these too.
    std::array<std::string_view, 2> others{};
};

/// A named preset for a game. Replays name it, so one that has been released never changes.
struct Mode {
    /// This stands for it on the command line, in scripts, in JSON, in replays and in config.xml.
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    const RuleSet* rules;
    Goal goal{};
    Flags flags{};
    RankedBy rankedBy = RankedBy::Score;
    /// The starting levels that a player may choose.
    int lowestLevel = 1;
    int highestLevel = 1;
    ModeSettings settings{};
    /// Its card shows these rows of blocks, in which the small letters are outlines.
    std::string_view picture = "J........ JJJ...SS. OOZ..SSLL OOZZ.TTTL";
    /// A game whose level rises passes through the scenes instead.
    std::string_view scene = "dawn";
    /// A variant names the mode whose card it is chosen on. It has its own scores and saved game.
    std::string_view variantOf{};
    /// Whether the player chooses the rules, so that these are only where they begin.
    bool isCustom = false;

    /// The lines or the rows of garbage that its goal asks for.
    [[nodiscard]] constexpr int length() const { return goal.lines + goal.garbageRows; }
    [[nodiscard]] constexpr bool mayBeEndless() const { return !settings.endless.empty(); }
    [[nodiscard]] constexpr bool isRace() const { return rankedBy == RankedBy::Duration; }
    [[nodiscard]] constexpr bool isRankedByTime() const {
        return isRace() || rankedBy == RankedBy::Endurance;
    }
};

/// Lists show the modes in this order.
inline constexpr std::array mainModes{
    Mode{.name = "classic",
         .title = "Classic",
         .summary = "Nine columns, one way to rotate, four speeds.",
         .rules = &classicRules,
         .flags = {.levelRises = true},
         .highestLevel = classicRules.levels.count,
         .settings = {.level = "classic.start_level", .others = {"video.preview", "video.ghost"}}},
    Mode{.name = "marathon",
         .title = "Marathon",
         .summary = "Clear 150 lines as the pace picks up.",
         .rules = &modernRules,
         .goal = {.lines = 150},
         .flags = {.levelRises = true},
         .highestLevel = maxLevel,
         .settings = {.level = "marathon.start_level", .endless = "marathon.endless"},
         .picture = "........ZZ ......LLZZ ....OOLLZZ ..SSOOLLZZ IISSOOLLZZ"},
    Mode{.name = "sprint",
         .title = "Sprint",
         .summary = "Clear 40 lines as fast as you can.",
         .rules = &modernRules,
         .goal = {.lines = 40},
         .rankedBy = RankedBy::Duration,
         .settings = {.length = "sprint.lines", .rules = "sprint.rules"},
         .picture = "ii.L.L.OOO ...L.L.O.O .i.LLL.O.O .....L.O.O ii...L.OOO",
         .scene = "dunes"},
    Mode{.name = "ultra",
         .title = "Ultra",
         .summary = "Score all you can in two minutes.",
         .rules = &modernRules,
         .goal = {.time = 120'000},
         .picture = "ZZZZZZZ .OOOOO. ..OOO.. ...O... ..oOo.. .OOOOO. ZZZZZZZ",
         .scene = "ember"},
    Mode{.name = "dig",
         .title = "Dig",
         .summary = "Race down through 18 rows of garbage.",
         .rules = &modernRules,
         .goal = {.garbageRows = 18},
         .rankedBy = RankedBy::Duration,
         .settings = {.length = "dig.rows"},
         .picture = "....I.... ....I.... #.IIIII.# ##.III.## ###.I.### ####.####",
         .scene = "summit"},
    Mode{.name = "survival",
         .title = "Survival",
         .summary = "Last as long as you can while garbage rises.",
         .rules = &survivalRules,
         .rankedBy = RankedBy::Endurance,
         .picture = "..ZZ.ZZ.. ..ZZZZZ.. ...ZZZ... #.##Z#### ######.##",
         .scene = "pines"},
    Mode{.name = "combo",
         .title = "Combo",
         .summary = "Chain clears for a minute, four columns wide.",
         .rules = &comboRules,
         .goal = {.time = 60'000},
         .picture = "JJJ....LLL JJJ.s..LLL JJJ.ss.LLL JJJ..s.LLL JJJTT.TLLL",
         .scene = "harbour"},
    Mode{.name = "retro",
         .title = "Retro",
         .summary = "The 8-bit console rules, frame for frame.",
         .rules = &retroRules,
         .flags = {.levelRises = true},
         .lowestLevel = 0,
         .highestLevel = 39,
         .settings = {.level = "retro.start_level", .others = {"video.preview"}},
         .picture = "########### ##J######## #JJJ###Z#Z# ##J######## ###########",
         .scene = "retro"},
    Mode{.name = "master",
         .title = "Master",
         .summary = "The arcade climb to level 999, for a grade.",
         .rules = &masterRules,
         .goal = {.level = 999},
         .flags = {.levelRises = true},
         .lowestLevel = 0,
         .highestLevel = 0,
         .settings = {.level = "master.start_level"},
         .picture = "OOOO.L...L O....LL.LL O.OO.L.L.L O..O.L...L OOOO.L...L",
         .scene = "master"},
    Mode{
        .name = "zen",
        .title = "Zen",
        .summary = "Practise at your own pace, with undo.",
        .rules = &modernRules,
        .flags = {.allowsUndo = true, .forgivesTopOut = true, .allowsPositions = true},
        .rankedBy = RankedBy::Nothing,
        .lowestLevel = 0,
        .highestLevel = maxLevel,
        .settings = {.rules = "zen.rules", .level = "zen.gravity", .others = {"zen.finesse_drill"}},
        .picture = "....T.... .t.TTT.t. .ttTTTtt. ..ttTtt.. SSSSSSSSS",
        .scene = "tide"},
    Mode{.name = "custom",
         .title = "Custom",
         .summary = "Make your own rules, and share them.",
         .rules = &modernRules,
         .picture = "IIIO##### ......... TTTTTTO## ......... SO#######",
         .scene = "aurora",
         .isCustom = true},
    Mode{.name = "versus",
         .title = "Versus",
         .summary = "Send garbage with clears, spins and combos.",
         .rules = &modernRules,
         .flags = {.contested = true},
         .rankedBy = RankedBy::Nothing,
         .scene = "harbour"},
    Mode{.name = "classic-versus",
         .title = "Classic versus",
         .summary = "Send garbage by clearing two rows or more.",
         .rules = &classicRules,
         .flags = {.contested = true},
         .rankedBy = RankedBy::Nothing,
         .scene = "orbit"},
};

/// Returns a main mode with other rules or, if `length` is not 0, with that many lines or rows as
/// its goal.
constexpr Mode variant(std::string_view of, std::string_view name, std::string_view title,
                       const RuleSet& rules, int length = 0, std::string_view summary = "") {
    Mode mode = *std::ranges::find(mainModes, of, &Mode::name);
    mode.variantOf = of;
    mode.name = name;
    mode.title = title;
    mode.rules = &rules;
    if (length > 0) {
        (mode.goal.lines > 0 ? mode.goal.lines : mode.goal.garbageRows) = length;
        mode.summary = summary;
    }
    return mode;
}

/// A custom game is stored under one of these, which tells how it is ranked.
constexpr Mode customVariant(std::string_view name, RankedBy rankedBy, Flags flags = {}) {
    Mode mode = variant("custom", name, "Custom", modernRules);
    mode.rankedBy = rankedBy;
    mode.flags = flags;
    return mode;
}

inline constexpr std::array variantModes{
    Mode{.name = "first-game",
         .title = "Your first game",
         .summary = "Clear 10 lines while the pieces fall slowly.",
         .rules = &modernRules,
         .goal = {.lines = 10},
         .rankedBy = RankedBy::Nothing,
         .picture = "...TTT.... ....T..... .......... JJ.ttt.OO. JIIItSSOOL",
         .variantOf = "marathon"},
    variant("sprint", "sprint-20", "Sprint 20", modernRules, 20,
            "Clear 20 lines as fast as you can."),
    variant("sprint", "sprint-100", "Sprint 100", modernRules, 100,
            "Clear 100 lines as fast as you can."),
    variant("sprint", "league-sprint", "League Sprint", leagueRules),
    variant("sprint", "league-sprint-20", "League Sprint 20", leagueRules, 20,
            "Clear 20 lines as fast as you can."),
    variant("sprint", "league-sprint-100", "League Sprint 100", leagueRules, 100,
            "Clear 100 lines as fast as you can."),
    variant("dig", "dig-10", "Dig 10", modernRules, 10, "Race down through 10 rows of garbage."),
    variant("dig", "dig-100", "Dig 100", modernRules, 100,
            "Race down through 100 rows of garbage."),
    variant("zen", "league-zen", "League Zen", leagueRules),
    variant("versus", "league-versus", "League versus", leagueRules),
    customVariant("custom-race", RankedBy::Duration),
    customVariant("custom-survival", RankedBy::Endurance),
    customVariant("custom-versus", RankedBy::Nothing, {.contested = true}),
};

inline constexpr auto allModes = [] {
    std::array<Mode, mainModes.size() + variantModes.size()> all{};
    std::ranges::copy(variantModes, std::ranges::copy(mainModes, all.begin()).out);
    return all;
}();

/// The result is null if no mode has that name.
constexpr const Mode* modeNamed(std::string_view name) {
    for (const Mode& mode : allModes) {
        if (mode.name == name) {
            return &mode;
        }
    }
    return nullptr;
}

/// Returns the mode itself, unless it is a variant.
constexpr const Mode* mainModeOf(const Mode* mode) {
    return mode->variantOf.empty() ? mode : modeNamed(mode->variantOf);
}

/// Returns a main mode, and then its variants.
inline std::vector<const Mode*> familyOf(const Mode* main) {
    std::vector<const Mode*> family{main};
    for (const Mode& mode : allModes) {
        if (mode.variantOf == main->name) {
            family.push_back(&mode);
        }
    }
    return family;
}

/// The modes that are played alone by their own rules, variants included, in the order of the
/// table.
inline std::vector<const Mode*> soloModes() {
    std::vector<const Mode*> solo;
    for (const Mode& mode : allModes) {
        if (!mode.flags.contested && !mode.isCustom) {
            solo.push_back(&mode);
        }
    }
    return solo;
}

/// The same without the variants.
inline std::vector<const Mode*> mainSoloModes() {
    std::vector<const Mode*> modes = soloModes();
    std::erase_if(modes, [](const Mode* mode) { return !mode->variantOf.empty(); });
    return modes;
}

/// A mode needs a name here only if some code singles it out.
namespace modes {
inline constexpr const Mode* classic = modeNamed("classic");
inline constexpr const Mode* marathon = modeNamed("marathon");
inline constexpr const Mode* firstGame = modeNamed("first-game");
inline constexpr const Mode* sprint = modeNamed("sprint");
inline constexpr const Mode* ultra = modeNamed("ultra");
inline constexpr const Mode* dig = modeNamed("dig");
inline constexpr const Mode* combo = modeNamed("combo");
inline constexpr const Mode* retro = modeNamed("retro");
inline constexpr const Mode* custom = modeNamed("custom");
inline constexpr const Mode* zen = modeNamed("zen");
inline constexpr const Mode* versus = modeNamed("versus");
inline constexpr const Mode* classicVersus = modeNamed("classic-versus");
inline constexpr const Mode* customVersus = modeNamed("custom-versus");
inline constexpr const Mode* leagueVersus = modeNamed("league-versus");
} // namespace modes

} // namespace rules
