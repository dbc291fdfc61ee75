#include "room/messages.hpp"

#include "bot/levels.hpp"
#include "engine/sys/text.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/format/log.hpp"

#include <limits>

namespace room {
namespace {

using replay::ByteReader;
using replay::putNumbers;
using replay::putText;

constexpr int mostInNumber = 1'000'000;
constexpr auto anyFace = std::numeric_limits<std::uint32_t>::max();
constexpr auto anyMember = std::numeric_limits<MemberId>::max();

/// Rules travel as the header of a match for two, so they are checked as a replay's are.
std::string bytesOfRules(const Rules& rules) {
    return replay::bytesOf(replay::Header{
        .spec = rules.spec, .participants = {{}, {}}, .roundsToWin = rules.roundsToWin});
}

replay::Header matchHeaderIn(std::string_view bytes) {
    replay::Header header = replay::headerIn(bytes);
    if (!header.isMatch() || !header.spec.mode->flags.contested || header.spec.isReported) {
        throw replay::Error("is not a match");
    }
    header.spec.title = engine::printable(header.spec.title);
    return header;
}

Rules rulesIn(std::string_view bytes) {
    const replay::Header header = matchHeaderIn(bytes);
    return {header.spec, header.roundsToWin};
}

std::string textIn(ByteReader& reader, std::size_t longest) {
    return engine::firstCharacters(engine::printable(engine::trimmed(reader.text())), longest);
}

std::string nameIn(ByteReader& reader) {
    const std::string name = textIn(reader, longestName);
    return name.empty() ? "Player" : name;
}

struct MessageWriter {
    void operator()(const Join& join) const {
        bytes += 'J';
        putNumbers(bytes, join.version);
        putText(bytes, join.code);
        putText(bytes, join.name);
        putNumbers(bytes, join.watches, join.token, join.match, join.logSize);
    }

    void operator()(const Moves& moves) const {
        bytes += 'M';
        putNumbers(bytes, moves.match, moves.round);
        for (const replay::Entry& entry : moves.entries) {
            putEntry(bytes, entry);
        }
    }

    void operator()(const Order& order) const {
        bytes += 'O';
        putNumbers(bytes, order.kind, order.value, order.about);
    }

    void operator()(const Rules& rules) const { bytes += 'R' + bytesOfRules(rules); }

    void operator()(const Rename& rename) const {
        bytes += 'N';
        putText(bytes, rename.name);
    }

    void operator()(const Chat& chat) const {
        bytes += 'C';
        putText(bytes, chat.text);
    }

    void operator()(const ChatNews& news) const {
        bytes += 'C';
        putText(bytes, news.name);
        putNumbers(bytes, news.face);
        putText(bytes, news.text);
    }

    void operator()(const LobbyNews& news) const {
        const Lobby& lobby = news.lobby;
        bytes += 'L';
        putText(bytes, lobby.code);
        putNumbers(bytes, lobby.isOnServer);
        putText(bytes, bytesOfRules(lobby.rules));
        putNumbers(bytes, lobby.hasTeams, lobby.isLocked, lobby.owner, lobby.match, lobby.isPlaying,
                   lobby.secondsToWait, news.you, lobby.members.size());
        for (const Member& member : lobby.members) {
            putText(bytes, member.name);
            putNumbers(bytes, member.id, member.botLevel, member.isSeated, member.isReady,
                       member.isAway, member.team - 1, member.handicap, member.wins, member.ping,
                       member.targeting, member.face);
        }
    }

    void operator()(const MatchNews& news) const {
        bytes += 'S';
        putNumbers(bytes, news.match, news.seat.value_or(rules::mostSeats));
        bytes += replay::bytesOf(news.header);
    }

    void operator()(const LogNews& news) const { bytes += 'G' + news.entries; }

    void operator()(const RoundNews& news) const {
        bytes += 'B';
        putNumbers(bytes, news.round);
    }

