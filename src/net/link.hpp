#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace net {

/// A caller names its version of the protocol as it connects, and a room takes only its own.
inline constexpr std::uint32_t protocolVersion = 2;

inline constexpr std::uint16_t defaultPort = 29909;
inline constexpr std::size_t longestMessage = 64 << 10;

/// Why a connection ended. The numbers travel, and never change.
enum class Goodbye : std::uint8_t {
    Silence,

    Left = 2,
    Full,
    OtherVersion,
    Malformed = 6,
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

    /// These two are only ever found out here.
    NoAnswer,
    UnknownHost,
};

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

    /// The bytes that have been sent, and are not known to have arrived.
    [[nodiscard]] virtual std::size_t backlog() const { return 0; }
};

/// Returns the two ends of a link within this program, which needs no socket.
std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> pipe();

} // namespace net
