#pragma once

#include "engine/core/time.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace net {

inline constexpr std::uint16_t defaultPort = 29909;
inline constexpr std::size_t longestMessage = 64 << 10;

/// Why a connection ended. The numbers travel, and never change.
enum class Goodbye : std::uint8_t {
    /// The link broke without a word, so the other end may come back.
    Silence,
    Left,
    Full,
    OtherVersion,
    Malformed,
    Flood,
    BrokeRules,
    NoSuchRoom,
    TooManyTries,
    ServerFull,
    Locked,
    Removed,
    RoomClosed,
    Idle,
    TooSlow,
    NotInvited,

    /// These are only ever found out by the caller.
    NoAnswer,
    NobodyListens,
    UnknownHost,
    WrongKey,
};

/// A link that has heard nothing for this long is broken. TCP doubles its wait after each loss, so
/// it may need twice as long as a gap in the network to get going again.
inline constexpr engine::Millis longestSilence = 10'000;

struct Connected {};
using LinkEvent = std::variant<Connected, std::string, Goodbye>;

/// Carries messages to one other program, whole and in order. It never waits.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    virtual std::optional<LinkEvent> poll() = 0;
    virtual void send(const std::string& message) = 0;

    /// No Goodbye follows at this end.
    virtual void drop(Goodbye reason) = 0;

    /// The time that a packet takes there and back, in milliseconds.
    [[nodiscard]] virtual int ping() const = 0;

    /// Returns the fingerprint of the key that the other end has proved to hold. It is empty before
    /// the event Connected.
    [[nodiscard]] virtual std::string peerKey() const { return ""; }

    /// Returns the time since the other end was last heard. One that is alive is heard every few
    /// seconds, even if it has nothing to say.
    [[nodiscard]] virtual engine::Millis silence() const { return 0; }

    /// Returns the bytes that are waiting for the network to take them.
    [[nodiscard]] virtual std::size_t backlog() const { return 0; }
};

/// Returns the two ends of a link within this program, which needs no socket. Both have this key.
std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> pipe(const std::string& fingerprint = "");

} // namespace net
