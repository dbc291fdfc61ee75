#include "engine/sys/language.hpp"
#include "net/sockets.hpp"
#include "net/tls_connection.hpp"
#include "net/tls_key.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>

#include <chrono>
#include <future>
#include <thread>

namespace net {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

[[noreturn]] void throwSocketError(const asio::error_code& error, std::uint16_t port) {
    if (error == asio::error::address_in_use) {
        throw std::runtime_error(engine::tr("Port {} is in use by another program.", port));
    }
    throw std::runtime_error(engine::tr("The network cannot be used ({}).", error.message()));
}

asio::ip::address numberOf(const Address& address) {
    asio::error_code error;
    asio::ip::address number = asio::ip::make_address(address.host, error);
    if (error) {
        throw std::runtime_error(engine::tr("{} is not an IPv4 or IPv6 address.", address.place()));
    }
    return number;
}

/// A socket for both kinds of address reports an IPv4 caller in the form of IPv6.
std::string hostOf(const asio::ip::address& number) {
    if (number.is_v4()) {
        return number.to_string();
    }
    const asio::ip::address_v6 unscoped(number.to_v6().to_bytes());
    return unscoped.is_v4_mapped() ? make_address_v4(asio::ip::v4_mapped, unscoped).to_string()
                                   : unscoped.to_string();
}

/// What a listener and its links share. A call has one to itself.
struct Hub {
    explicit Hub(const Key& key) { useKey(tls.native_handle(), key); }
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;

    /// The last messages, and the reasons for leaving, get a moment to arrive.
    // NOLINTNEXTLINE(bugprone-exception-escape): no handler of ours throws.
    ~Hub() {
        io.restart();
        io.run_for(std::chrono::milliseconds(300));
    }

    /// Does all that can be done without waiting. Returns whether there was anything.
    bool run() {
        io.restart();
        return io.poll() > 0;
    }

    asio::ssl::context tls{asio::ssl::context::tls};
    asio::io_context io;
};

class TlsLink : public Link {
public:
    TlsLink(std::shared_ptr<Hub> hub, tcp::socket socket, TlsConnection::Side side,
            const std::string& wantedKey = "")
        : m_hub(std::move(hub)), m_connection(std::make_shared<TlsConnection>(
                                     std::move(socket), m_hub->tls, side, wantedKey)) {}
    // NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory could throw here.
    ~TlsLink() override { m_connection->drop(Goodbye::Left); }

