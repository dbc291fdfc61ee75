#pragma once

#include "net/allowance.hpp"
#include "replay/entry.hpp"
#include "room/lobby.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace room {

/// docs/versus.md gives the bytes of this protocol.
inline constexpr int protocolVersion = 3;

/// A member's messages are far shorter than this, and a room refuses any that is not.
inline constexpr std::size_t longestRequest = 16 << 10;

/// This is the first request on every connection.
struct Join {
    /// On a server, an empty code makes a new room.
    std::string code{};

    std::string name{};
    bool watches = false;

    /// Each running program makes one up, which tells two apart that have the same key.
    std::uint64_t token = 0;

    /// A caller who comes back has so many bytes of this match's log already.
    MatchId match = 0;
    std::uint64_t logSize = 0;

    /// This travels first. Of another version, nothing more is read.
    int version = protocolVersion;
};

struct Moves {
    MatchId match = 0;
    int round = 0;

    /// The room gives them the sender's seat.
    std::vector<replay::Entry> entries{};
};

struct Order {
    /// The numbers travel, so a new one goes at the end.
    enum class Kind : std::uint8_t {
        // Anyone may give these about themselves.
        Ready,
        Seated,
        Team,
        Targeting,

        // Only the owner may give these.

        Handicap,
        BotLevel,
        Remove,
        AddBot,
        Teams,
        Lock,
        HandOver,
        /// Those who are not ready watch the match.
        Start,
    };

    Kind kind{};
    int value = 0;
    MemberId about = 0;
};

struct Rename {
    std::string name{};
};

struct Chat {
    std::string text{};
};

/// A member may say a few lines at once, and then one every three seconds.
inline constexpr net::Allowance allowanceOfChat{4, 20};

using Request = std::variant<Join, Moves, Order, Rules, Rename, Chat>;

struct LobbyNews {
    Lobby lobby{};
    MemberId you = 0;
};

/// The log of this match follows, from its start unless the member has asked otherwise.
struct MatchNews {
    MatchId match = 0;
    replay::Header header{};
    std::optional<rules::Seat> seat{};
};

/// These are the next whole entries of the log, in the room's order.
struct LogNews {
    std::string entries{};
};

/// The countdown to this round has begun, and the member is in it.
struct RoundNews {
    int round = 0;
};

struct ChatNews {
    std::string name{};
    std::uint32_t face = 0;
    std::string text{};
};

using News = std::variant<LobbyNews, MatchNews, LogNews, RoundNews, ChatNews>;

inline constexpr rules::Time countdownLength = 1500;

std::string bytesOf(const Request& request);
std::string bytesOf(const News& news);

// Both throw replay::Error. Every name and line of chat that they return is printable.

Request requestIn(std::string_view bytes);
News newsIn(std::string_view bytes);

} // namespace room
