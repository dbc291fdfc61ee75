#pragma once

#include "engine/sys/worker.hpp"
#include "net/address.hpp"

#include <cstdint>

namespace net {

/// Asks the router, by UPnP, to forward a TCP port to this machine for as long as this lives. The
/// mapping is a lease that is renewed, so it also goes soon after a crash.
class PortMapping {
public:
    struct Status {
        enum class Kind : std::uint8_t {
            Asking,
            Open,
            NoRouter,
            Refused,
            NoPublicAddress,
            NotBuiltIn
        };

        Kind kind = Kind::Asking;

        /// This is where friends can call, once the port is open.
        Address outside{};

        /// This is the router's own reason for a refusal.
        std::string reason{};

        bool operator==(const Status&) const = default;
    };

    explicit PortMapping(std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;

    /// A search for the router takes seconds. Its thread tidies up by itself if it finds one.
    ~PortMapping() {
        if (status().kind == Status::Kind::Asking) {
            m_worker.doNotWait();
        }
    }

    [[nodiscard]] Status status() {
        return m_worker.access([](const Status& status) { return status; });
    }

private:
    engine::Worker<Status> m_worker;
};

} // namespace net
