#pragma once

#include "net/link.hpp"

#include <asio/ip/tcp.hpp>
#include <asio/ssl.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <deque>

namespace net {

/// One TLS connection, cut into frames. Asio runs its handlers only while its owner polls the
/// io_context, so all of it happens on the game's thread. Each handler holds a share in the
/// connection, which lets a goodbye be delivered after the link has gone.
class TlsConnection : public std::enable_shared_from_this<TlsConnection> {
public:
    enum class Side : std::uint8_t { Caller, Listener };

    /// Unless `wantedKey` is empty, the handshake fails if the other end shows another.
    TlsConnection(asio::ip::tcp::socket socket, asio::ssl::context& context, Side side,
                  std::string wantedKey = "");

    /// Tries each address in turn, and then shakes hands.
    void call(const std::vector<asio::ip::tcp::endpoint>& endpoints);
    /// Closes the socket at once, and reports this reason unless one has been reported.
    void end(Goodbye reason);

    // These are as in Link.

    std::optional<LinkEvent> poll();
    void send(const std::string& message) { put(Frame::Message, message); }
    void drop(Goodbye reason);
    [[nodiscard]] int ping() const { return static_cast<int>(m_roundTrip); }
    [[nodiscard]] std::string peerKey() const { return m_peerKey; }
    [[nodiscard]] engine::Millis silence() const;
    [[nodiscard]] std::size_t backlog() const { return m_waiting.size() + m_writing.size(); }

private:
    enum class Stage : std::uint8_t { New, Opening, Open, Leaving, Closed };
    /// The numbers travel.
    enum class Frame : std::uint8_t { Message, Ping, Pong, Goodbye };

    void shakeHands();
    void watchTime();
    void read();
    void takeFrames();
    void take(Frame frame, std::string_view contents);
    void refuse();
    void put(Frame frame, std::string_view contents = "");
    void write();

    asio::ssl::stream<asio::ip::tcp::socket> m_stream;
    asio::steady_timer m_lingering;
    Side m_side;
    Stage m_stage = Stage::New;
    std::string m_wantedKey;
    std::string m_shownKey;
    std::string m_peerKey;
    std::deque<LinkEvent> m_events;

    std::array<char, 4096> m_chunk{};
    std::string m_arrived;
    /// Reading stops when much has come since the owner last took it all.
    std::size_t m_bytesUntaken = 0;
    bool m_isReading = false;

    std::string m_waiting;
    std::string m_writing;

    engine::Millis m_heardAt = engine::currentTime();
    std::optional<engine::Millis> m_pingedAt;
    bool m_awaitsPong = false;
    engine::Millis m_roundTrip = 0;
};

} // namespace net
