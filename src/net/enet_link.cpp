#include "net/enet_support.hpp"
#include "net/sockets.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <span>
#include <thread>

namespace net {
namespace {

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

template <typename Visitor>
void forEachCommand(ENetList& list, Visitor visit) {
    for (ENetListIterator node = enet_list_begin(&list); node != enet_list_end(&list);
         node = enet_list_next(node)) {
        visit(*reinterpret_cast<ENetOutgoingCommand*>(node));
    }
}

/// ENet doubles its wait each time that a message is lost. On a bad link one of them soon waits for
/// seconds, holds up all after it, and at last counts as a lost connection.
void limitBackOff(ENetPeer& peer) {
    constexpr enet_uint32 margin = 50;
    const enet_uint32 longest = peer.roundTripTime + 4 * peer.roundTripTimeVariance + margin;
    forEachCommand(peer.sentReliableCommands, [longest](ENetOutgoingCommand& command) {
        command.roundTripTimeout = std::min(command.roundTripTimeout, longest);
    });
}

/// One socket, which all of its links share.
class EnetHost {
public:
    /// A guest does not listen, and passes null.
    EnetHost(const ENetAddress* listening, std::size_t places)
        : m_host(startEnet() ? enet_host_create(listening, places, 1, 0, 0) : nullptr) {
        if (m_host == nullptr) {
            throwSocketError(listening == nullptr ? 0 : listening->port);
        }

        // These limits leave room to receive a message that is too long, so that its sender can be
        // told.
        m_host->maximumPacketSize = 2 * longestMessage;
        m_host->maximumWaitingData = 4 * longestMessage;
    }

    EnetHost(const EnetHost&) = delete;
    EnetHost& operator=(const EnetHost&) = delete;

    /// The last messages, and the reason for leaving, get a moment to arrive.
    ~EnetHost() {
        constexpr int mostWaits = 30;
        constexpr enet_uint32 wait = 10;
        const auto isLeaving = [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECT_LATER;
        };
        for (int waits = 0; waits < mostWaits && std::ranges::any_of(peers(), isLeaving); ++waits) {
            if (ENetEvent event{}; enet_host_service(m_host, &event, wait) > 0) {
                enet_packet_destroy(event.packet);
            }
        }
        for (ENetPeer& peer : peers()) {
            enet_peer_disconnect_now(&peer, peer.eventData);
        }
        enet_host_destroy(m_host);
    }

    [[nodiscard]] ENetHost* get() const { return m_host; }
    [[nodiscard]] std::span<ENetPeer> peers() const { return {m_host->peers, m_host->peerCount}; }

private:
    ENetHost* m_host;
};

/// Its peer's `data` points back to it, for as long as the two belong together.
class EnetLink : public Link {
public:
    explicit EnetLink(std::shared_ptr<EnetHost> host) : m_host(std::move(host)) {}
    ~EnetLink() override { EnetLink::drop(Goodbye::Left); }

    void adopt(ENetPeer* peer) {
        m_peer = peer;
        peer->data = this;
        enet_peer_timeout(peer, 0, longestSilence, longestSilence);
    }

    void take(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            m_wasAnswered = true;
            m_events.emplace_back(Connected{});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            m_events.emplace_back(
                std::string(event.packet->data, event.packet->data + event.packet->dataLength));
        } else {
            const Goodbye reason = goodbyeIn(event.data);
            m_events.emplace_back(reason == Goodbye::Silence && !m_wasAnswered ? Goodbye::NoAnswer
                                                                               : reason);
            letGoOfPeer();
        }
    }

    std::optional<LinkEvent> poll() override {
        if (m_events.empty()) {
            return std::nullopt;
        }
        LinkEvent event = std::move(m_events.front());
        m_events.pop_front();
        return event;
    }

    void send(const std::string& message) override {
        ENetPacket* const packet =
            enet_packet_create(message.data(), message.size(), ENET_PACKET_FLAG_RELIABLE);
        if (m_peer == nullptr || enet_peer_send(m_peer, 0, packet) != 0) {
            enet_packet_destroy(packet);
            return;
        }

        // ENet frees a reliable packet once it has been acknowledged.
        *m_backlog += message.size();
        packet->userData = std::make_unique<std::shared_ptr<std::size_t>>(m_backlog).release();
        packet->freeCallback = [](ENetPacket* freed) {
            const std::unique_ptr<std::shared_ptr<std::size_t>> backlog(
                static_cast<std::shared_ptr<std::size_t>*>(freed->userData));
            **backlog -= freed->dataLength;
        };
    }

