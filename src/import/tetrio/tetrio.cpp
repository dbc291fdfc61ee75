#include "import/tetrio/tetrio.hpp"

#include "import/tetrio/player_round.hpp"
#include "replay/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <sstream>

namespace importing::tetrio {
namespace {

constexpr std::size_t mostPlayers = 1000;

/// The date is in ISO form and in UTC. It is part of the rules, so it cannot be done without.
std::int64_t dateIn(const Json& date) {
    using namespace std::chrono;
    std::tm fields{};
    std::istringstream text{std::string(date.textOr(""))};
    if (!(text >> std::get_time(&fields, "%Y-%m-%dT%H:%M:%S"))) {
        throw Error("has no date in \"ts\"");
    }
    const sys_days day = year(1900 + fields.tm_year) / (fields.tm_mon + 1) / fields.tm_mday;
    const sys_seconds moment =
        day + hours(fields.tm_hour) + minutes(fields.tm_min) + seconds(fields.tm_sec);
    return moment.time_since_epoch().count();
}

rules::GameSpec specOf(std::string_view mode, const Options& options) {
    rules::GameSpec spec{rules::modes::custom};
    if (options.isMatch) {
        spec = {rules::modes::leagueVersus};
    } else if (mode == "40l") {
        spec = {rules::modeNamed("league-sprint")};
    } else if (mode == "blitz") {
        spec = {rules::modes::ultra};
    }
    spec.start.seed = static_cast<std::uint64_t>(options.seed);
    spec.rules = rules::leagueRules;
    spec.rules.width = options.width;
    spec.rules.spins =
        options.everyPieceSpins ? rules::SpinRule::AllMini : rules::SpinRule::TCorners;
    return spec;
}

/// Gathers the rounds of a match, in which the players change seats, under one order of seats.
class MatchReader {
public:
    explicit MatchReader(std::int64_t playedAt) : m_match{.startedAt = playedAt} {}

    /// A round that cannot be read is left out.
    void add(const std::vector<Json>& games) {
        ++m_roundsSeen;
        try {
            m_match.rounds.push_back(sidesOf(games));
        } catch (const Error& error) {
            m_firstCause = m_firstCause.value_or(error.what());
            m_match.omissions.push_back(
                fmt::format("round {} is left out, as it {}", m_roundsSeen, error.what()));
        }
        if (m_frames > 2 * std::int64_t{mostFrames} || m_steps > mostSteps) {
            throw Error("is longer than 24 hours, or has over 2,000,000 keys and moves");
        }
    }

    Recording finish(const Json& standings) && {
        if (m_match.rounds.empty()) {
            throw Error(m_firstCause.value_or("has no rounds"));
        }
        m_match.wins.resize(m_match.names.size());
        for (const Json& player : standings.items(mostPlayers)) {
            const std::string_view name =
                player["username"].textOr(player["user"]["username"].textOr(""));
            const auto seat = std::ranges::find(m_match.names, name);
            if (seat != m_match.names.end()) {
                m_match.wins.at(seat - m_match.names.begin()) = player["wins"].wholeOr(0, 0, 1000);
            }
        }
        return std::move(m_match);
    }

private:
    std::vector<Side> sidesOf(const std::vector<Json>& games) {
        if (games.size() != 2) {
            throw Error(
                fmt::format("has {} players, and only matches of two can be read", games.size()));
        }
        std::array players{PlayerRound(games[0]), PlayerRound(games[1])};
        if (m_match.names.empty()) {
            m_match.names = {std::string(players[0].name()), std::string(players[1].name())};
        }
        if (players[0].name() != m_match.names[0]) {
            std::swap(players[0], players[1]);
        }
        if (players[0].name() != m_match.names[0] || players[1].name() != m_match.names[1]) {
            throw Error("has other players than the first round");
        }
        if (std::ranges::all_of(players, &PlayerRound::hasWon)) {
            throw Error("has two winners");
        }
        std::vector<Side> sides;
        for (const PlayerRound& player : players) {
            Options options = optionsIn(player.options(), m_match.startedAt);
            options.isMatch = true;
            if (m_match.rounds.empty() && sides.empty()) {
                m_match.spec = specOf("", options);
            } else if (options.width != m_match.spec.rules.width) {
                throw Error("has wells of different widths");
            }
            m_frames += player.frames();
            sides.push_back(player.simulate(options));
            m_steps += sides.back().steps().size();
        }
        return sides;
    }

    Recording m_match;
    std::optional<std::string> m_firstCause;
    int m_roundsSeen = 0;
    std::int64_t m_frames = 0;
    std::size_t m_steps = 0;
};

Recording soloGameIn(const Json& root, const Json& game, std::string_view mode) {
    const std::int64_t playedAt = dateIn(root["ts"]);
    PlayerRound player(game);
    if (root["endcontext"].exists()) {
        player.setFinalTime(root["endcontext"]["finalTime"]);
    }
    const Options options = optionsIn(player.options(), playedAt);
    const std::vector<Json> users =
        root["users"].isList() ? root["users"].items(mostPlayers) : std::vector{root["user"]};
    const std::string_view name = users.empty() ? "" : users.front()["username"].textOr("");
    return {specOf(mode, options), playedAt, {std::string(name)}, {{player.simulate(options)}}};
}

Recording currentMatchIn(const Json& root) {
    MatchReader match(dateIn(root["ts"]));
    for (const Json& round : root["replay"]["rounds"].items(replay::mostRounds)) {
        std::vector<Json> games = round.items(mostPlayers);
        for (Json& game : games) {
            game = game["replay"];
        }
        match.add(games);
    }
    return std::move(match).finish(root["replay"]["leaderboard"]);
}

Recording oldMatchIn(const Json& root) {
    MatchReader match(dateIn(root["ts"]));
    for (const Json& round : root["data"].items(replay::mostRounds)) {
        match.add(round["replays"].items(mostPlayers));
    }
    return std::move(match).finish(root["endcontext"]);
}

} // namespace

std::optional<Recording> read(std::string_view text) {
    if (!text.starts_with('{')) {
        return std::nullopt;
    }
    const JsonDocument document(text);
    const Json root = document.root();
    const std::string_view mode = root["gamemode"].textOr(root["gametype"].textOr(""));
    if (mode.starts_with("zenith")) {
        throw Error("is a Quick Play game, and those cannot be read");
    }
    if (root["replay"].isObject()) {
        return root["replay"]["rounds"].exists() ? currentMatchIn(root)
                                                 : soloGameIn(root, root["replay"], mode);
    }
    if (root["data"]["events"].exists()) {
        return soloGameIn(root, root["data"], mode);
    }
    if (root["data"].isList() && root["endcontext"].exists()) {
        return oldMatchIn(root);
    }
    return std::nullopt;
}

} // namespace importing::tetrio
