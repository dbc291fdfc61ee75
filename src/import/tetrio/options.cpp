#include "import/tetrio/options.hpp"

#include "engine/sys/text.hpp"
#include "import/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace importing::tetrio {
namespace {

constexpr int oldestVersion = 15;
constexpr double anyFrame = 1e12;

/// An option that is text, and the values of it that are simulated.
struct KnownValues {
    std::string_view key;
    std::string_view meaning;
    std::array<std::string_view, 2> values;
};

constexpr std::array knownValues{
    KnownValues{"garbageentry", "garbage entry", {"instant"}},
    KnownValues{"survivalmode", "survival mode", {"none"}},
    KnownValues{"bagtype", "randomiser", {"7-bag", "7bag"}},
    KnownValues{"kickset", "kick table", {"SRS+"}},
    KnownValues{"spinbonuses", "spin rule", {"T-spins", "all-mini+"}},
    KnownValues{"combotable", "combo table", {"multiplier"}},
    KnownValues{"garbageblocking", "garbage blocking", {"combo blocking"}},
    KnownValues{"roundmode", "rounding", {"down"}},
};

/// Each is an option that must be off, and what it would bring.
constexpr auto unknownFeatures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"zenith", "the rules of Quick Play"},
    {"are", "an entry delay"},
    {"lineclear_are", "a clear delay"},
    {"usebombs", "bombs"},
    {"map", "a map"},
    {"infinite_hold", "infinite hold"},
    {"can_undo", "undo"},
    {"messiness_inner", "messy garbage"},
    {"garbagecapincrease", "a garbage cap that grows"},
});

[[noreturn]] void refuse(std::string_view what) {
    throw Error(fmt::format("was played with {}, which cannot be read", what));
}

void refuseUnknownRules(const Json& json) {
    for (const auto& [key, meaning] : unknownFeatures) {
        if (json[key].isOn()) {
            refuse(meaning);
        }
    }
    for (const KnownValues& known : knownValues) {
        const std::string_view value = json[known.key].textOr(known.values.front());
        if (std::ranges::count(known.values, value) == 0) {
            constexpr std::size_t longestShown = 30;
            refuse(fmt::format("the {} \"{}\"", known.meaning,
                               engine::printable(value.substr(0, longestShown))));
        }
    }
    if (json["garbageholesize"].wholeOr(1, 0, 100) != 1) {
        refuse("holes wider than one column");
    }
    if (json["messiness_change"].numberOr(1, 0, 100) != 1) {
        refuse("garbage that keeps its hole between attacks");
    }
}

Handling handlingIn(const Json& json) {
    constexpr double longest = 1000;
    return {.das = json["das"].numberOr(10, 0, longest),
            .arr = json["arr"].numberOr(2, 0, longest),
            .dcd = json["dcd"].numberOr(0, 0, longest),
            .sdf = json["sdf"].numberOr(6, 0, 41),
            .safeLock = json["safelock"].isOn(),
            .cancels = json["cancel"].isOn(),
            .sticksWithSoftDrop = json["may20g"].isOn(),
            .rotatesOnSpawn = json["irs"].textOr("") == "hold",
            .holdsOnSpawn = json["ihs"].textOr("") == "hold"};
}

AttackOptions attackIn(const Json& json) {
    return {.multiplier = {json["garbagemultiplier"].numberOr(1, 0, 100),
                           json["garbagemargin"].numberOr(0, 0, anyFrame),
                           json["garbageincrease"].numberOr(0, 0, 100)},
            .chains = json["b2bchaining"].isOn(),
            .charges = json["b2bcharging"].isOn(),
            .surgeBase = json["b2bcharge_base"].wholeOr(0, 0, 100),
            .perfectAttack = json["allclear_garbage"].wholeOr(10, 0, 100),
            .perfectChain = json["allclear_b2b"].wholeOr(0, 0, 100),
            .rewardsDigging = json["garbagespecialbonus"].isOn()};
}

GarbageOptions garbageIn(const Json& json, int version, std::int64_t playedAt) {
    constexpr std::int64_t february16Of2025 = 1'739'664'000;
    constexpr std::int64_t eveningOfMay6Of2025 = 1'746'558'000;
    const int opener = json["openerphase"].wholeOr(0, 0, 1'000'000);
    const Json passthrough = json["passthrough"];
    return {.openerPieces = playedAt < february16Of2025 ? opener - 1 : opener,
            .delay = json["garbagespeed"].wholeOr(20, 0, mostFrames),
            .mostRowsALock =
                std::min({json["garbagecap"].wholeOr(8, 0, 1'000'000),
                          json["garbagecapmax"].wholeOr(40, 0, 1'000'000), rules::wellRows}),
            .cancelsInFlight = !passthrough.isSwitch() && passthrough.textOr("zero") == "zero",
            .redrawsOnCancel = version >= 19 && playedAt >= eveningOfMay6Of2025};
}

} // namespace

Options optionsIn(const Json& json, std::int64_t playedAt) {
    constexpr double largestSeed = 9e15;
    const int version = json["version"].whole(0, 1000);
    if (version < oldestVersion) {
        refuse(fmt::format("version {} of the rules", version));
    }
    refuseUnknownRules(json);
    const int width = json["boardwidth"].wholeOr(rules::standardWidth, 1, 1000);
    if (width < rules::minWidth || width > rules::maxWidth) {
        refuse(fmt::format("a well of {} columns", width));
    }
    return {.version = version,
            .seed = static_cast<std::int64_t>(json["seed"].number(-largestSeed, largestSeed)),
            .width = width,
            .height = json["boardheight"].wholeOr(rules::visibleRows, 1, 100),
            .handling = handlingIn(json["handling"]),
            .gravity = {json["g"].numberOr(0.02, 0, 1e6), json["gmargin"].numberOr(0, 0, anyFrame),
                        json["gincrease"].numberOr(0, 0, 1e6)},
            .sticksAt20G = json["gravitymay20g"].isOnOr(true),
            .lockTime = json["locktime"].numberOr(30, 0, anyFrame),
            .lockResets = json["lockresets"].wholeOr(15, 0, 1'000'000'000),
            .hasEndlessResets = json["infinitemovement"].isOn() || json["infinite_movement"].isOn(),
            .allowsHalfTurn = json["allow180"].isOn(),
            .everyPieceSpins = json["spinbonuses"].textOr("") == "all-mini+",
            .avoidsSzoFirst = json["no_szo"].isOn(),
            .hasLevels = json["levels"].isOn(),
            .levelSpeed = json["levelspeed"].numberOr(1, 0.01, 1000),
            .levelBase = json["levelgbase"].numberOr(json["gbase"].numberOr(0.8, 0, 1000), 0, 1000),
            .attack = attackIn(json),
            .garbage = garbageIn(json, version, playedAt)};
}

} // namespace importing::tetrio