    void drop(Goodbye reason) override {
        if (m_peer != nullptr) {
            m_peer->eventData = static_cast<enet_uint32>(reason);
            enet_peer_disconnect_later(m_peer, m_peer->eventData);
            letGoOfPeer();
        }
    }

    [[nodiscard]] int ping() const override {
        return m_peer == nullptr ? 0 : static_cast<int>(m_peer->roundTripTime);
    }
    [[nodiscard]] std::size_t backlog() const override { return *m_backlog; }

protected:
    [[nodiscard]] const std::shared_ptr<EnetHost>& host() const { return m_host; }

private:
    void letGoOfPeer() {
        m_peer->data = nullptr;
        m_peer = nullptr;
    }

    std::shared_ptr<EnetHost> m_host;
    ENetPeer* m_peer = nullptr;
    bool m_wasAnswered = false;
    std::deque<LinkEvent> m_events;

    /// Packets may outlive the link, so they share the count.
    std::shared_ptr<std::size_t> m_backlog = std::make_shared<std::size_t>(0);
};

/// Reads the socket once, so that a flood cannot hold the program up, and hands each event to its
/// link. Returns the new callers.
std::vector<Caller> serve(const std::shared_ptr<EnetHost>& host) {
    for (ENetPeer& peer : host->peers()) {
        limitBackOff(peer);
    }
    std::vector<Caller> callers;
    ENetEvent event{};
    for (int found = enet_host_service(host->get(), &event, 0); found > 0;
         found = enet_host_check_events(host->get(), &event)) {
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(
            event.packet, enet_packet_destroy);
        if (event.type == ENET_EVENT_TYPE_CONNECT && event.peer->data == nullptr) {
            auto link = std::make_unique<EnetLink>(host);
            link->adopt(event.peer);
            callers.push_back({std::move(link), event.data, addressOf(event.peer->address).host});
        }
        if (event.peer->data != nullptr) {
            static_cast<EnetLink*>(event.peer->data)->take(event);
        }
    }
    return callers;
}

/// A guest's link has a socket to itself, and so looks after that too.
class Call final : public EnetLink {
public:
    Call(const Address& address, std::uint32_t protocol)
        : EnetLink(std::make_shared<EnetHost>(nullptr, 1)), m_lookup(lookUp(address)),
          m_protocol(protocol) {}

    std::optional<LinkEvent> poll() override {
        if (m_lookup.valid() &&
            m_lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const std::optional<ENetAddress> address = m_lookup.get();
            ENetPeer* const peer =
                address ? enet_host_connect(host()->get(), &*address, 1, m_protocol) : nullptr;
            if (peer == nullptr) {
                return address ? Goodbye::NoAnswer : Goodbye::UnknownHost;
            }
            adopt(peer);
        }
        if (std::optional<LinkEvent> waiting = EnetLink::poll()) {
            return waiting;
        }
        serve(host());
        return EnetLink::poll();
    }

    void send(const std::string& message) override {
        EnetLink::send(message);
        enet_host_flush(host()->get());
    }

private:
    std::future<std::optional<ENetAddress>> m_lookup;
    std::uint32_t m_protocol;
};

class EnetListener final : public Listener {
public:
    EnetListener(const ENetAddress& address, std::size_t places)
        : m_host(std::make_shared<EnetHost>(&address, places)) {}

    std::vector<Caller> receive() override { return serve(m_host); }
    void flush() override { enet_host_flush(m_host->get()); }

    void wait(engine::Millis limit) override {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        enet_socket_wait(m_host->get()->socket, &condition, limit);
    }

private:
    std::shared_ptr<EnetHost> m_host;
};

} // namespace

std::unique_ptr<Listener> listenOn(const Address& address, std::size_t mostCallers) {
    return std::make_unique<EnetListener>(numericAddressOf(address), mostCallers);
}

std::unique_ptr<Link> connectTo(const Address& address, std::uint32_t protocol) {
    return std::make_unique<Call>(address, protocol);
}

} // namespace net