    std::optional<LinkEvent> poll() override { return m_connection->poll(); }
    void send(const std::string& message) override { m_connection->send(message); }
    void drop(Goodbye reason) override { m_connection->drop(reason); }
    [[nodiscard]] int ping() const override { return m_connection->ping(); }
    [[nodiscard]] std::string peerKey() const override { return m_connection->peerKey(); }
    [[nodiscard]] engine::Millis silence() const override { return m_connection->silence(); }
    [[nodiscard]] std::size_t backlog() const override { return m_connection->backlog(); }

protected:
    [[nodiscard]] Hub& hub() const { return *m_hub; }
    [[nodiscard]] TlsConnection& connection() const { return *m_connection; }

private:
    std::shared_ptr<Hub> m_hub;
    std::shared_ptr<TlsConnection> m_connection;
};

/// The lookup runs on a thread that nobody waits for, since even leaving must not stall on a slow
/// name server.
std::future<std::vector<tcp::endpoint>> lookUp(const Address& address) {
    std::packaged_task<std::vector<tcp::endpoint>()> task([address] {
        asio::io_context io;
        asio::error_code unknown;
        const auto found = tcp::resolver(io).resolve(address.host, std::to_string(address.port),
                                                     tcp::resolver::numeric_service, unknown);
        return std::vector<tcp::endpoint>(found.begin(), found.end());
    });
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

/// A caller's link runs its own hub.
class Call final : public TlsLink {
public:
    Call(const std::shared_ptr<Hub>& hub, const Address& address)
        : TlsLink(hub, tcp::socket(hub->io), TlsConnection::Side::Caller, address.fingerprint),
          m_lookup(lookUp(address)) {}

    std::optional<LinkEvent> poll() override {
        if (m_lookup.valid() &&
            m_lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const std::vector<tcp::endpoint> endpoints = m_lookup.get();
            if (endpoints.empty()) {
                return Goodbye::UnknownHost;
            }
            connection().call(endpoints);
        }
        hub().run();
        return TlsLink::poll();
    }

    void send(const std::string& message) override {
        TlsLink::send(message);
        hub().run();
    }

private:
    std::future<std::vector<tcp::endpoint>> m_lookup;
};

class TlsListener final : public Listener {
public:
    TlsListener(const Address& address, const Key& key, std::size_t mostCallers)
        : m_hub(std::make_shared<Hub>(key)), m_acceptor(m_hub->io), m_mostCallers(mostCallers) {
        const tcp::endpoint own = open(address);
#ifndef _WIN32 // There, this option would let two programs share the port.
        m_acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
        m_acceptor.bind(own);
        m_acceptor.listen();
        m_acceptor.non_blocking(true);
    }

    std::vector<Caller> receive() override {
        // A flood of calls must not hold up those who are in already.
        constexpr int mostAtOnce = 16;
        m_hub->run();
        std::vector<Caller> callers;
        for (int count = 0; count < mostAtOnce; ++count) {
            tcp::endpoint from;
            asio::error_code nobody;
            tcp::socket socket = m_acceptor.accept(m_hub->io, from, nobody);
            if (nobody) {
                break;
            }
            // This listener and each of its links have a share in the hub.
            if (std::cmp_less_equal(m_hub.use_count(), m_mostCallers)) {
                callers.push_back({std::make_unique<TlsLink>(m_hub, std::move(socket),
                                                             TlsConnection::Side::Listener),
                                   hostOf(from.address())});
            }
        }
        return callers;
    }

    void flush() override {
        m_mayHaveNews = m_hub->run();
    }

    void wait(engine::Millis limit) override {
        if (!m_mayHaveNews) {
            const auto keepsWaiting = asio::make_work_guard(m_hub->io);
            m_hub->io.restart();
            m_hub->io.run_one_for(std::chrono::milliseconds(limit));
        }
    }

private:
    /// Returns what to bind to. Every address means both kinds, on a machine that has IPv6 at all.
    tcp::endpoint open(const Address& address) {
        if (!address.host.empty()) {
            const tcp::endpoint own(numberOf(address), address.port);
            m_acceptor.open(own.protocol());
            return own;
        }
        asio::error_code lacksIpv6;
        m_acceptor.open(tcp::v6(), lacksIpv6);
        if (lacksIpv6) {
            m_acceptor.open(tcp::v4());
            return {tcp::v4(), address.port};
        }
        m_acceptor.set_option(asio::ip::v6_only(false));
        return {tcp::v6(), address.port};
    }

    std::shared_ptr<Hub> m_hub;
    tcp::acceptor m_acceptor;
    std::size_t m_mostCallers;
    bool m_mayHaveNews = false;
};

class UdpDatagrams final : public Datagrams {
public:
    explicit UdpDatagrams(const Address& address) {
        m_socket.set_option(udp::socket::broadcast(true));
        m_socket.set_option(udp::socket::reuse_address(true));
        m_socket.non_blocking(true);
        m_socket.bind(
            {address.host.empty() ? asio::ip::address() : numberOf(address), address.port});
    }

    void send(const Address& to, const std::string& bytes) override {
        asio::error_code lost;
        m_socket.send_to(asio::buffer(bytes), {numberOf(to), to.port}, 0, lost);
    }

    std::optional<Received> receive() override {
        constexpr std::size_t longest = 1500;
        std::string bytes(longest, '\0');
        udp::endpoint from;
        asio::error_code nothing;
        bytes.resize(m_socket.receive_from(asio::buffer(bytes), from, 0, nothing));
        return nothing ? std::nullopt
                       : std::optional(Received{{hostOf(from.address()), from.port()}, bytes});
    }

private:
    asio::io_context m_io;
    udp::socket m_socket{m_io, udp::v4()};
};

} // namespace

std::unique_ptr<Listener> listenOn(const Address& address, const Key& key,
                                   std::size_t mostCallers) try {
    engine::allowManySockets();
    return std::make_unique<TlsListener>(address, key, mostCallers);
} catch (const asio::system_error& failure) {
    throwSocketError(failure.code(), address.port);
}

std::unique_ptr<Link> connectTo(const Address& address, const Key& key) try {
    return std::make_unique<Call>(std::make_shared<Hub>(key), address);
} catch (const asio::system_error& failure) {
    throwSocketError(failure.code(), address.port);
}

std::unique_ptr<Datagrams> datagramsAt(const Address& address) try {
    return std::make_unique<UdpDatagrams>(address);
} catch (const asio::system_error& failure) {
    throwSocketError(failure.code(), address.port);
}

} // namespace net
