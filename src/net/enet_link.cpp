#include "net/enet_link.hpp"

#include "engine/sys/addresses.hpp"
#include "engine/sys/language.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <cstdlib>
#include <future>
#include <system_error>
#include <thread>
#include <utility>

namespace net {
namespace {

/// The places beyond the guest's are for telling others that the match is full.
constexpr std::size_t mostCallers = 8;
/// The timeout allows five seconds of silence, and time for a few tries at an answer after them.
constexpr enet_uint32 longestSilence = 8000;

/// The lookup runs on a thread that nobody waits for, since even leaving must not stall on a slow
/// name server.
std::future<std::optional<ENetAddress>> lookUp(const Address& address) {
    std::packaged_task<std::optional<ENetAddress>()> task([address] {
        ENetAddress found{0, address.port};
        const bool isKnown = enet_address_set_host(&found, address.host.c_str()) == 0;
        return isKnown ? std::optional(found) : std::nullopt;
    });
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

/// Reads the number that a peer sent with its disconnection. One that no peer may send counts as
/// leaving.
Goodbye goodbyeIn(enet_uint32 data) {
    const bool canBeSent = data < static_cast<enet_uint32>(Goodbye::NoAnswer);
    return canBeSent ? static_cast<Goodbye>(data) : Goodbye::Left;
}

class EnetLink final : public Link {
public:
    /// A guest does not listen, and passes null.
    explicit EnetLink(const ENetAddress* listening) {
        static const bool isReady = enet_initialize() == 0 && std::atexit(enet_deinitialize) == 0;
        const std::size_t places = listening == nullptr ? 1 : mostCallers;
        if (isReady) {
            m_host = enet_host_create(listening, places, 1, 0, 0);
        }
        if (m_host == nullptr) {
            const int error = errno;
            if (error == EADDRINUSE && listening != nullptr) {
                throw std::runtime_error(
                    engine::tr("Port {} is in use by another program.", listening->port));
            }
            throw std::runtime_error(engine::tr("The network cannot be used ({}).",
                                                std::generic_category().message(error)));
        }
        // These limits leave room to receive a message that is too long, so that its sender can be
        // told.
        m_host->maximumPacketSize = 4 * longestMessage;
        m_host->maximumWaitingData = 16 * longestMessage;
    }

    ~EnetLink() override {
        drop(Goodbye::Left);
        enet_host_destroy(m_host);
    }

    void call(const Address& address, std::uint32_t version) {
        m_lookup = lookUp(address);
        m_version = version;
    }

    std::optional<LinkEvent> poll() override {
        if (m_lookup.valid() &&
            m_lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const std::optional<ENetAddress> address = m_lookup.get();
            if (!address) {
                return Goodbye::UnknownHost;
            }
            ENetPeer* const host = enet_host_connect(m_host, &*address, 1, m_version);
            if (host == nullptr) {
                return Goodbye::NoAnswer;
            }
            adopt(host);
        }
        limitBackOff();
        ENetEvent event{};
        // The limit keeps a flood of other callers from holding up the frame.
        for (std::size_t strangers = 0; strangers < mostCallers; ++strangers) {
            const bool hasEvent = enet_host_service(m_host, &event, 0) > 0;
            if (!hasEvent) {
                break;
            }
            if (std::optional<LinkEvent> ours = translate(event)) {
                return ours;
            }
        }
        return std::nullopt;
    }

    void send(const std::string& message) override {
        ENetPacket* const packet =
            enet_packet_create(message.data(), message.size(), ENET_PACKET_FLAG_RELIABLE);
        const bool isQueued = m_peer != nullptr && enet_peer_send(m_peer, 0, packet) == 0;
        if (!isQueued) {
            enet_packet_destroy(packet);
        }
        enet_host_flush(m_host);
    }

    void drop(Goodbye reason) override {
        if (m_peer != nullptr) {
            enet_peer_disconnect_now(m_peer, static_cast<enet_uint32>(reason));
            m_peer = nullptr;
        }
    }

    [[nodiscard]] int ping() const override {
        return m_peer == nullptr ? 0 : static_cast<int>(m_peer->roundTripTime);
    }

private:
    void adopt(ENetPeer* peer) {
        m_peer = peer;
        enet_peer_timeout(peer, 0, longestSilence, longestSilence);
    }

    /// ENet doubles its wait each time that a message is lost. On a bad link one of them soon waits
    /// for seconds, holds up all after it, and at last counts as a lost connection.
    void limitBackOff() {
        if (m_peer == nullptr) {
            return;
        }
        constexpr enet_uint32 margin = 50;
        const enet_uint32 longest =
            m_peer->roundTripTime + 4 * m_peer->roundTripTimeVariance + margin;
        ENetList* const sent = &m_peer->sentReliableCommands;
        for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
             node = enet_list_next(node)) {
            auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
            command.roundTripTimeout = std::min(command.roundTripTimeout, longest);
        }
    }

    std::optional<LinkEvent> translate(const ENetEvent& event) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(
            event.packet, enet_packet_destroy);
        if (event.type == ENET_EVENT_TYPE_CONNECT && event.peer != m_peer) {
            if (event.data != protocolVersion || m_peer != nullptr) {
                const Goodbye refusal =
                    event.data == protocolVersion ? Goodbye::Full : Goodbye::OtherVersion;
                enet_peer_disconnect(event.peer, static_cast<enet_uint32>(refusal));
                return std::nullopt;
            }
            adopt(event.peer);
        }
        if (event.peer != m_peer) {
            return std::nullopt;
        }
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            m_wasAnswered = true;
            return Connected{};
        }
        if (packet) {
            return std::string(packet->data, packet->data + packet->dataLength);
        }
        m_peer = nullptr;
        const Goodbye reason = goodbyeIn(event.data);
        return reason == Goodbye::Silence && !m_wasAnswered ? Goodbye::NoAnswer : reason;
    }

    ENetHost* m_host = nullptr;
    ENetPeer* m_peer = nullptr;
    bool m_wasAnswered = false;
    std::future<std::optional<ENetAddress>> m_lookup;
    std::uint32_t m_version = protocolVersion;
};

} // namespace

std::unique_ptr<Link> listenOn(const Address& address) {
    ENetAddress own{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host_ip(&own, address.host.c_str()) != 0) {
        throw std::runtime_error(engine::tr("{} is not an IPv4 address.", address.text()));
    }
    return std::make_unique<EnetLink>(&own);
}

std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t version) {
    auto link = std::make_unique<EnetLink>(nullptr);
    link->call(address, version);
    return link;
}

std::vector<Address> addressesToGiveOut(const Address& listening) {
    if (!listening.host.empty() && listening.host != "0.0.0.0") {
        return {listening};
    }
    std::vector<Address> addresses;
    for (const std::string& host : engine::ownAddresses()) {
        addresses.push_back({host, listening.port});
    }
    if (addresses.empty()) {
        addresses.push_back({"127.0.0.1", listening.port});
    }
    return addresses;
}

} // namespace net
