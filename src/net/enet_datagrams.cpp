#include "net/enet_support.hpp"
#include "net/sockets.hpp"

namespace net {
namespace {

class EnetDatagrams final : public Datagrams {
public:
    EnetDatagrams()
        : m_socket(startEnet() ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL) {
    }
    ~EnetDatagrams() override { enet_socket_destroy(m_socket); }

    void bindTo(const Address& address) const {
        const ENetAddress own = numericAddressOf(address);
        for (const ENetSocketOption option :
             {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR}) {
            enet_socket_set_option(m_socket, option, 1);
        }
        if (enet_socket_bind(m_socket, &own) != 0) {
            throwSocketError(address.port);
        }
    }

    void send(const Address& to, const std::string& bytes) override {
        const ENetAddress target = numericAddressOf(to);
        std::string copy = bytes;
        const ENetBuffer buffer = bufferOn(copy);
        enet_socket_send(m_socket, &target, &buffer, 1);
    }

    std::optional<Received> receive() override {
        std::string bytes(ENET_PROTOCOL_MAXIMUM_MTU, '\0');
        ENetBuffer buffer = bufferOn(bytes);
        ENetAddress from{};
        const int size = enet_socket_receive(m_socket, &from, &buffer, 1);
        if (size <= 0) {
            return std::nullopt;
        }
        bytes.resize(size);
        return Received{addressOf(from), bytes};
    }

private:
    /// The order of a buffer's members differs between systems.
    static ENetBuffer bufferOn(std::string& bytes) {
        ENetBuffer buffer{};
        buffer.data = bytes.data();
        buffer.dataLength = bytes.size();
        return buffer;
    }

    ENetSocket m_socket;
};

} // namespace

std::unique_ptr<Datagrams> datagramsAt(const Address& address) {
    auto datagrams = std::make_unique<EnetDatagrams>();
    datagrams->bindTo(address);
    return datagrams;
}

} // namespace net