    std::string& bytes;
};

Moves movesIn(ByteReader& reader) {
    Moves moves{reader.number(), reader.upTo(mostInNumber, "round")};
    while (!reader.isAtEnd()) {
        moves.entries.push_back(replay::takeEntry(reader));
    }
    return moves;
}

Member memberIn(ByteReader& reader) {
    Member member{.name = nameIn(reader)};
    member.id = reader.upTo(anyMember, "member");
    member.botLevel = reader.upTo(bot::levelCount, "level");
    member.isSeated = reader.upTo(true, "switch");
    member.isReady = reader.upTo(true, "switch");
    member.isAway = reader.upTo(true, "switch");
    member.team = 1 + reader.upTo(1, "team");
    member.handicap = reader.upTo(rules::mostHandicap, "handicap");
    member.wins = reader.upTo(mostInNumber, "count");
    member.ping = reader.upTo(mostInNumber, "delay");
    member.targeting = reader.upTo(rules::Targeting::Weakest, "target");
    member.face = reader.upTo(anyFace, "face");
    return member;
}

LobbyNews lobbyIn(ByteReader& reader) {
    LobbyNews news{{.code = textIn(reader, longestName),
                    .isOnServer = reader.upTo(true, "switch"),
                    .rules = rulesIn(reader.text()),
                    .hasTeams = reader.upTo(true, "switch"),
                    .isLocked = reader.upTo(true, "switch"),
                    .owner = reader.upTo(anyMember, "member"),
                    .match = reader.number(),
                    .isPlaying = reader.upTo(true, "switch"),
                    .secondsToWait = reader.upTo(mostInNumber, "time")},
                   reader.upTo(anyMember, "member")};
    for (int left = reader.upTo(rules::mostSeats + mostSpectators, "count"); left > 0; --left) {
        news.lobby.members.push_back(memberIn(reader));
    }
    if (news.lobby.find(news.you) == nullptr || news.lobby.seatsTaken() > rules::mostSeats) {
        throw replay::Error("has an impossible lobby");
    }
    return news;
}

MatchNews matchIn(ByteReader& reader) {
    MatchNews news{reader.number()};
    const rules::Seat seat = reader.upTo(rules::mostSeats, "seat");
    news.header = matchHeaderIn(reader.rest());
    if (seat < std::ssize(news.header.participants)) {
        news.seat = seat;
    }
    return news;
}

} // namespace

std::string bytesOf(const Request& request) {
    std::string bytes;
    std::visit(MessageWriter{bytes}, request);
    return bytes;
}

std::string bytesOf(const News& news) {
    std::string bytes;
    std::visit(MessageWriter{bytes}, news);
    return bytes;
}

// C++ evaluates the parts of a braced list from left to right, so the fields of a message can be
// read straight into one. The arguments of a call have no such order.

Request requestIn(std::string_view bytes) {
    ByteReader reader(bytes.size() <= longestRequest ? bytes : "");
    switch (reader.take(1).front()) {
    case 'J':
        if (const int version = reader.upTo(mostInNumber, "version"); version != protocolVersion) {
            return Join{.version = version};
        }
        return Join{std::string(reader.text()),
                    nameIn(reader),
                    reader.upTo(true, "switch"),
                    reader.number(),
                    reader.number(),
                    reader.number()};
    case 'M': return movesIn(reader);
    case 'O':
        return Order{reader.upTo(Order::Kind::Start, "order"), reader.upTo(mostInNumber, "value"),
                     reader.upTo(anyMember, "member")};
    case 'R': return rulesIn(reader.rest());
    case 'N': return Rename{nameIn(reader)};
    case 'C': return Chat{textIn(reader, longestChat)};
    default: throw replay::Error("is no request");
    }
}

News newsIn(std::string_view bytes) {
    ByteReader reader(bytes);
    switch (reader.take(1).front()) {
    case 'L': return lobbyIn(reader);
    case 'S': return matchIn(reader);
    case 'G': return LogNews{std::string(reader.rest())};
    case 'B': return RoundNews{reader.upTo(mostInNumber, "round")};
    case 'C':
        return ChatNews{nameIn(reader), reader.upTo(anyFace, "face"), textIn(reader, longestChat)};
    default: throw replay::Error("is no news");
    }
}

} // namespace room
