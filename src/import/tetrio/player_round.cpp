#include "import/tetrio/player_round.hpp"

#include "import/tetrio/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace importing::tetrio {
namespace {

constexpr int anyCount = 1'000'000'000;

/// These are in the order of rules::Action.
constexpr std::array<std::string_view, rules::actionCount> keyNames{
    "moveLeft", "moveRight", "softDrop", "hardDrop", "rotateCW", "rotateCCW", "rotate180", "hold"};

void applyKey(const Json& data, bool goesDown, Simulation& simulation) {
    const auto* const name = std::ranges::find(keyNames, data["key"].textOr(""));
    if (name != keyNames.end()) {
        simulation.apply({static_cast<rules::Action>(name - keyNames.begin()), goesDown,
                          data["subframe"].numberOr(0, 0, 1), data["hoisted"].isOn()});
    }
}

void applyMessage(const Json& data, const Options& options, Simulation& simulation) {
    // Before version 19, a message has one more wrapping.
    const bool isWrapped = data["type"].textOr("") == "ige";
    const Json message = isWrapped ? data["data"] : data;
    const std::string_view kind = message["type"].textOr("");
    const Json payload = message["data"];
    if (kind == "target") {
        simulation.setHasOpponent(!(isWrapped ? message : payload)["targets"].items(100).empty());
    }
    const bool isConfirmed = kind == "interaction_confirm";
    if ((kind != "interaction" && !isConfirmed) || payload["type"].textOr("") != "garbage") {
        return;
    }
    Attack attack{
        .id = (payload["iid"].exists() ? payload["iid"] : message["cid"]).whole(0, anyCount),
        .rows = payload["amt"].whole(0, anyCount),
        .heardUpTo = payload["ackiid"].wholeOr(0, 0, anyCount)};
    if (payload["column"].exists()) {
        attack.hole = payload["column"].whole(0, options.width - 1);
    }
    if (isConfirmed) {
        simulation.confirm(attack);
    } else {
        simulation.receive(attack);
    }
}

void compare(std::string_view what, int simulated, const Json& stated) {
    if (stated.exists() && stated.whole(0, anyCount) != simulated) {
        throw Error(fmt::format("does not play as it says: its {} come to {}, and it states {}",
                                what, simulated, stated.whole(0, anyCount)));
    }
}

void compareClears(const Totals& totals, const Json& stated) {
    constexpr rules::BySpinAndRows<std::string_view> keys{
        {{"", "singles", "doubles", "triples", "quads"},
         {"", "minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"},
         {"", "tspinsingles", "tspindoubles", "tspintriples", "tspinquads"}}};
    for (std::size_t spin = 0; spin < keys.size(); ++spin) {
        for (int rows = 1; rows <= 4; ++rows) {
            const std::string_view key = keys[spin][rows];
            compare(fmt::format("\"{}\"", key), totals.locks[spin][rows], stated[key]);
        }
    }
    compare("perfect clears", totals.perfectClears, stated["allclear"]);
}

void compareTotals(const Totals& totals, const Json& stated, bool isMatch) {
    if (!stated["piecesplaced"].exists() || !stated["lines"].exists()) {
        throw Error("states no totals to check it by");
    }
    compare("pieces", totals.pieces, stated["piecesplaced"]);
    compare("lines", totals.lines, stated["lines"]);
    // A hold that ended the game is not counted there.
    if (stated["holds"].wholeOr(0, 0, anyCount) != totals.holds - 1) {
        compare("holds", totals.holds, stated["holds"]);
    }
    compareClears(totals, stated["clears"]);
    if (isMatch) {
        compare("rows of attack", totals.attack, stated["garbage"]["attack"]);
        compare("rows sent", totals.sent, stated["garbage"]["sent"]);
        compare("rows of garbage cleared", totals.garbageCleared, stated["garbage"]["cleared"]);
    }
}

void compareBoard(const Board& board, const Json& stated) {
    rules::Cell cell{0, board.rows()};
    for (const Json& row : stated.items(board.rows())) {
        cell = {0, cell.y - 1};
        for (const Json& block : row.items(rules::maxWidth)) {
            if (board.isFree(cell) == block.isOn()) {
                throw Error("does not play as it says: its last board differs");
            }
            ++cell.x;
        }
    }
}

} // namespace

PlayerRound::PlayerRound(const Json& game)
    : m_events(game["events"].items(mostSteps)), m_options(game["options"]),
      m_totals(game["results"]["stats"]), m_reason(game["results"]["gameoverreason"]),
      m_board(game["board"]), m_finalTime(m_totals["finaltime"]) {
    const auto typeOf = [](const Json& event) { return event["type"].textOr(""); };
    // The end is the last event, or very nearly.
    const auto found = std::ranges::find(m_events.rbegin(), m_events.rend(), "end", typeOf);
    if (found == m_events.rend()) {
        throw Error("has a game without an end");
    }
    const auto end = std::prev(found.base());
    m_lastFrame = (*end)["frame"].whole(0, mostFrames);
    const Json last = (*end)["data"];
    m_board = last["game"]["board"];
    // The old layout keeps all of this in its events.
    if (const auto full = m_options.exists() ? end : std::ranges::find(m_events, "full", typeOf);
        full < end) {
        m_options = (*full)["data"]["options"];
        m_totals = last["export"]["stats"];
        m_reason = last["reason"];
        m_board = last["export"]["game"]["board"];
    }
    m_events.erase(end, m_events.end());
}

Side PlayerRound::simulate(const Options& options) const {
    Simulation simulation(options, length());
    for (const Json& event : m_events) {
        simulation.runTo(event["frame"].whole(0, m_lastFrame));
        const std::string_view type = event["type"].textOr("");
        if (type == "keydown" || type == "keyup") {
            applyKey(event["data"], type == "keydown", simulation);
        } else if (type == "ige") {
            applyMessage(event["data"], options, simulation);
        } else if (type == "targets") {
            simulation.setHasOpponent(!event["data"]["data"].items(100).empty());
        }
    }
    simulation.runTo(m_lastFrame + 1);
    compareTotals(simulation.totals(), m_totals, options.isMatch);
    if (m_board.isList()) {
        compareBoard(simulation.board(), m_board);
    }
    return std::move(simulation).finish(ending(), m_totals["score"].wholeOr(0, 0, anyCount));
}

/// The time that a file states is the one that its player knows, and is finer than a frame.
rules::Time PlayerRound::length() const {
    constexpr double mostDrift = 50;
    const double byFrames = (m_lastFrame + 1) * 1000.0 / framesASecond;
    const double stated = m_finalTime.numberOr(byFrames, -1e15, 1e15);
    return static_cast<rules::Time>(
        std::lround(std::abs(stated - byFrames) <= mostDrift ? std::max(stated, 0.0) : byFrames));
}

bool PlayerRound::hasWon() const {
    const std::string_view reason = m_reason.textOr("");
    return reason == "clear" || reason == "winner";
}

rules::Ending PlayerRound::ending() const {
    if (hasWon()) {
        const std::string_view goal =
            m_options["objective_type"].textOr(m_options["objective"]["type"].textOr(""));
        return goal == "timed" ? rules::Ending::TimeUp : rules::Ending::GoalReached;
    }
    const std::string_view reason = m_reason.textOr("");
    if (reason == "garbagesmash") {
        return rules::Ending::PushedOut;
    }
    return reason.starts_with("topout") ? rules::Ending::BlockedOut : rules::Ending::Resigned;
}

} // namespace importing::tetrio
