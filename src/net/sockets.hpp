#pragma once

#include "engine/core/time.hpp"
#include "net/address.hpp"
#include "net/link.hpp"

#include <memory>
#include <string>
#include <vector>

namespace net {

/// Only the functions here open a socket. They throw std::runtime_error with a sentence.

struct Caller {
    std::unique_ptr<Link> link;
    std::uint32_t protocol = protocolVersion;

    /// This is the caller's IPv4 address, or empty for one within this program.
    std::string host{};
};

/// Takes calls at one port. The links that it gives out may outlive it.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    /// Takes in what has arrived for all of its links, and returns those that are new.
    virtual std::vector<Caller> receive() = 0;

    /// Sends what has been given to them.
    virtual void flush() = 0;

    /// Sleeps until something arrives, or for this long.
    virtual void wait(engine::Millis limit) = 0;
};

/// The host is a numeric address, or empty.
std::unique_ptr<Listener> listenOn(const Address& address, std::size_t mostCallers);

std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t protocol = protocolVersion);

/// Sends and receives single datagrams, which may be lost.
class Datagrams {
public:
    struct Received {
        Address from;
        std::string bytes;
    };

    Datagrams() = default;
    Datagrams(const Datagrams&) = delete;
    Datagrams& operator=(const Datagrams&) = delete;
    virtual ~Datagrams() = default;

    /// The host is numeric, and may be a broadcast address.
    virtual void send(const Address& to, const std::string& bytes) = 0;

    virtual std::optional<Received> receive() = 0;
};

/// Several programs may share the port. With port 0, any free one is taken.
std::unique_ptr<Datagrams> datagramsAt(const Address& address);

} // namespace net
