#include "support/foreign_games.hpp"

#include "rules/game/timeline.hpp"
#include "support/planner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <map>

namespace testing {
namespace {

constexpr std::string_view playedAt = R"("ts":"2026-03-01T12:00:00.000Z")";

struct TetrioGame {
    std::string name;
    std::uint64_t seed;
    /// A player without a number of pieces only drops them.
    int pieces;
    bool isMatch;
};

std::string textOf(const TetrioGame& plan, bool hasOldLayout) {
    constexpr std::array keyNames{"moveLeft", "moveRight", "softDrop",  "hardDrop",
                                  "rotateCW", "rotateCCW", "rotate180", "hold"};
    const rules::GameSpec spec = rules::gameOf(
        rules::modeNamed(plan.isMatch ? "league-versus" : "league-sprint"), plan.seed);
    rules::Timeline timeline(spec, {.dropGuard = 0});
    const rules::Game& game = timeline.game();
    std::string events;
    int frame = 0;
    while (!game.isOver() && (plan.pieces == 0 || game.piecesLocked() < plan.pieces)) {
        for (const rules::Action action :
             plan.pieces == 0 ? Taps{rules::Action::HardDrop} : planPiece(game)) {
            for (const rules::KeyChange change :
                 {rules::KeyChange::Press, rules::KeyChange::Release}) {
                rules::Events unheard;
                timeline.make(rules::KeyEvent{action, change}, unheard);
                frame += 2;
                events += fmt::format(
                    R"({{"frame":{},"type":"{}","data":{{"key":"{}","subframe":0.{}}}}},)", frame,
                    change == rules::KeyChange::Press ? "keydown" : "keyup",
                    keyNames.at(static_cast<int>(action)), frame % 10);
            }
        }
    }
    if (plan.isMatch && plan.pieces > 0) {
        events += fmt::format(R"({{"frame":{},"type":"ige","data":{{"type":"interaction","data":)"
                              R"({{"type":"garbage","amt":3,"iid":1,"ackiid":1000}}}}}},)",
                              frame);
    }
    const std::string options = fmt::format(
        R"({{"version":19,"seed":{},"username":"{}","g":0,"spinbonuses":"all-mini+","b2bcharging":true,)"
        R"("b2bcharge_base":3,"allclear_garbage":5,"allclear_b2b":1,"handling":{{"das":10,"arr":2}}}})",
        plan.seed, plan.name);
    const std::string totals =
        fmt::format(R"({{"piecesplaced":{},"lines":{},"garbage":{{"attack":{}}}}})",
                    game.piecesLocked(), game.lines(), timeline.tally().attack);
    const char* const win = plan.isMatch ? "winner" : "clear";
    const char* const reason = game.state() == rules::State::Lost ? "topout" : win;
    if (hasOldLayout) {
        return fmt::format(
            R"({{"events":[{{"frame":0,"type":"full","data":{{"options":{}}}}},{})"
            R"({{"frame":{},"type":"end","data":{{"reason":"{}","export":{{"stats":{}}}}}}}]}})",
            options, events, frame, reason, totals);
    }
    return fmt::format(R"({{"options":{},"results":{{"gameoverreason":"{}","stats":{}}},)"
                       R"("events":[{}{{"frame":{},"type":"end"}}]}})",
                       options, reason, totals, events, frame);
}

/// Writes six bits a letter.
class BitWriter {
public:
    void addHighestFirst(unsigned number, int count) {
        for (int bit = count - 1; bit >= 0; --bit) {
            m_bits.push_back((number >> bit & 1) != 0);
        }
    }

    void addLowestFirst(std::size_t number, int count) {
        for (int bit = 0; bit < count; ++bit) {
            m_bits.push_back((number >> bit & 1) != 0);
        }
    }

