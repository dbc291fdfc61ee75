#pragma once

#include "engine/core/time.hpp"
#include "net/address.hpp"
#include "net/link.hpp"

#include <memory>
#include <string>
#include <vector>

namespace net {

/// Only the functions here open a socket. They throw std::runtime_error with a sentence.

/// An Ed25519 key, by which one end of a link proves who it is.
struct Key {
    /// This is secret.
    std::string pem;
    std::string fingerprint;
};

Key newKey();
/// There is no result if the text holds no such key.
std::optional<Key> keyIn(const std::string& pem);

/// Its handshake begins when its link is first polled, so turning it away before that costs
/// nothing.
struct Caller {
    std::unique_ptr<Link> link;

    /// This is the caller's numeric address, or empty for one within this program.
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

    /// Sleeps until something arrives for one of them, or for this long.
    virtual void wait(engine::Millis limit) = 0;
};

// Every link of these two is TLS 1.3 over TCP, in which both ends show their keys.

/// The host is a numeric address, or empty.
std::unique_ptr<Listener> listenOn(const Address& address, const Key& key, std::size_t mostCallers);
std::unique_ptr<Link> connectTo(const Address& address, const Key& key);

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
