#include "import/jstris/jstris.hpp"

#include "import/json.hpp"
#include "import/jstris/simulation.hpp"
#include "replay/header.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace importing::jstris {
namespace {

enum class Mode : std::uint8_t {
    Sprint = 1,
    Free,
    Cheese,
    Survival,
    Ultra,
    Map,
    TwentySpins,
    PerfectClears
};

/// `length` counts from 1, and picks one of these modes.
template <std::size_t Count>
rules::GameSpec raceOf(const std::array<std::string_view, Count>& modes, int length) {
    if (length < 1 || length > std::ssize(modes)) {
        throw Error("is a race of a length that cannot be read");
    }
    return {rules::modeNamed(modes.at(length - 1))};
}

rules::GameSpec specOf(Mode mode, int length) {
    constexpr int thousandLines = 4;
    switch (mode) {
    case Mode::Sprint:
        if (length == thousandLines) {
            return {.mode = rules::modeNamed("custom-race"), .goal = {.lines = 1000}};
        }
        return raceOf<3>({"sprint", "sprint-20", "sprint-100"}, length);
    case Mode::Cheese: return raceOf<3>({"dig-10", "dig", "dig-100"}, length);
    case Mode::Ultra: return {rules::modes::ultra};
    case Mode::Survival: return {rules::modeNamed("custom-survival")};
    case Mode::Free:
    case Mode::TwentySpins:
    case Mode::PerfectClears: return {rules::modes::custom};
    case Mode::Map: throw Error("was played on a map, which cannot be read");
    default: throw Error("is of a mode of Jstris that cannot be read");
    }
}

void refuseUnknownRules(const Json& settings) {
    constexpr auto unknown = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"r", "rule set"}, {"rnd", "randomiser"}, {"bbs", "set of pieces"}});
    if (settings["v"].number(0, 1000) < 3) {
        throw Error("is from a Jstris before version 3, which cannot be read");
    }
    for (const auto& [key, meaning] : unknown) {
        if (settings[key].isOn()) {
            throw Error(fmt::format("was played with another {}, which cannot be read", meaning));
        }
    }
}

FirstPieces firstPiecesOf(Mode mode, double version) {
    if (mode == Mode::Sprint) {
        return FirstPieces::NoSzFirst;
    }
    return mode != Mode::Free && version < 3.3 ? FirstPieces::NoTwoSzFirst : FirstPieces::AsDealt;
}

/// A replay states no totals. But a race ends at its goal, and at the time that it gives.
rules::Ending checkedEnding(const Simulation& game, const rules::Goal& goal, double duration) {
    constexpr double mostDrift = 1000;
    if (!goal.hasTarget()) {
        if (goal.time > 0 && !game.hasToppedOut()) {
            return rules::Ending::TimeUp;
        }
        return game.hasToppedOut() ? rules::Ending::BlockedOut : rules::Ending::Resigned;
    }
    if (game.hasToppedOut() && game.lines() < goal.lines + goal.garbageRows) {
        return rules::Ending::BlockedOut;
    }
    if (game.lines() < goal.lines || game.garbageCleared() < goal.garbageRows) {
        throw Error("does not play as it says: it stops short of its goal");
    }
    if (std::abs(duration - game.time()) > mostDrift) {
        throw Error("does not play as it says: its moves take another time than it states");
    }
    return rules::Ending::GoalReached;
}

} // namespace

std::optional<Recording> read(std::string_view text) {
    // Every replay's JSON begins alike, and so does every code.
    const bool isCode = text.starts_with("N4I");
    if (!isCode && !text.starts_with('{')) {
        return std::nullopt;
    }
    const JsonDocument document(isCode ? expanded(text) : std::string(text));
    const Json settings = document.root()["c"];
    if (!settings.isObject() || !document.root()["d"].exists()) {
        return std::nullopt;
    }
    refuseUnknownRules(settings);
    const int modeAndLength = settings["m"].whole(0, 0xFF'FFFF);
    const auto mode = static_cast<Mode>(std::max(modeAndLength >> 16, 1));
    const rules::GameSpec spec = specOf(mode, modeAndLength & 0xFFFF);

    constexpr std::array softDropRows{1, 1, 2, 3, 21};
    Simulation game({settings["seed"].textOr(""),
                     firstPiecesOf(mode, settings["v"].number(0, 1000)),
                     softDropRows.at(settings["softDropId"].wholeOr(0, 0, 4))});
    game.play(Bits(document.root()["d"].textOr("")));

    constexpr double latestDate = 1e14;
    const double start = settings["gameStart"].number(0, latestDate);
    const double duration = settings["gameEnd"].number(start, start + replay::longestPlay) - start;
    const rules::Ending ending = checkedEnding(game, spec.goal, duration);
    return Recording{spec,
                     static_cast<std::int64_t>(start / 1000),
                     {""},
                     {{std::move(game).finish(static_cast<rules::Time>(duration), ending)}}};
}

} // namespace importing::jstris