    [[nodiscard]] std::string text(char lastLetter) const {
        std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        alphabet.back() = lastLetter;
        std::string text;
        for (std::size_t first = 0; first < m_bits.size(); first += 6) {
            std::size_t value = 0;
            for (std::size_t bit = first; bit < first + 6; ++bit) {
                value = 2 * value + (bit < m_bits.size() && m_bits[bit] ? 1 : 0);
            }
            text += alphabet[value];
        }
        return text;
    }

private:
    std::vector<bool> m_bits;
};

} // namespace

std::string tetrioSprint(std::uint64_t seed, bool hasOldLayout) {
    const std::string game = textOf({"Al", seed, 1000, false}, hasOldLayout);
    return hasOldLayout
               ? fmt::format(R"({{"gametype":"40l",{},"user":{{"username":"Al"}},"data":{}}})",
                             playedAt, game)
               : fmt::format(R"({{"gamemode":"40l",{},"users":[{{"username":"Al"}}],"replay":{}}})",
                             playedAt, game);
}

std::string tetrioMatch(std::uint64_t seed, int rounds, int pieces, bool hasOldLayout) {
    std::vector<std::string> texts;
    for (int round = 0; round < rounds; ++round) {
        std::array seats{textOf({"Bo", seed + round, 0, true}, hasOldLayout),
                         textOf({"Al", seed + round, pieces, true}, hasOldLayout)};
        std::swap(seats[0], seats[round % 2]);
        texts.push_back(
            hasOldLayout ? fmt::format(R"({{"replays":[{},{}]}})", seats[0], seats[1])
                         : fmt::format(R"([{{"replay":{}}},{{"replay":{}}}])", seats[0], seats[1]));
    }
    const std::string standings =
        fmt::format(R"([{{"username":"Al","wins":{}}},{{"username":"Bo","wins":0}}])", rounds);
    return hasOldLayout
               ? fmt::format(R"({{"gametype":"league",{},"endcontext":{},"data":[{}]}})", playedAt,
                             standings, fmt::join(texts, ","))
               : fmt::format(
                     R"({{"gamemode":"league",{},"replay":{{"leaderboard":{},"rounds":[{}]}}}})",
                     playedAt, standings, fmt::join(texts, ","));
}

std::string jstrisGame() {
    enum Code : std::uint8_t { Left, Right, LeftWall, RightWall, Lock = 7, Hold = 10 };
    BitWriter actions;
    unsigned time = 0;
    for (const Code code : {Left, LeftWall, Lock, LeftWall, Lock, Hold, Right, RightWall, Lock,
                            Right, Lock, Right, Right, Right, Right, Left, Left, Left, Lock}) {
        time += 500;
        actions.addHighestFirst(time % 4094, 12);
        actions.addHighestFirst(code, 4);
    }
    return fmt::format(R"({{"c":{{"v":3.3,"softDropId":4,"gameStart":1700000000000,"gameEnd":{},)"
                       R"("seed":"c07yl8j","m":131072}},"d":"{}"}})",
                       1'700'000'000'000 + time, actions.text('/'));
}

std::string jstrisCodeOf(std::string_view text) {
    BitWriter bits;
    std::map<std::string, std::size_t, std::less<>> entries;
    std::size_t count = 3;
    std::string previous;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && entries.contains(text.substr(0, length + 1))) {
            ++length;
        }
        const std::string phrase(text.substr(0, length));
        const auto width = static_cast<int>(std::bit_width(count));
        if (entries.contains(phrase)) {
            bits.addLowestFirst(entries[phrase], width);
        } else {
            bits.addLowestFirst(0, width);
            bits.addLowestFirst(static_cast<unsigned char>(phrase[0]), 8);
            entries[phrase] = count++;
        }
        if (!previous.empty()) {
            entries[previous + phrase[0]] = count++;
        }
        previous = phrase;
        text.remove_prefix(length);
    }
    bits.addLowestFirst(2, static_cast<int>(std::bit_width(count)));
    return bits.text('-');
}

} // namespace testing
